local registry = require 'registry'

registry.levels:register('cloudburst', {
  title = 'Cloudburst',
  intro = 'Crates hold these gems up. Break one, and gems slide into the gaps below.',
  lesson = { hits = 'x', lit = 'ej' },
  moves = 15,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 11000, 20500 },
  slide = true,
  legend = { e = { empty = true }, j = { empty = true, floor = 'ice' } },
  layout = {
    '#.......#',
    '.........',
    '.........',
    '.........',
    'XXXxxxXXX',
    'eeeeeeeee',
    'eejjjjjee',
    '#eejjjee#',
  },
})
