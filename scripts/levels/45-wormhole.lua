local registry = require 'registry'

registry.levels:register('wormhole', {
  title = 'Wormhole',
  intro = 'Gems fall into a dark ring, and out of the bright one with its letter.',
  lesson = { swap = { 9, 5, 9, 4 }, lit = 'ab' },
  moves = 13,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 8500, 13500 },
  legend = {
    a = { portal = 'b' },
    b = {},
    r = 'iR',
  },
  -- One swap upward makes a match under the exits, which pulls gems through from the left.
  layout = {
    '#..######',
    '....#####',
    '.ii.#bbbb',
    '.ii.#.rr.',
    '.ii.#.iiR',
    '....#.ii.',
    'aaaa#.ii.',
    '#####....',
    '######..#',
  },
})
