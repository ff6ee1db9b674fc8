local registry = require 'registry'

registry.levels:register('pearl-diver', {
  title = 'Pearl Diver',
  hard = true,
  moves = 24,
  colors = 6,
  goals = { { type = 'relics', count = 3 } },
  stars = { 12000, 19000 },
  buried = {
    { x = 4, y = 2, width = 2, height = 2 },
    { x = 1, y = 4, width = 2, height = 2 },
    { x = 7, y = 4, width = 2, height = 2 },
    { x = 4, y = 7, width = 2, height = 2 },
  },
  legend = { z = 'Ix' },
  -- Any three of the four pearls will do, so choose which one to leave.
  layout = {
    '##....##',
    '#..II..#',
    '...II...',
    'II....II',
    'II....II',
    '#.xxxx.#',
    '#.xzzx.#',
    '##xzzx##',
  },
})
