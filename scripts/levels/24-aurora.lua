local registry = require 'registry'

registry.levels:register('aurora', {
  title = 'Aurora',
  moves = 26,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'collect', color = 'green', count = 25 },
  },
  stars = { 9000, 13000 },
  layout = {
    '.........',
    '.i...i...',
    '.Ii.iIi..',
    '.iIiIiIi.',
    '..iIi.iI.',
    '...i...i.',
    '.........',
    '..#...#..',
  },
})
