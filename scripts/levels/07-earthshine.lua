local registry = require 'registry'

registry.levels:register('earthshine', {
  title = 'Earthshine',
  moves = 17,
  colors = 6,
  goals = { { type = 'ice' } },
  stars = { 10500, 16000 },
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
