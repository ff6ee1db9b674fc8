local registry = require 'registry'

registry.levels:register('observatory', {
  title = 'Observatory',
  intro = 'A crate with iron bands takes two hits.',
  moves = 22,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 9000, 13000 },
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
