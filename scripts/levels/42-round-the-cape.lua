local registry = require 'registry'

registry.levels:register('round-the-cape', {
  title = 'Round the Cape',
  moves = 20,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 17500, 26500 },
  legend = { r = { falls = 'right' }, u = { falls = 'up' } },
  -- The moonstones sail down one coast and up the other. The inside lane is shortest.
  layout = {
    '...###uuu',
    '.mm.#uuuu',
    '....#uuuu',
    '...rruuuu',
    '..rrrruuu',
    '.rrrrrruu',
    'rrrrrrrru',
  },
})
