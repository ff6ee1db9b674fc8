local registry = require 'registry'

registry.levels:register('crescent-cradle', {
  title = 'Crescent Cradle',
  moves = 29,
  colors = 5,
  goals = {
    { type = 'moonstones' },
    { type = 'ice' },
  },
  stars = { 16500, 30500 },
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
