local registry = require 'registry'

registry.levels:register('lava-tubes', {
  title = 'Lava Tubes',
  hard = true,
  moves = 18,
  colors = 5,
  goals = {
    { type = 'boulders' },
    { type = 'ice' },
  },
  stars = { 11500, 19000 },
  slide = true,
  legend = {
    o = { variety = 'boulder', layers = 3 },
    a = { variety = 'boulder', layers = 3, portal = 'b' },
    b = { empty = true },
    e = { empty = true },
    j = { empty = true, floor = 'ice' },
    v = { walls = 'bottom' },
  },
  -- The cave is empty until the boulders that plug its two tubes are broken.
  layout = {
    '#......#',
    '........',
    '........',
    'oo....oo',
    'aavvvvaa',
    '########',
    '##bbbb##',
    '#jjjjjj#',
    '#ejjjje#',
  },
})
