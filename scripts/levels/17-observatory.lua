local registry = require 'registry'

registry.levels:register('observatory', {
  title = 'Observatory',
  intro = 'A crate with iron bands takes two hits.',
  lesson = { hits = 'X' },
  moves = 23,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 17500, 24500 },
  layout = {
    '##....##',
    '#......#',
    '........',
    '...XX...',
    '...XX...',
    '........',
    'X......X',
    'XXxxxxXX',
  },
})
