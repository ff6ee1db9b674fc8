local registry = require 'registry'

registry.levels:register('northern-crown', {
  title = 'Northern Crown',
  moves = 22,
  colors = 5,
  goals = {
    { type = 'moonstones' },
    { type = 'crates' },
  },
  stars = { 15500, 25000 },
  layout = {
    '#m##m##m#',
    '.........',
    '.........',
    '.........',
    '.........',
    '#.x.X.x.#',
    '#xXxxxXx#',
  },
})
