local registry = require 'registry'

registry.levels:register('earthshine', {
  title = 'Earthshine',
  moves = 20,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 9000, 13000 },
  layout = {
    '##.....##',
    '#..iiii.#',
    '..iii....',
    '.iii.....',
    '.iii.....',
    '.iii.....',
    '..iii....',
    '#..iiii.#',
    '##.....##',
  },
})
