local registry = require 'registry'

registry.levels:register('island-universes', {
  title = 'Island Universes',
  hard = true,
  moves = 16,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 11000, 17000 },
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
