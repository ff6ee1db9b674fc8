local registry = require 'registry'

registry.levels:register('first-light', {
  title = 'First Light',
  intro = 'Swap two neighbours to line up three of a colour.',
  lesson = {},
  moves = 15,
  colors = 5,
  goals = { { type = 'score', count = 4500 } },
  stars = { 10500, 18000 },
  layout = {
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
  },
})
