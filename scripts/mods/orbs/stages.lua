-- The levels of the mode, in the order of its map.

local stages = require('registry').newLevels()

stages:register('free-hand', {
  title = 'Free Hand',
  intro = 'Drag a gem as far as you like. Lines clear when you let go.',
  lesson = {},
  moves = 8,
  colors = 5,
  goals = { { type = 'collect', color = 'red', count = 15 } },
  stars = { 1, 2 },
  layout = { '......', '......', '......', '......', '......' },
})

stages:register('juggler', {
  title = 'Juggler',
  intro = 'Make several lines in one move. Each scores more than the last.',
  moves = 6,
  colors = 5,
  goals = { { type = 'score', count = 7000 } },
  stars = { 1, 2 },
  layout = { '......', '......', '......', '......', '......' },
})

stages:register('cold-corners', {
  title = 'Cold Corners',
  intro = 'Bring a line to each patch of ice.',
  moves = 8,
  colors = 6,
  goals = { { type = 'ice' } },
  stars = { 1, 2 },
  layout = { 'Ii..iI', 'i....i', '......', 'i....i', 'Ii..iI' },
})

stages:register('slalom', {
  title = 'Slalom',
  intro = 'A crate is in your way until a match beside it breaks it.',
  moves = 8,
  colors = 6,
  goals = { { type = 'crates' }, { type = 'collect', color = 'green', count = 15 } },
  stars = { 1, 2 },
  layout = { '.......', '.X...X.', '...X...', '.X...X.', '.......' },
})

stages:register('orbit', {
  title = 'Orbit',
  intro = 'The way round is long, so know where you are going.',
  moves = 8,
  colors = 5,
  goals = {
    { type = 'collect', color = 'blue', count = 15 },
    { type = 'collect', color = 'yellow', count = 15 },
  },
  stars = { 1, 2 },
  layout = { '#.....#', '.......', '..###..', '.......', '#.....#' },
})

stages:register('orrery', {
  title = 'Orrery',
  intro = 'Six colours, chains, and few moves. Use all four seconds.',
  moves = 7,
  colors = 6,
  goals = { { type = 'chains' }, { type = 'score', count = 6000 } },
  stars = { 1, 2 },
  layout = { 'c....c', '......', '..cc..', '......', '......', 'c....c' },
})

return stages
