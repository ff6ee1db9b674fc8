local registry = require 'registry'

registry.levels:register('eye-of-the-storm', {
  title = 'Eye of the Storm',
  hard = true,
  moves = 22,
  colors = 5,
  goals = {
    { type = 'boulders' },
    { type = 'chains' },
  },
  stars = { 17500, 25000 },
  slide = true,
  legend = {
    a = { variety = 'boulder', layers = 12, walls = 'top' },
    b = { variety = 'boulder', layers = 12, walls = 'right' },
    d = { variety = 'boulder', layers = 12, walls = 'bottom' },
    e = { variety = 'boulder', layers = 12, walls = 'left' },
    k = 'ccc',
  },
  -- A pinwheel of walls shields half of every face of the boulder.
  layout = {
    '##....##',
    '#...k..#',
    '........',
    '.k.ab...',
    '...ed.k.',
    '........',
    '#..k...#',
    '##....##',
  },
})
