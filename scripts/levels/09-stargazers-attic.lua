local registry = require 'registry'

registry.levels:register('stargazers-attic', {
  title = "Stargazer's Attic",
  intro = 'Break a crate with a match beside it, or with a blast.',
  lesson = { hits = 'x' },
  moves = 17,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 9000, 13500 },
  layout = {
    '###...###',
    '##.....##',
    '#.......#',
    '.........',
    '....x....',
    '.x.xxx.x.',
    'xxxxxxxxx',
  },
})
