local registry = require 'registry'

registry.levels:register('break-of-dawn', {
  title = 'Break of Dawn',
  hard = true,
  moves = 26,
  colors = 6,
  goals = {
    { type = 'moonstones' },
    { type = 'ice' },
    { type = 'chains' },
  },
  stars = { 19000, 27500 },
  legend = { Z = 'IX' },
  layout = {
    '#..m.m..#',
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
