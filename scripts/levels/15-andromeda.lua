local registry = require 'registry'

registry.levels:register('andromeda', {
  title = 'Andromeda',
  intro = "A chained gem can't move. Match it where it is to set it free.",
  moves = 18,
  colors = 5,
  goals = { { type = 'chains' } },
  stars = { 9000, 13000 },
  layout = {
    '#......#',
    '.c....c.',
    '..c..c..',
    '...cc...',
    '...cc...',
    '..c..c..',
    '.c....c.',
    '#......#',
  },
})
