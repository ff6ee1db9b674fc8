local registry = require 'registry'

registry.levels:register('frozen-pond', {
  title = 'Frozen Pond',
  intro = 'Thick ice has two layers. Match on it twice.',
  moves = 20,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 9000, 13000 },
  layout = {
    '#......#',
    '..iiii..',
    '.iIIIIi.',
    '.iIIIIi.',
    '..iiii..',
    '#......#',
  },
})
