-- Slides, walls, portals, currents, spawners and belts, on boards drawn by hand.

local Board = require 'board'
local Clearing = require 'engine.clearing'
local events = require 'events'
local features = require 'engine.features'
local flip = require 'engine.flip'
local invariants = require 'tools.invariants'
local registry = require 'registry'
local routes = require 'engine.routes'
local rules = require 'rules'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local LEGEND = {
  ['_'] = { walls = 'bottom' },
  [']'] = { walls = 'right' },
  ['>'] = { falls = 'right' },
  ['<'] = { falls = 'left' },
  ['^'] = { falls = 'up' },
  a = { portal = 'b' },
  b = {},
  r = { belt = 'right' },
  l = { belt = 'left' },
  u = { belt = 'up' },
  d = { belt = 'down' },
  o = { variety = 'boulder' },
  s = { spawns = { variety = 'bomb', chance = 1, most = 2 } },
  n = { spawns = { variety = 'moonstone', chance = 1 } },
}
local PLAIN, SLIDING = { legend = LEGEND }, { legend = LEGEND, slide = true }

---Each row is a drawing, then ' > ', then what a fall leaves. New gems are white.
local function falls(options, rows)
  local before, after = {}, {}
  for y, row in ipairs(rows) do
    before[y], after[y] = row:match('^(.*) > (%S*)$')
  end
  local board = testing.board(before, options)
  testing.refill(board, ('W'):rep(32))
  local tweens = board:getFallingTiles()
  equal(board:toRows(), after)
  return board, tweens
end

