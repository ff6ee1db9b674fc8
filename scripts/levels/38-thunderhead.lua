local registry = require 'registry'

registry.levels:register('thunderhead', {
  title = 'Thunderhead',
  intro = 'Crates, chains and ice can have up to five layers. Each hit takes one.',
  lesson = { hits = 'v', lit = 'tf' },
  moves = 15,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 10000, 15500 },
  legend = {
    t = { variety = 'crate', layers = 3 },
    f = { variety = 'crate', layers = 4 },
    v = { variety = 'crate', layers = 5 },
  },
  layout = {
    '.........',
    '.........',
    '#.......#',
    '##.tft.##',
    '##.....##',
    '#..tvt..#',
    '.........',
    '#.......#',
  },
})
