local registry = require 'registry'

registry.levels:register('moonquake', {
  title = 'Moonquake',
  seconds = 120,
  colors = 5,
  goals = { { type = 'relics' } },
  stars = { 20500, 45000 },
  buried = {
    { x = 2, y = 2, width = 2, height = 2 },
    { x = 7, y = 2, width = 2, height = 2 },
    { x = 4, y = 6, width = 3, height = 2 },
  },
  legend = { r = { belt = 'right' }, l = { belt = 'left' } },
  -- The two sides of the fault slip past each other while the clock runs.
  layout = {
    '#.......#',
    '.II...II.',
    '.II...II.',
    'rrrrrrrrr',
    'lllllllll',
    '...III...',
    '...III...',
    '#.......#',
  },
})
