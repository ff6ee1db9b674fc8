local registry = require 'registry'

registry.levels:register('moonbow', {
  title = 'Moonbow',
  intro = 'Five in a line makes a prism. Swap it with a gem to clear that colour.',
  lesson = { swap = { 5, 3, 5, 4 }, makes = 'prism' },
  moves = 19,
  colors = 6,
  goals = {
    { type = 'collect', color = 'purple', count = 22 },
    { type = 'collect', color = 'green', count = 15 },
  },
  stars = { 11500, 20500 },
  -- One swap downward lines up the five purples.
  layout = {
    '##.....##',
    '#.......#',
    '....P....',
    '..PP.PP..',
    '.........',
    '...###...',
    '.@.###.@.',
  },
})
