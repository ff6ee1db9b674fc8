local registry = require 'registry'

registry.levels:register('fireflies', {
  title = 'Fireflies',
  intro = 'Match yellow gems to collect them before your moves run out.',
  lesson = { hits = 'Y' },
  moves = 17,
  colors = 5,
  goals = { { type = 'collect', color = 'yellow', count = 20 } },
  stars = { 12000, 19500 },
  layout = {
    '........',
    '.Y....Y.',
    '...Y....',
    '.....Y..',
    '..Y.....',
    'Y...Y..Y',
  },
})
