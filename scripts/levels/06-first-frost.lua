local registry = require 'registry'

registry.levels:register('first-frost', {
  title = 'First Frost',
  intro = 'Match gems on the ice to crack it. Clear it all to win.',
  lesson = { hits = 'i' },
  moves = 15,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 8000, 17000 },
  layout = {
    '...i...',
    '.i.i.i.',
    '..iii..',
    'iiiiiii',
    '..iii..',
    '.i.i.i.',
    '...i...',
  },
})
