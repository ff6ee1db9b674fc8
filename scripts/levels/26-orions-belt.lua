local registry = require 'registry'

registry.levels:register('orions-belt', {
  title = "Orion's Belt",
  hard = true,
  moves = 21,
  colors = 6,
  goals = {
    { type = 'crates' },
    { type = 'chains' },
  },
  stars = { 12500, 19500 },
  layout = {
    '###...###',
    '.X.....X.',
    '..c...c..',
    '.........',
    '#..ccc..#',
    '.........',
    '..c.X.c..',
    '.X..X..X.',
    '...###...',
  },
})
