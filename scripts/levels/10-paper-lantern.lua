local registry = require 'registry'

registry.levels:register('paper-lantern', {
  title = 'Paper Lantern',
  hard = true,
  moves = 12,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 9000, 14000 },
  layout = {
    '##xxx##',
    '#.....#',
    '.......',
    'xx...xx',
    'x.xxx.x',
    'x.xxx.x',
    'xx...xx',
    '#.....#',
    '##xxx##',
  },
})
