local registry = require 'registry'

registry.levels:register('saturns-rings', {
  title = "Saturn's Rings",
  moves = 24,
  colors = 5,
  goals = { { type = 'chains' } },
  stars = { 9000, 13000 },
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
