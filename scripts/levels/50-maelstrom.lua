local registry = require 'registry'

registry.levels:register('maelstrom', {
  title = 'Maelstrom',
  hard = true,
  moves = 18,
  colors = 6,
  goals = {
    { type = 'chains' },
    { type = 'ice' },
  },
  stars = { 17000, 29000 },
  legend = {
    r = { belt = 'right' },
    d = { belt = 'down' },
    l = { belt = 'left' },
    u = { belt = 'up' },
    a = { cover = 'chain', layers = 3, belt = 'right' },
    b = { cover = 'chain', layers = 3, belt = 'down' },
    e = { cover = 'chain', layers = 3, belt = 'left' },
    f = { cover = 'chain', layers = 3, belt = 'up' },
  },
  -- Four chained gems circle the drain. Match them where they are, or where they will be.
  layout = {
    '##.....##',
    '#rrrarrd#',
    '.u.....d.',
    '.u.III.d.',
    '.f.I#I.b.',
    '.u.III.d.',
    '.u.....d.',
    '#ullelll#',
    '##.....##',
  },
})
