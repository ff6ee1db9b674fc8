local registry = require 'registry'

registry.levels:register('cloud-nine', {
  title = 'Cloud Nine',
  intro = 'Make special gems and fire them. Every kind counts.',
  lesson = { swap = { 5, 4, 5, 5 } },
  moves = 19,
  colors = 5,
  goals = { { type = 'specials', count = 7 } },
  stars = { 15000, 23000 },
  legend = { r = 'R-' },
  -- One swap downward fires the red row gem.
  layout = {
    '####...##',
    '#..#....#',
    '#.......#',
    '....r....',
    '..RR.....',
    '.........',
    '#.......#',
  },
})
