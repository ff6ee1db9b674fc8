local registry = require 'registry'

registry.levels:register('observatory', {
  title = 'Observatory',
  intro = 'A crate with iron bands takes two hits.',
  lesson = { hits = 'X' },
  moves = 28,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 21000, 34000 },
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
