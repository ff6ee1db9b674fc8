local registry = require 'registry'

registry.levels:register('break-of-dawn', {
  title = 'Break of Dawn',
  moves = 32,
  colors = 5,
  goals = {
    { type = 'moonstones' },
    { type = 'ice' },
    { type = 'chains' },
  },
  stars = { 9000, 13000 },
  legend = { Z = 'IX' },
  layout = {
    '#.m.m.m.#',
    '.........',
    '.c..c..c.',
    '..c...c..',
    '...III...',
    '..IIZII..',
    '.iIZZZIi.',
    '.........',
    '#.......#',
  },
})
