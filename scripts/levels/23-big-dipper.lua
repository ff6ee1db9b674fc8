local registry = require 'registry'

registry.levels:register('big-dipper', {
  title = 'Big Dipper',
  moves = 27,
  colors = 6,
  goals = {
    { type = 'chains' },
    { type = 'collect', color = 'blue', count = 25 },
  },
  stars = { 17500, 24500 },
  layout = {
    '.........',
    'cc.......',
    '..c......',
    '...c...c.',
    '.........',
    '....c.c..',
    '.........',
  },
})
