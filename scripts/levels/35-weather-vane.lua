local registry = require 'registry'

registry.levels:register('weather-vane', {
  title = 'Weather Vane',
  hard = true,
  moves = 13,
  colors = 6,
  goals = { { type = 'crates' } },
  stars = { 8000, 12500 },
  slide = true,
  legend = {
    n = { variety = 'crate', walls = 'right bottom left' },
    e = { variety = 'crate', walls = 'top bottom left' },
    s = { variety = 'crate', walls = 'top right left' },
    w = { variety = 'crate', walls = 'top right bottom' },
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
