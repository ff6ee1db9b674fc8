local registry = require 'registry'

registry.levels:register('andromeda', {
  title = 'Andromeda',
  intro = "A chained gem can't move. Match it where it is to set it free.",
  lesson = { hits = 'c' },
  moves = 20,
  colors = 5,
  goals = { { type = 'chains' } },
  stars = { 13500, 23500 },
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
