local registry = require 'registry'

registry.levels:register('lighthouse', {
  title = 'Lighthouse',
  intro = 'A spawner drops the piece shown on it. Clear the gems below to get bombs.',
  lesson = { swap = { 5, 2, 5, 3 }, lit = 's' },
  moves = 21,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 18000, 36500 },
  legend = { s = { spawns = { variety = 'bomb', chance = 1, most = 2 } } },
  -- One swap downward makes room under the lamp.
  layout = {
    '###sss###',
    '##..B..##',
    '##.B.B.##',
    '#.......#',
    '#.......#',
    '.........',
    'Xx.....xX',
    '#XXxxxXX#',
  },
})
