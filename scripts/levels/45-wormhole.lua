local registry = require 'registry'

registry.levels:register('wormhole', {
  title = 'Wormhole',
  intro = 'Gems fall into a dark ring and out of a bright one. So do moonstones.',
  lesson = { swap = { 9, 5, 9, 4 }, lit = 'abm' },
  moves = 22,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 15000, 25000 },
  legend = { a = { portal = 'b' }, b = {} },
  -- One swap upward makes a match under the exits, which draws both moonstones down.
  layout = {
    '#..######',
    '....#####',
    '.mm.#bbbb',
    '....#.RR.',
    '....#...R',
    'aaaa#....',
    '#####....',
    '######..#',
  },
})
