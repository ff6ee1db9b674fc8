local registry = require 'registry'

registry.levels:register('saturns-rings', {
  title = "Saturn's Rings",
  moves = 20,
  colors = 6,
  goals = { { type = 'chains' } },
  stars = { 12000, 20500 },
  layout = {
    '###...###',
    '#.......#',
    '#.......#',
    '.........',
    'ccccccccc',
    '.........',
    '#.......#',
    '#.......#',
    '###...###',
  },
})
