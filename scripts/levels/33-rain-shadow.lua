local registry = require 'registry'

registry.levels:register('rain-shadow', {
  title = 'Rain Shadow',
  moves = 20,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'crates' },
  },
  stars = { 11000, 19000 },
  slide = true,
  legend = { j = { empty = true, floor = 'ice', floorLayers = 2 } },
  -- Gems slide round the umbrella, but none reaches the ice until it leaks.
  layout = {
    '##.....##',
    '#.......#',
    '...xxx...',
    '.xxXXXxx.',
    '..jjjjj..',
    '...jjj...',
    '....j....',
    '.........',
    '#.......#',
  },
})
