local registry = require 'registry'

registry.levels:register('gemini', {
  title = 'Gemini',
  hard = true,
  moves = 15,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 9500, 18000 },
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
