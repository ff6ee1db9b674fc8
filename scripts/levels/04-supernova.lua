local registry = require 'registry'

registry.levels:register('supernova', {
  title = 'Supernova',
  intro = 'Match an L or a T to make a bomb. Match the bomb to blast all around it.',
  lesson = { swap = { 4, 6, 4, 5 }, makes = 'bomb' },
  moves = 17,
  colors = 5,
  goals = { { type = 'collect', color = 'red', count = 36 } },
  stars = { 15500, 23500 },
  -- One swap upward makes a T of the five reds.
  layout = {
    '.......',
    '.*...*.',
    '...R...',
    '...R...',
    '..R.R..',
    '.*.R.*.',
    '.......',
  },
})
