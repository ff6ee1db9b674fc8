local registry = require 'registry'

registry.levels:register('hailstones', {
  title = 'Hailstones',
  intro = 'A boulder takes several hits. Match beside any part of it.',
  lesson = { hits = 'o' },
  moves = 18,
  colors = 5,
  goals = { { type = 'boulders' } },
  stars = { 11000, 19000 },
  legend = { o = { variety = 'boulder', layers = 6 } },
  layout = {
    '#......#',
    '........',
    '...oo...',
    '...oo...',
    '........',
    '.oo..oo.',
    '.oo..oo.',
    '#......#',
  },
})
