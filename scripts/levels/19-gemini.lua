local registry = require 'registry'

registry.levels:register('gemini', {
  title = 'Gemini',
  moves = 24,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 9000, 13000 },
  layout = {
    '#m..#..m#',
    '....#....',
    '.........',
    '.........',
    '.........',
    '.xx...xx.',
    '....#....',
    '....#....',
  },
})
