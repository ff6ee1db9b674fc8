local registry = require 'registry'

registry.levels:register('moon-halo', {
  title = 'Moon Halo',
  intro = 'Gems fall past holes, but no match can cross one.',
  moves = 18,
  colors = 5,
  goals = { { type = 'score', count = 9000 } },
  stars = { 9000, 13000 },
  layout = {
    '##....##',
    '#......#',
    '........',
    '...##...',
    '...##...',
    '........',
    '#......#',
    '##....##',
  },
})
