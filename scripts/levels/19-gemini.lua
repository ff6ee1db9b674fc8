local registry = require 'registry'

registry.levels:register('gemini', {
  title = 'Gemini',
  moves = 15,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 10000, 15500 },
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
