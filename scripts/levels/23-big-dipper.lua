local registry = require 'registry'

registry.levels:register('big-dipper', {
  title = 'Big Dipper',
  moves = 23,
  colors = 6,
  goals = {
    { type = 'chains' },
    { type = 'collect', color = 'blue', count = 25 },
  },
  stars = { 11500, 14000 },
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
