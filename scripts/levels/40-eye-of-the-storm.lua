local registry = require 'registry'

registry.levels:register('eye-of-the-storm', {
  title = 'Eye of the Storm',
  moves = 22,
  colors = 5,
  goals = {
    { type = 'boulders' },
    { type = 'chains' },
  },
  stars = { 15000, 25000 },
  slide = true,
  legend = {
    a = { variety = 'boulder', layers = 8, walls = 'top' },
    b = { variety = 'boulder', layers = 8, walls = 'right' },
    d = { variety = 'boulder', layers = 8, walls = 'bottom' },
    e = { variety = 'boulder', layers = 8, walls = 'left' },
    k = 'cc',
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
