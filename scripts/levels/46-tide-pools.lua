local registry = require 'registry'

registry.levels:register('tide-pools', {
  title = 'Tide Pools',
  hard = true,
  moves = 17,
  colors = 6,
  goals = { { type = 'ice' } },
  stars = { 12500, 18000 },
  legend = {
    a = { portal = 'b' },
    b = {},
    e = { portal = 'd' },
    d = {},
  },
  -- Each pool drains into the next, so a match in the last one stirs all three.
  layout = {
    '...######',
    '.I.bbb###',
    'III...ddd',
    '.I..I....',
    '...III.I.',
    'aaa.I.III',
    '###eee.I.',
    '######...',
  },
})
