-- The levels of the mode, in the order of its map.

local levels = require('registry').newLevels()

levels:register('free-hand', {
  title = 'Free Hand',
  intro = 'Carry a gem anywhere, for up to four seconds. Lines clear when you let go.',
  lesson = {},
  moves = 12,
  colors = 5,
  goals = { { type = 'collect', color = 'red', count = 15 } },
  stars = { 12500, 16500 },
  layout = { '......', '......', '......', '......', '......' },
})

levels:register('juggler', {
  title = 'Juggler',
  intro = 'Make several lines in one move. Each scores more than the last.',
  moves = 8,
  colors = 5,
  goals = { { type = 'score', count = 7000 } },
  stars = { 10000, 12000 },
  layout = { '......', '......', '......', '......', '......' },
})

levels:register('cold-corners', {
  title = 'Cold Corners',
  intro = 'Bring a line to each patch of ice.',
  moves = 14,
  colors = 6,
  goals = { { type = 'ice' } },
  stars = { 10000, 13000 },
  layout = { 'Ii..iI', 'i....i', '......', 'i....i', 'Ii..iI' },
})

levels:register('slalom', {
  title = 'Slalom',
  intro = 'A crate is in your way until a match beside it breaks it.',
  moves = 10,
  colors = 6,
  goals = { { type = 'crates' }, { type = 'collect', color = 'green', count = 15 } },
  stars = { 7500, 10000 },
  layout = { '.......', '.X...X.', '...X...', '.X...X.', '.......' },
})

levels:register('orbit', {
  title = 'Orbit',
  intro = 'The way round is long, so know where you are going.',
  moves = 13,
  colors = 5,
  goals = {
    { type = 'collect', color = 'blue', count = 15 },
    { type = 'collect', color = 'yellow', count = 15 },
  },
  stars = { 7000, 10000 },
  layout = { '#.....#', '.......', '..###..', '.......', '#.....#' },
})

levels:register('orrery', {
  title = 'Orrery',
  intro = 'Six colours, chains, and few moves. Use all four seconds.',
  hard = true,
  moves = 10,
  colors = 6,
  goals = { { type = 'chains' }, { type = 'score', count = 6000 } },
  stars = { 8500, 11500 },
  layout = { 'c....c', '......', '..cc..', '......', '......', 'c....c' },
})

return levels
