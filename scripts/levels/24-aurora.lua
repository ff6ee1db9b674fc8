local registry = require 'registry'

registry.levels:register('aurora', {
  title = 'Aurora',
  moves = 22,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'collect', color = 'green', count = 30 },
  },
  stars = { 13000, 16000 },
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
