local registry = require 'registry'

registry.levels:register('supernova', {
  title = 'Supernova',
  intro = 'Match an L or a T to make a bomb. Match the bomb to blast all around it.',
  moves = 14,
  colors = 5,
  goals = { { type = 'collect', color = 'red', count = 28 } },
  stars = { 9000, 13000 },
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
