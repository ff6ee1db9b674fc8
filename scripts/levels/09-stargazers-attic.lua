local registry = require 'registry'

registry.levels:register('stargazers-attic', {
  title = "Stargazer's Attic",
  intro = 'Break a crate with a match beside it, or with a blast.',
  lesson = { hits = 'x' },
  moves = 20,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 15500, 23000 },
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
