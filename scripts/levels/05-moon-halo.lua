local registry = require 'registry'

registry.levels:register('moon-halo', {
  title = 'Moon Halo',
  intro = 'Gems fall past holes, but no match can cross one.',
  lesson = { swap = { 4, 7, 4, 6 }, lit = '#' },
  moves = 19,
  movesWithoutSpecials = 26,
  colors = 5,
  goals = { { type = 'score', count = 8000 } },
  stars = { 13500, 20000 },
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
