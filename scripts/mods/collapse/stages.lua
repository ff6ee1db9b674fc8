-- The levels of the mode, in the order of its map.

local levels = require('registry').newLevels()

levels:register('pebbles', {
  title = 'Pebbles',
  intro = 'Tap a group of two or more gems of one colour.',
  moves = 21,
  colors = 4,
  goals = {
    { type = 'collect', color = 'red', count = 15 },
    { type = 'collect', color = 'blue', count = 15 },
  },
  stars = { 11500, 18500 },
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

levels:register('landslide', {
  title = 'Landslide',
  intro = 'Five in a group leave a line gem, seven a bomb, ten a prism. Tap one to fire it.',
  moves = 17,
  colors = 4,
  goals = { { type = 'score', count = 6000 } },
  stars = { 10500, 17000 },
  layout = {
    '........',
    '........',
    '..BBB...',
    '..BBB...',
    '...B....',
    '........',
    '........',
    '........',
  },
})

levels:register('frosted-well', {
  title = 'Frosted Well',
  intro = 'Take a group on the ice to crack it.',
  moves = 15,
  colors = 4,
  goals = { { type = 'ice' } },
  stars = { 7000, 12000 },
  layout = {
    '#......#',
    '........',
    '..iiii..',
    '..iIIi..',
    '..iIIi..',
    '..iiii..',
    '........',
    '#......#',
  },
})

levels:register('cellar-steps', {
  title = 'Cellar Steps',
  intro = 'A group breaks the crates beside it.',
  moves = 11,
  colors = 4,
  goals = { { type = 'crates' } },
  stars = { 5500, 8000 },
  layout = {
    '........',
    '........',
    '........',
    '.x......',
    '.xx.....',
    '..xx....',
    '...Xx...',
    '....Xx..',
  },
})

levels:register('rockfall', {
  title = 'Rockfall',
  intro = 'Take the gems from under the moonstones.',
  moves = 15,
  colors = 4,
  goals = { { type = 'moonstones' } },
  stars = { 7500, 14000 },
  layout = {
    '..m.m..',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
  },
})

levels:register('deep-vault', {
  title = 'Deep Vault',
  hard = true,
  moves = 19,
  colors = 5,
  goals = { { type = 'chains' }, { type = 'ice' } },
  stars = { 9000, 12500 },
  layout = {
    '##....##',
    '#......#',
    '........',
    '.c.cc.c.',
    '........',
    '.iIiiIi.',
    '#.iiii.#',
    '##....##',
  },
})

return levels
