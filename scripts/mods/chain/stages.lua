-- The levels of the mode, in the order of its map.

local levels = require('registry').newLevels()

levels:register('first-thread', {
  title = 'First Thread',
  intro = 'Draw a path through three or more gems of one colour. Diagonals count.',
  moves = 24,
  colors = 5,
  goals = {
    { type = 'collect', color = 'green', count = 16 },
    { type = 'collect', color = 'yellow', count = 16 },
  },
  stars = { 13500, 20500 },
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

levels:register('long-necklace', {
  title = 'Long Necklace',
  intro = 'A path of six leaves a line gem, and of nine a bomb. Link one to fire it.',
  moves = 17,
  colors = 5,
  goals = { { type = 'score', count = 5000 } },
  stars = { 9500, 12500 },
  layout = {
    '.......',
    '.R...R.',
    '..R.R..',
    '.R.R.R.',
    '.......',
    '.......',
    '.......',
  },
})

levels:register('skating-rink', {
  title = 'Skating Rink',
  intro = 'A path cracks the ice under it.',
  moves = 16,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 8500, 11500 },
  layout = {
    '#.....#',
    '..iii..',
    '.iiIii.',
    '.iIIIi.',
    '.iiIii.',
    '..iii..',
    '#.....#',
  },
})

levels:register('hedge-maze', {
  title = 'Hedge Maze',
  intro = 'A path breaks the crates beside it.',
  moves = 13,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 6500, 9000 },
  layout = {
    '........',
    '.xx..xx.',
    '.x....x.',
    '...XX...',
    '...XX...',
    '.x....x.',
    '.xx..xx.',
    '........',
  },
})

levels:register('loose-links', {
  title = 'Loose Links',
  intro = 'Link a chained gem to set it free.',
  moves = 13,
  colors = 5,
  goals = { { type = 'chains' } },
  stars = { 6500, 9500 },
  layout = {
    '...#...',
    '.c...c.',
    '..c.c..',
    '#..c..#',
    '..c.c..',
    '.c...c.',
    '...#...',
  },
})

levels:register('lowered-lanterns', {
  title = 'Lowered Lanterns',
  moves = 18,
  colors = 5,
  goals = { { type = 'moonstones' }, { type = 'ice' } },
  stars = { 10000, 14500 },
  layout = {
    '#.m..m.#',
    '........',
    '........',
    '........',
    '..i..i..',
    '.iIiiIi.',
    '#.i..i.#',
  },
})

return levels
