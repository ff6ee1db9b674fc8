local registry = require 'registry'

registry.levels:register('sea-of-tranquillity', {
  title = 'Sea of Tranquillity',
  intro = 'A match that touches moonlight spreads it. Light every cell.',
  lesson = { hits = 'l' },
  moves = 22,
  colors = 5,
  goals = { { type = 'moonlight' } },
  stars = { 15000, 25000 },
  legend = { l = { floor = 'moonlight' } },
  layout = {
    '##....##',
    '#......#',
    '...ll...',
    '..llll..',
    '..llll..',
    '...ll...',
    '#......#',
    '##....##',
  },
})
