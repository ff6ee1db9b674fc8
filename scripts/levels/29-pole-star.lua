local registry = require 'registry'

registry.levels:register('pole-star', {
  title = 'Pole Star',
  moves = 25,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'crates' },
  },
  stars = { 14500, 21500 },
  legend = { z = 'Ix', Z = 'IX' },
  layout = {
    '###...###',
    '#...I...#',
    '#.z.I.z.#',
    '...IZI...',
    '.IIZZZII.',
    '...IZI...',
    '#.z.I.z.#',
    '#...I...#',
    '###...###',
  },
})
