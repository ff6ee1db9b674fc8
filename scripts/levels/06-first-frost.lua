local registry = require 'registry'

registry.levels:register('first-frost', {
  title = 'First Frost',
  intro = 'Match gems on the ice to crack it. Clear it all to win.',
  moves = 16,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 9000, 13000 },
  layout = {
    '.......',
    '...i...',
    '..iii..',
    '.iiiii.',
    '..iii..',
    '...i...',
    '.......',
  },
})
