local registry = require 'registry'

registry.levels:register('orions-belt', {
  title = "Orion's Belt",
  moves = 26,
  colors = 6,
  goals = {
    { type = 'crates' },
    { type = 'chains' },
  },
  stars = { 9000, 13000 },
  layout = {
    '##...##',
    '.X...X.',
    '.......',
    '#.....#',
    '#.ccc.#',
    '#.....#',
    '...x...',
    '.X.x.X.',
    '...#...',
  },
})
