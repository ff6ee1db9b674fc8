local registry = require 'registry'

registry.levels:register('moonbow', {
  title = 'Moonbow',
  intro = 'Five in a line makes a prism. Swap it with a gem to clear that colour.',
  moves = 18,
  colors = 6,
  goals = {
    { type = 'collect', color = 'purple', count = 20 },
    { type = 'collect', color = 'green', count = 20 },
  },
  stars = { 9000, 13000 },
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
