local registry = require 'registry'

registry.levels:register('hourglass', {
  title = 'Hourglass',
  moves = 24,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 9000, 13000 },
  layout = {
    '.......',
    '.iiiii.',
    '#.iii.#',
    '##.i.##',
    '##.i.##',
    '##.i.##',
    '#.III.#',
    '.IIIII.',
    '.......',
  },
})
