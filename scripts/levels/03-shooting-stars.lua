local registry = require 'registry'

registry.levels:register('shooting-stars', {
  title = 'Shooting Stars',
  intro = 'Four in a line makes a line gem. Match it to clear its row or column.',
  lesson = { swap = { 4, 4, 3, 4 }, makes = 'row' },
  moves = 17,
  colors = 5,
  goals = {
    { type = 'collect', color = 'blue', count = 25 },
    { type = 'collect', color = 'red', count = 25 },
  },
  stars = { 15000, 22000 },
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
