-- The levels of the mode, in the order of its map.

local levels = require('registry').newLevels()

levels:register('first-turn', {
  title = 'First Turn',
  intro = 'Pick a gem to turn the lit block clockwise. Line up three of a colour.',
  moves = 21,
  colors = 5,
  goals = { { type = 'collect', color = 'blue', count = 20 } },
  stars = { 14000, 23500 },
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

levels:register('pinwheel', {
  title = 'Pinwheel',
  intro = 'Four in a line, an L or a T make specials. A prism fires when it is turned.',
  moves = 14,
  movesWithoutSpecials = 23,
  colors = 5,
  goals = { { type = 'score', count = 9000 } },
  stars = { 15000, 21000 },
  layout = {
    '...#....',
    '........',
    '........',
    '...@...#',
    '#.......',
    '........',
    '........',
    '....#...',
  },
})

levels:register('snowflake', {
  title = 'Snowflake',
  intro = 'Match on the ice to crack it.',
  moves = 15,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 10000, 20000 },
  layout = {
    '........',
    '.i....i.',
    '..iiii..',
    '..iIIi..',
    '..iIIi..',
    '..iiii..',
    '.i....i.',
    '........',
  },
})

levels:register('jammed-gears', {
  title = 'Jammed Gears',
  intro = "A block with a crate in it won't turn.",
  moves = 9,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 5500, 10500 },
  layout = {
    '........',
    '........',
    '..X..X..',
    '...xx...',
    '...xx...',
    '..X..X..',
    '........',
    '........',
  },
})

levels:register('spiral-stair', {
  title = 'Spiral Stair',
  intro = 'A turn needs no match, so you can walk a moonstone down.',
  moves = 13,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 6500, 12500 },
  layout = {
    '.m..m..m',
    '........',
    '........',
    '........',
    '........',
    '........',
    '........',
  },
})

levels:register('orrery', {
  title = 'Orrery',
  hard = true,
  moves = 16,
  colors = 6,
  goals = { { type = 'chains' }, { type = 'ice' } },
  stars = { 9000, 14500 },
  layout = {
    '##....##',
    '#......#',
    '..c..c..',
    '...II...',
    '...II...',
    '..c..c..',
    '#......#',
    '##....##',
  },
})

return levels
