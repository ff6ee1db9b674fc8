local registry = require 'registry'

registry.levels:register('frozen-pond', {
  title = 'Frozen Pond',
  intro = 'Thick ice has two layers. Match on it twice.',
  lesson = { hits = 'I' },
  moves = 19,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 14500, 25000 },
  layout = {
    '#.......#',
    '..iiiii..',
    '.iIIIIIi.',
    'iiIIIIIii',
    '.iIIIIIi.',
    '..iiiii..',
    '#.......#',
  },
})
