local registry = require 'registry'

registry.levels:register('round-the-cape', {
  title = 'Round the Cape',
  moves = 22,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 15000, 25000 },
  legend = { r = { falls = 'right' }, u = { falls = 'up' } },
  -- The moonstones sail down one coast and up the other. The inside lane is shortest.
  layout = {
    '#..###uu#',
    '.mm.#uuuu',
    '....#uuuu',
    '...rruuuu',
    '..rrrruuu',
    '.rrrrrruu',
    'rrrrrrrru',
  },
})
