local registry = require 'registry'

registry.levels:register('island-universes', {
  title = 'Island Universes',
  moves = 26,
  colors = 4,
  goals = { { type = 'ice' } },
  stars = { 9000, 13000 },
  layout = {
    '....#....',
    '.II.#.II.',
    '.II.#.II.',
    '....#....',
    '#########',
    '.........',
    '.iIi.iIi.',
    '.iIi.iIi.',
    '#.......#',
  },
})
