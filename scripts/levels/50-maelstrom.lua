local registry = require 'registry'

registry.levels:register('maelstrom', {
  title = 'Maelstrom',
  moves = 22,
  colors = 6,
  goals = {
    { type = 'chains' },
    { type = 'ice' },
  },
  stars = { 15000, 25000 },
  legend = {
    r = { belt = 'right' },
    d = { belt = 'down' },
    l = { belt = 'left' },
    u = { belt = 'up' },
    a = { cover = 'chain', belt = 'right' },
    b = { cover = 'chain', belt = 'down' },
    e = { cover = 'chain', belt = 'left' },
    f = { cover = 'chain', belt = 'up' },
  },
  -- Four chained gems circle the drain. Match them where they are, or where they will be.
  layout = {
    '##.....##',
    '#rrrarrd#',
    '.u.....d.',
    '.u.IiI.d.',
    '.f.i#i.b.',
    '.u.IiI.d.',
    '.u.....d.',
    '#ullelll#',
    '##.....##',
  },
})
