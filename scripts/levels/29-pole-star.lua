local registry = require 'registry'

registry.levels:register('pole-star', {
  title = 'Pole Star',
  moves = 26,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'crates' },
  },
  stars = { 9000, 13000 },
  legend = { Z = 'iX' },
  layout = {
    '###...###',
    '#...i...#',
    '#.x.i.x.#',
    '...iZi...',
    '.iiZZZii.',
    '...iZi...',
    '#.x.i.x.#',
    '#...i...#',
    '###...###',
  },
})