---The cells whose middles a tile passes, as it is drawn.
local function cellsPassed(tile, tweens)
  local passed, tween = {}, routes.tween(1, tweens)
  while Timer.__isRunning(tween) do
    local x, y = tile.x / 32 + 1, tile.y / 32 + 1
    local column, row = math.floor(x + 0.5), math.floor(y + 0.5)
    local cell = math.abs(x - column) + math.abs(y - row) < 0.3 and column .. ',' .. row
    passed[#passed + 1] = cell and cell ~= passed[#passed] and cell or nil
    Timer.update(0.005)
  end
  return table.concat(passed, ' ')
end

case('a gem slides round a crate, and is drawn that way', function()
  local board, tweens = falls(SLIDING, {
    'Rx# > Wx#',
    'x.# > xW#',
    'x.# > xR#',
  })
  equal(cellsPassed(board.tiles[3][2], tweens), '1,1 2,2 2,3')
  equal(invariants.damage(board), nil)
end)

case('without slide, gems pass behind a crate as ever', function()
  falls(PLAIN, {
    'R. .] > WW',
    'x. .. > xW',
    '.. .. > RW',
  })
end)

case('straight falls come first', function()
  falls(SLIDING, {
    'Rx > Wx',
    'BG > BW',
    'Y. > YR',
    'P. > PG',
  })
end)

case('a gem fills the cell below it before any slides past that', function()
  falls(SLIDING, {
    'xxx > xxx',
    'Rxx > .xx',
    'x.x > x.x',
    'x.. > xR.',
    'xx# > xx#',
  })
end)

case('a cell that nothing reaches stays empty, and that is no damage', function()
  local board, tweens = falls(SLIDING, {
    'RxxxB > WxxxW',
    'G...Y > GR.BY',
  })
  routes.tween(0, tweens)
  Timer.update(0.1)
  equal(invariants.damage(board), nil)
end)

case('a gap that could be filled is still damage', function()
  local board = testing.board({ 'Rx', 'G.' }, SLIDING)
  assert(invariants.damage(board):find('column 2, row 2 is empty at rest'))
  board.allowsGaps = true
  equal(invariants.damage(board), nil)
end)

case('a wall stops a fall, and gems slide round its end', function()
  falls(PLAIN, { 'RB _. > RB', '.G .. > .G' })
  falls(SLIDING, { 'RB _. > RW', '.G .. > BG' })
  falls(SLIDING, { 'RB _. > RB', '.G ]. > .G' })
end)

case('a wall stops a swap and a hit from beside, but no match or blast', function()
  local board = testing.scene({ 'RRGR ..].', '.... ....' }, PLAIN)
  equal(board:findMoves(), {})
  board = testing.scene({ 'RRR* _]..', 'xx.. ....' }, PLAIN)
  equal(testing.cells { Clearing.ofWave(board).removed }, { '1,1 2,1 2,2 3,1' })
  board = testing.scene({ 'RRR _*.', 'x.. ...' }, PLAIN)
  equal(#Clearing.ofWave(board).removed, 6)
end)

case('what falls out of a portal comes in at its exit, and is drawn that way', function()
  local board, tweens = falls(PLAIN, {
    'R#. ..b > W#W',
    'B#. ... > W#R',
    'G#. a.. > W#B',
    '.#. ... > .#G',
  })
  equal(cellsPassed(board.tiles[3][3], tweens), '1,2 1,3 3,1 3,2 3,3')
end)

case('in a portal, a gem is seen in part at both ends', function()
  local board, tweens = falls(PLAIN, { 'R#. a.b > W#R' })
  routes.tween(1, tweens)
  Timer.update(0.4)
  local into, out = unpack(routes.glimpsesOf(board.tiles[1][3]))
  equal({ into.cell.x, out.cell.x, out.y - into.y }, { 3, 1, 32 })
  assert(out.y > 0 and out.y < 32)
end)

case('portals pair up in reading order, or share one exit', function()
  falls(PLAIN, { 'RB.. aabb > WWRB' })
  falls(PLAIN, { 'RB. aab > WWR', '##. ... > ##B' })
end)

case('each cell may fall its own way', function()
  local board, tweens = falls(PLAIN, {
    'R#. ..^ > W#R',
    '.#. ..^ > W#W',
    '... >>^ > WWW',
  })
  equal(cellsPassed(board.tiles[1][3], tweens), '1,1 1,2 1,3 2,3 3,3 3,2 3,1')
end)

case('where two streams meet they take turns', function()
  falls(PLAIN, {
    'GR.BY >>.<< > WWYWW',
    '##.## ..... > ##G##',
    '##.## ..... > ##B##',
    '##.## ..... > ##R##',
  })
end)

case('a loop that a mod makes is cut, so the fall ends', function()
  local board = testing.board { 'R.', '..' }
  for _, cell in ipairs { { 1, 1, 'right' }, { 2, 2, 'left' }, { 1, 2, 'up' } } do
    features.set(board, cell[1], cell[2], 'falls', cell[3])
  end
  board:getFallingTiles()
  equal(#board:tilesIn(), 4)
end)

case('a moonstone leaves where its stream leaves the board', function()
  local function leaves(row)
    return #Clearing.ofWave(testing.board({ row }, PLAIN)).removed == 1
  end
  equal({ leaves('mR ..'), leaves('Rm .>'), leaves('m# >.') }, { true, true, true })
  equal({ leaves('mR >.'), leaves('mR _.'), leaves('mR ab') }, { false, false, false })
end)

local function varietiesIn(board)
  local names = {}
  for index, tile in ipairs(board:tilesIn()) do
    names[index] = tile.variety
  end
  return table.concat(names, ' ')
end

case('a spawner brings its variety, up to its limit', function()
  local board = testing.board({ '.. s.', '.. ..', '.# ..' }, PLAIN)
  board:getFallingTiles()
  equal(varietiesIn(board), 'plain plain bomb plain bomb')
  board = testing.board({ '.... nnnn' }, PLAIN)
  board:getFallingTiles()
  equal(varietiesIn(board), 'moonstone moonstone moonstone plain')
  equal(board.tiles[1][1].color, nil)
  testing.with(rules, { specials = false }, function()
    board = testing.board({ 's' }, PLAIN)
    board:getFallingTiles()
    equal(varietiesIn(board), 'plain')
  end)
end)

case('a spawner feeds a cell that nothing else does', function()
  falls(PLAIN, { 'R _ > R', '. s > W', '. . > W' })
end)

---What one turn of the belts leaves.
local function carried(rows)
  local play = testing.play(rows, nil, PLAIN)
  registry.features:get('belt').afterMove(play, features.places(play.board, 'belt'))
  testing.wait(play, 1)
  for _, tile in ipairs(play.board:tilesIn()) do
    equal({ tile.x, tile.y }, { tile:restPosition() })
  end
  return play.board:toRows()
end

case('a belt wraps round, a ring turns, and a wall or a boulder stops one', function()
  equal(carried { 'RBx.Y rrrr.' }, { '.RBxY' })
  equal(carried { 'RB rd', 'GY ul' }, { 'GR', 'YB' })
  equal(carried { 'RB rd ].', 'GY ul ..' }, { 'RB', 'GY' })
  equal(carried { 'RBGY rrll' }, { 'BRYG' })
  equal(carried { 'RBGY rrrr .]..' }, { 'BRYG' })
  equal(carried { 'RBoo rrrr', 'GYoo ....' }, { 'RB??', 'GY??' })
end)

case('what a belt lines up clears and scores, once for each move', function()
  local play =
    testing.play({ 'BYBBO .....', 'YOPGY .....', 'OCGPO ..rr.', 'PYOGP .....' }, nil, PLAIN)
  -- The belt brings the green gem of row 3 between the two in column 4.
  local deeds = {}
  events.on('feature', function(_, name)
    deeds[#deeds + 1] = name
  end)
  testing.refill(play.board, 'WCWCWC')
  testing.move(play, 1, 1, 2, 1)
  equal({ play.score, play.movesMade, deeds }, { 150 + 300, 1, { 'belt' } })
end)

case('a swap that goes back moves no belt', function()
  local play = testing.play({ 'RRGR ....', 'BYPO rrrr' }, nil, PLAIN)
  testing.move(play, 1, 2, 2, 2)
  equal(play.board:toRows(), { 'RRGR', 'BYPO' })
end)

case('a flipped board has its features flipped', function()
  local board = flip(testing.board({ 'RB ]r' }, PLAIN))
  equal({ features.at(board, 1, 1, 'walls'), features.at(board, 1, 2, 'belt') }, { 'down', 'down' })
end)

case("a mod's feature has the same hooks as the game's", function()
  registry.features:register('dye', {
    onNewTile = function(color, tile)
      tile.color = color
      return true
    end,
  })
  falls({ legend = { d = { dye = 2 } } }, { 'd. > BW', '.. > BW' })
  testing.fails("there is no feature named 'die'", function()
    features.set(Board(3, 3), 1, 1, 'die', true)
  end)
  testing.fails('column 4, row 1 is off the board', function()
    features.set(Board(3, 3), 4, 1, 'dye', 1)
  end)
end)
