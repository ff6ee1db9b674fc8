local registry = require 'registry'

registry.levels:register('orions-belt', {
  title = "Orion's Belt",
  moves = 20,
  colors = 6,
  goals = {
    { type = 'crates' },
    { type = 'chains' },
  },
  stars = { 9000, 13000 },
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
