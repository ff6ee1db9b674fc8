local registry = require 'registry'

registry.levels:register('night-owl', {
  title = 'Night Owl',
  intro = 'Three goals at once: look for moves that serve more than one.',
  moves = 29,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'crates' },
    { type = 'collect', color = 'yellow', count = 25 },
  },
  stars = { 18500, 28000 },
  legend = { e = 'IY' },
  layout = {
    '...###...',
    '.........',
    '.iii.iii.',
    '.iei.iei.',
    '.iii.iii.',
    '....X....',
    '#.......#',
    '#.......#',
    '##xx.xx##',
  },
})
