local registry = require 'registry'

registry.levels:register('binary-stars', {
  title = 'Binary Stars',
  intro = 'Swap two specials with each other for a far bigger blast.',
  lesson = { swap = { 4, 6, 5, 6 } },
  moves = 15,
  movesWithoutSpecials = 33,
  colors = 6,
  goals = { { type = 'score', count = 9000 } },
  stars = { 15000, 20000 },
  layout = {
    '#...#...#',
    '.........',
    '..-...*..',
    '..|...*..',
    '.........',
    '...-*....',
    '.........',
    '#...#...#',
  },
})
