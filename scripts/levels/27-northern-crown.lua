local registry = require 'registry'

registry.levels:register('northern-crown', {
  title = 'Northern Crown',
  moves = 19,
  colors = 5,
  goals = {
    { type = 'moonstones' },
    { type = 'crates' },
  },
  stars = { 12500, 17000 },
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
