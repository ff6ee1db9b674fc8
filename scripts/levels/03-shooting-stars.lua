local registry = require 'registry'

registry.levels:register('shooting-stars', {
  title = 'Shooting Stars',
  intro = 'Four in a line makes a line gem. Match it to clear its row or column.',
  moves = 16,
  colors = 5,
  goals = {
    { type = 'collect', color = 'blue', count = 22 },
    { type = 'collect', color = 'red', count = 22 },
  },
  stars = { 9000, 13000 },
  -- One swap to the left lines up the four blues.
  layout = {
    '........',
    '..B.....',
    '..B..-..',
    '...B....',
    '..B..|..',
    '........',
    '........',
  },
})
