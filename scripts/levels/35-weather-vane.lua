local registry = require 'registry'

registry.levels:register('weather-vane', {
  title = 'Weather Vane',
  moves = 22,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 15000, 25000 },
  slide = true,
  legend = {
    n = { variety = 'crate', layers = 2, walls = 'right bottom left' },
    e = { variety = 'crate', layers = 2, walls = 'top bottom left' },
    s = { variety = 'crate', layers = 2, walls = 'top right left' },
    w = { variety = 'crate', layers = 2, walls = 'top right bottom' },
  },
  -- Each point of the compass is walled on three sides, and open only to its own wind.
  layout = {
    '##.....##',
    '#.......#',
    '....n....',
    '.........',
    '..w.X.e..',
    '.........',
    '....s....',
    '#.......#',
    '##.....##',
  },
})
