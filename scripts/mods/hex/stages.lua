-- The levels of the mode, in the order of its map. Every second column is drawn half a cell lower.

local levels = require('registry').newLevels()

levels:register('six-ways', {
  title = 'Six Ways',
  intro = 'Swap with any of six neighbours. Lines run upright, or along either slant.',
  lesson = {},
  moves = 14,
  colors = 5,
  goals = { { type = 'collect', color = 'blue', count = 15 } },
  stars = { 16000, 22500 },
  layout = {
    '###.###',
    '#.....#',
    '.......',
    '.......',
    '.......',
    '.......',
    '##...##',
  },
})

levels:register('snow-crystal', {
  title = 'Snow Crystal',
  intro = 'Match on the ice to crack it.',
  moves = 14,
  colors = 6,
  goals = { { type = 'ice' } },
  stars = { 16000, 23500 },
  layout = {
    '###...###',
    '#...I...#',
    '.I..i..I.',
    '..iiiii..',
    '...iIi...',
    '.Ii.i.iI.',
    '....i....',
    '##..I..##',
    '####.####',
  },
})

levels:register('beehive', {
  title = 'Beehive',
  intro = 'A crate has six sides here, and a match on any of them hits it.',
  moves = 16,
  colors = 6,
  goals = { { type = 'crates' } },
  stars = { 14500, 23500 },
  layout = {
    '.........',
    '.........',
    '.........',
    '.X..X..X.',
    '.........',
    'x.x.x.x.x',
    'X#X#X#X#X',
  },
})

levels:register('basalt-steps', {
  title = 'Basalt Steps',
  intro = 'Bring the moonstones down. A column gem is the quickest way.',
  moves = 12,
  colors = 6,
  goals = { { type = 'moonstones' } },
  stars = { 11500, 17000 },
  layout = {
    '#.m.m.m.#',
    '.........',
    '.........',
    '.........',
    '.........',
    '.........',
    '##.....##',
    '####.####',
  },
})

levels:register('saturns-pole', {
  title = "Saturn's Pole",
  intro = 'Four on a slant leave a gem that clears both slants.',
  moves = 16,
  colors = 7,
  goals = { { type = 'chains' }, { type = 'specials', count = 3 } },
  stars = { 11500, 17000 },
  layout = {
    '###...###',
    '#.......#',
    '...ccc...',
    '..c...c..',
    '..c.#.c..',
    '..cc.cc..',
    '....c....',
    '##.....##',
    '####.####',
  },
})

levels:register('honeymoon', {
  title = 'Honeymoon',
  intro = 'Spread the moonlight over the whole comb.',
  moves = 13,
  colors = 6,
  goals = { { type = 'moonlight' } },
  stars = { 10500, 15000 },
  legend = { l = { floor = 'moonlight' } },
  layout = {
    '###.###',
    '#.....#',
    '...l...',
    '..lll..',
    '..lll..',
    '.......',
    '##...##',
  },
})

return levels
