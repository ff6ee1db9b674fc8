local registry = require 'registry'

registry.levels:register('jellyfish', {
  title = 'Jellyfish',
  moves = 21,
  colors = 5,
  goals = { { type = 'moonstones', count = 5 } },
  stars = { 15000, 22000 },
  legend = { n = { spawns = { variety = 'moonstone', chance = 0.6, most = 3 } } },
  -- Moonstones leave soonest between the tentacles, so steer them clear of those.
  layout = {
    '##nmnmn##',
    '#.......#',
    '.........',
    '.........',
    '.........',
    '#.......#',
    '#.#.#.#.#',
    '#.#.#.#.#',
  },
})
