local registry = require 'registry'

registry.levels:register('sea-of-tranquillity', {
  title = 'Sea of Tranquillity',
  intro = 'A match that touches moonlight spreads it to all of its cells.',
  lesson = { hits = 'l' },
  moves = 19,
  colors = 5,
  goals = { { type = 'moonlight', count = 36 } },
  stars = { 12500, 22000 },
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
