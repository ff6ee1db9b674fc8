local registry = require 'registry'

registry.levels:register('northern-crown', {
  title = 'Northern Crown',
  moves = 26,
  colors = 5,
  goals = {
    { type = 'moonstones' },
    { type = 'crates' },
  },
  stars = { 9000, 13000 },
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
