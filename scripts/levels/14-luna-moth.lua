local registry = require 'registry'

registry.levels:register('luna-moth', {
  title = 'Luna Moth',
  moves = 22,
  colors = 5,
  goals = {
    { type = 'collect', color = 'green', count = 35 },
    { type = 'collect', color = 'yellow', count = 35 },
  },
  stars = { 16500, 24500 },
  layout = {
    '...###...',
    '....#....',
    '.G.....G.',
    '.........',
    '##.....##',
    '#.......#',
    '#.Y.#.Y.#',
    '#...#...#',
  },
})
