local registry = require 'registry'

registry.levels:register('waning-moon', {
  title = 'Waning Moon',
  moves = 26,
  colors = 5,
  goals = {
    { type = 'moonstones' },
    { type = 'ice' },
  },
  stars = { 9000, 13000 },
  layout = {
    '##m.m...#',
    '#........',
    '.........',
    '.ii...###',
    '.II..####',
    '.ii...###',
    '.........',
    '#........',
    '##......#',
  },
})
