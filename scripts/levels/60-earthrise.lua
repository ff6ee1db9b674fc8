local registry = require 'registry'

registry.levels:register('earthrise', {
  title = 'Earthrise',
  hard = true,
  moves = 21,
  movesWithoutSpecials = 75,
  colors = 6,
  goals = {
    { type = 'relics' },
    { type = 'boulders' },
    { type = 'moonlight' },
  },
  stars = { 42500, 53000 },
  buried = { { x = 4, y = 3, width = 3, height = 3 } },
  legend = {
    r = { belt = 'right' },
    d = { belt = 'down' },
    e = { belt = 'left' },
    u = { belt = 'up' },
    b = 'iiiiiB',
    g = 'iiiiiG',
    l = { floor = 'moonlight' },
    o = { variety = 'boulder', layers = 9 },
    s = { spawns = { variety = 'prism', chance = 0.15, most = 1 } },
  },
  -- Moonlight climbs from the ground to a frozen Earth, with a belt in orbit round it.
  layout = {
    '##s...s##',
    '#rrrrrrd#',
    '.u.bgb.d.',
    '.u.gbb.d.',
    '.u.bgg.d.',
    '.ueeeeee.',
    '.........',
    'oollllloo',
    'oollllloo',
  },
})
