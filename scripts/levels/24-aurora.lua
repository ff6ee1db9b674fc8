local registry = require 'registry'

registry.levels:register('aurora', {
  title = 'Aurora',
  hard = true,
  moves = 23,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'collect', color = 'green', count = 30 },
  },
  stars = { 15000, 21500 },
  layout = {
    '.i.....i.',
    '.Ii...iI.',
    '.iIi.iIi.',
    '..iIiIi..',
    '...iIi...',
    '....i....',
    '.........',
    '...###...',
  },
})
