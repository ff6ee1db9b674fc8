local registry = require 'registry'

registry.levels:register('andromeda', {
  title = 'Andromeda',
  intro = "A chained gem can't move. Match it where it is to set it free.",
  lesson = { hits = 'c' },
  moves = 15,
  colors = 5,
  goals = { { type = 'chains' } },
  stars = { 9500, 15000 },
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
