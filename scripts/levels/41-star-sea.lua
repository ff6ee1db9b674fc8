local registry = require 'registry'

registry.levels:register('star-sea', {
  title = 'The Star Sea',
  intro = 'Gems follow the arrows. Clear the way ahead of each moonstone.',
  lesson = { hits = 's', lit = 'ars' },
  moves = 21,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 16000, 31000 },
  legend = {
    r = { falls = 'right' },
    l = { falls = 'left' },
    s = { falls = 'right' },
    a = { variety = 'moonstone', falls = 'right' },
    b = { variety = 'moonstone', falls = 'left' },
  },
  -- Two tides run past each other. The lesson matches on s, ahead of a moonstone.
  layout = {
    '#rrrrrr#',
    'rrrrrrrr',
    'arrrsrrr',
    'rrrrrrrr',
    'llllllll',
    'lllllllb',
    'llllllll',
    '#llllll#',
  },
})
