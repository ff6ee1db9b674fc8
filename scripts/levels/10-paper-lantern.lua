local registry = require 'registry'

registry.levels:register('paper-lantern', {
  title = 'Paper Lantern',
  moves = 20,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 9000, 13000 },
  layout = {
    '##xxx##',
    '#.....#',
    '.......',
    'x..x..x',
    'x.xxx.x',
    'x..x..x',
    '.......',
    '#.....#',
    '##xxx##',
  },
})
