local registry = require 'registry'

registry.levels:register('crescent-cradle', {
  title = 'Crescent Cradle',
  moves = 24,
  colors = 5,
  goals = {
    { type = 'moonstones' },
    { type = 'ice' },
  },
  stars = { 15000, 19000 },
  layout = {
    'm.m###m.m',
    '...###...',
    '....#....',
    'i.......i',
    'iI.....Ii',
    '.iIIIIIi.',
    '#.iIIIi.#',
    '##.....##',
  },
})
