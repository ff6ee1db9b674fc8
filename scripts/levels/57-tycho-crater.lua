local registry = require 'registry'

registry.levels:register('tycho-crater', {
  title = 'Tycho Crater',
  hard = true,
  moves = 19,
  colors = 6,
  goals = {
    { type = 'boulders' },
    { type = 'ice' },
  },
  stars = { 14500, 22500 },
  legend = {
    o = { variety = 'boulder', layers = 10 },
    t = 'iii',
    s = { spawns = { variety = 'column', chance = 0.3, most = 2 } },
  },
  -- Column gems rain on the peak, but the rays lie out of their way.
  layout = {
    '#..ss..#',
    '.I....I.',
    '..t..t..',
    '...oo...',
    '...oo...',
    '..t..t..',
    '.I....I.',
    '#......#',
  },
})
