local registry = require 'registry'

registry.levels:register('moon-halo', {
  title = 'Moon Halo',
  intro = 'Gems fall past holes, but no match can cross one.',
  lesson = { lit = '#' },
  moves = 18,
  colors = 5,
  goals = { { type = 'score', count = 8000 } },
  stars = { 9500, 11000 },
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
