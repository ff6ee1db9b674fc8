local registry = require 'registry'

registry.levels:register('hailstones', {
  title = 'Hailstones',
  intro = 'A boulder takes several hits. Match beside any part of it.',
  lesson = { hits = 'o' },
  moves = 22,
  colors = 5,
  goals = { { type = 'boulders' } },
  stars = { 15000, 25000 },
  legend = { o = { variety = 'boulder', layers = 4 } },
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
