-- Stones, geodes, crates that hold a piece, exits, and spawners of several kinds.

local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local continuing = require 'tools.continuing'
local dealer = require 'engine.dealer'
local doubts = require 'tools.doubts'
local events = require 'events'
local features = require 'engine.features'
local flip = require 'engine.flip'
local flow = require 'engine.flow'
local flowMap = require 'engine.flow.map'
local form = require 'saves.form'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'
local rules = require 'rules'
local tables = require 'engine.tables'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local LEGEND = {
  k = { variety = 'stone' },
  j = { variety = 'geode', layers = 2 },
  g = { variety = 'geode', holds = { variety = 'geode', layers = 3 } },
  h = { variety = 'crate', holds = 'bomb' },
  r = { variety = 'crate', layers = 2, holds = { variety = 'row', color = 'red' } },
  n = { variety = 'crate', holds = 'moonstone' },
  e = { exit = true },
  l = { floor = 'moonlight' },
}
local OPTIONS = { legend = LEGEND }

local function register(layout, goal, own)
  local legend = tables.fieldsOf(LEGEND)
  legend.z = own
  local goals = { goal or { type = 'score', count = 1e6 } }
  local level = { title = 'Trial', moves = 99, colors = 5, goals = goals }
  level.layout, level.legend = layout, legend
  return registry.levels:register('trial', level)
end

local function start(...)
  register(...)
  return PlayState { mode = 'levels', levelName = 'trial', seed = 1 }
end

local function left(play)
  return levelGoals.left(play.stage.goals[1], play)
end

local function hit(board, x, y)
  local clearing = Clearing(board)
  clearing:hitAll { board.tiles[y][x] }
  clearing:fireCaught()
  clearing:apply()
end

local function winByHint(play)
  while not play.result do
    testing.perform(play, 'swap', unpack(play:hint()))
  end
  equal(play.result, 'won')
end

local function warnings(...)
  register(...)
  return table.concat(doubts.all(), '\n')
end

local function warned(text, ...)
  local all = warnings(...)
  assert(all:find(text, 1, true), all)
end

case('a stone outlasts a match and a blast, which goes on behind it', function()
  local board = testing.scene({ 'RRRk. -....', '.k... .....' }, OPTIONS)
  Clearing.ofWave(board):apply()
  equal(testing.cells { board:tilesIn(1, 1, 5, 1) }, { '4,1' })
  equal(board.tiles[2][2].variety, 'stone')
  equal(board:canSwap(board.tiles[2][2], board.tiles[2][3]), false)
end)

case('moonlight neither lights a stone nor waits for one', function()
  local play = start({ 'lk...', '.....', '.....', '.....' }, { type = 'moonlight' })
  equal({ left(play), levelGoals.show(play.stage.goals[1], play.stage).total }, { 18, 18 })
  play.board.tiles[1][1].variety = 'row'
  hit(play.board, 1, 1)
  equal({ left(play), play.board.cells[1][2].floor }, { 15 })
  play = start({ 'lk...', '.....', '.....', '.....' }, { type = 'moonlight', count = 4 })
  equal(left(play), 4)
  winByHint(start({ '......', '.lll..', '...k..', '......', '......' }, { type = 'moonlight' }))
end)

case('a geode swaps, falls, and loses a layer to each match beside it', function()
  local board = testing.scene({ '..j.', 'RRR.' }, OPTIONS)
  local geode = board.tiles[1][3]
  equal(board:canSwap(geode, board.tiles[1][4]), true)
  Clearing.ofWave(board):apply()
  board:getFallingTiles()
  equal({ geode.gridY, geode.layers }, { 2, 1 })
  hit(board, 3, 2)
  equal(board.tiles[2][3], nil)
end)

case('a wall shields a geode', function()
  local legend = { w = { variety = 'geode', walls = 'bottom' } }
  local board = testing.scene({ '..w.', 'RRR.' }, { legend = legend })
  Clearing.ofWave(board):apply()
  equal(board.tiles[1][3].variety, 'geode')
end)

case('a crate leaves its piece with its last layer, and that wave does not fire it', function()
  local board = testing.scene({ 'RRRhr -....', '..... .....' }, OPTIONS)
  local clearing = Clearing.ofWave(board)
  clearing:apply()
  equal(
    { #clearing.blasts, board.tiles[1][4].variety, board.tiles[1][5].variety },
    { 1, 'bomb', 'crate' }
  )
  assert(board.tiles[1][4].color)
  hit(board, 5, 1)
  equal(tostring(board.tiles[1][5]), 'red row at 5,1')
end)

case('a look at such a wave leaves no trace', function()
  local board = testing.scene({ 'RRRh' }, OPTIONS)
  testing.leavesNoTrace(board, function()
    equal(#Clearing.ofWave(board).released, 1)
  end)
end)

case('with no specials, only the colour of a held one is left', function()
  testing.with(rules, { specials = false }, function()
    local board = testing.scene({ 'hr' }, OPTIONS)
    hit(board, 1, 1)
    hit(board, 2, 1)
    hit(board, 2, 1)
    equal({ board:toRows(), board.tiles[1][2].variety }, { { '.R' }, 'plain' })
  end)
end)

case('a goal counts what is still held', function()
  local play = start({ 'g....', '.....', '.....', '.....' }, { type = 'geodes' })
  equal(left(play), 2)
  hit(play.board, 1, 1)
  equal({ left(play), play.board.tiles[1][1].layers }, { 1, 3 })
  play = start({ '......', '......', '..n...', '......', '......' }, { type = 'moonstones' })
  equal(left(play), 1)
  winByHint(play)
end)

case('the hint would rather break a crate that holds a moonstone', function()
  for _, rows in ipairs {
    { 'x.....n', 'RR...BB', '..R.B..' },
    { 'n.....x', 'BB...RR', '..B.R..' },
  } do
    local play = start({ 'n....', '.....', '.....' }, { type = 'moonstones' })
    play.board = testing.scene(rows, OPTIONS)
    local move = play:hint()
    assert(move[1].color == 2 or move[2].color == 2)
  end
end)

case('a save keeps what is held, and is refused if that is wrong', function()
  local play = start { 'hrngk', '.je..', '.....', '.....', '.....' }
  equal(continuing.problemWith(play), nil)
  local saved = form.of(play)
  local board = testing.resume(saved).board
  hit(board, 3, 1)
  equal(board.tiles[1][3].variety, 'moonstone')
  saved.board.cells[1].holds = { variety = 'egg' }
  equal(form.refusalOf(saved), { reason = "there is no variety named 'egg'", isMissing = true })
  saved.board.cells[1].holds = { variety = 'bomb', color = 99 }
  assert(form.refusalOf(saved).reason:find('the color is 99'))
end)

local function stopsAt(rows, options)
  local board = testing.board(rows, options or OPTIONS)
  local moonstone = board.tiles[1][1]
  board:getFallingTiles()
  equal(#flowMap.gapsIn(board), 0)
  return { moonstone.gridX, moonstone.gridY }
end

case('a moonstone never falls past an exit, though all else does', function()
  equal(stopsAt { 'm', '.', 'e', '.', '.' }, { 1, 3 })
  equal(stopsAt { 'm e', '. .', '. .' }, { 1, 1 })
  equal(stopsAt { 'm', 'e', 'e', '.' }, { 1, 2 })
  equal(stopsAt { 'j', 'e', '.' }, { 1, 3 })
  equal(stopsAt { 'm .', 'x e', '. .' }, { 1, 3 }, 'a crate shuts it')
  equal(stopsAt({ 'mk', 'ke', '..' }, { legend = LEGEND, slide = true }), { 2, 2 })
  local portal = { a = { portal = 'b' }, b = { exit = true } }
  equal(stopsAt({ 'mb', 'a.' }, { legend = portal }), { 2, 1 })
  testing.with(flow, { gravity = 'right' }, function()
    local board = flip(testing.board({ 'm', '.', 'e', '.' }, OPTIONS))
    board:getFallingTiles()
    equal(board.tiles[1][3].variety, 'moonstone')
  end)
end)

case('the hint sees a win by an exit, which then acts', function()
  local play, acted = start({ 'm....', '.....', '.....' }, { type = 'moonstones' }), {}
  play.board =
    testing.scene({ 'm.....', 'e.....', 'R.....', 'R.....', '.R....', '...BB.', '.....B' }, OPTIONS)
  events.on('feature', function(_, name, place)
    acted[#acted + 1] = name .. place.y
  end)
  testing.perform(play, 'swap', unpack(play:hint()))
  equal({ play.result, acted }, { 'won', { 'exit2' } })
end)

---The share of each colour and variety among 3,000 new tiles.
local function sharesOf(spawns)
  local board, shares = testing.board({ 's' }, { legend = { s = { spawns = spawns } } }), {}
  board.colors = 3
  for _ = 1, 3000 do
    board.tiles[1][1] = nil
    board:getFallingTiles()
    local tile = board.tiles[1][1]
    local key = tile.variety == 'plain' and board:toRows()[1] or tile.variety
    shares[key] = (shares[key] or 0) + 1 / 3000
  end
  return shares
end

local function expectShares(spawns, wanted)
  local shares = sharesOf(spawns)
  for key, share in pairs(wanted) do
    assert(math.abs((shares[key] or 0) - share) <= math.min(share, 0.03), key)
  end
end

case('each kind of a spawner comes at its chance', function()
  local mixed = { { color = 'purple', chance = 0.5 }, { variety = 'bomb', chance = 0.1 } }
  expectShares(mixed, { P = 0.5, bomb = 0.1, R = 0.4 / 3 })
  expectShares({ 'purple', 'cyan' }, { P = 0.5, C = 0.5, R = 0 })
  expectShares({ 'purple', 'cyan', 'geode' }, { P = 0.4, C = 0.4, geode = 0.2, R = 0 })
  expectShares({ 'purple', 'plain' }, { P = 0.5, R = 0.5 / 3 })
  expectShares({ { color = 'cyan', chance = 0.9 }, 'row', 'bomb' }, { row = 0.05, bomb = 0.05 })
  testing.with(rules, { specials = false }, function()
    expectShares(mixed, { P = 0.5, bomb = 0 })
    expectShares({ variety = 'bomb', color = 'cyan' }, { C = 0.2, bomb = 0 })
  end)
end)

case('each kind has its own limit and layers', function()
  local spawns =
    { { color = 'white', most = 2 }, { variety = 'geode', layers = 2, chance = 0.5, most = 1 } }
  local board = testing.board({ ('s'):rep(30) }, { legend = { s = { spawns = spawns } } })
  board:getFallingTiles()
  local row = board:toRows()[1]
  equal({ select(2, row:gsub('W', '')), (select(2, row:gsub('%?', ''))) }, { 2, 1 })
  equal(board.tiles[1][row:find('%?')].layers, 2)
end)

case('a goal may ask for what only a spawner brings', function()
  local layout = { 'zzzzzz', '......', '......', '......', '......', '......' }
  local spawner =
    { spawns = { { color = 'white', chance = 0.3 }, { variety = 'geode', chance = 0.1 } } }
  winByHint(start(layout, { type = 'collect', color = 'white', count = 6 }, spawner))
  winByHint(start(layout, { type = 'geodes', count = 3 }, spawner))
  testing.fails("no 'cyan' gem is ever dealt", function()
    register(layout, { type = 'collect', color = 'cyan', count = 6 }, spawner)
  end)
end)

case('a spawner of one colour gets a warning, and its cascade ends', function()
  local layout = { 'zzzzz', '.....', '.....', '.....' }
  warned('row 1, column 1: this spawner brings only red', layout, nil, { spawns = 'red' })
  local play = start(layout, nil, { spawns = 'red' })
  testing.perform(play, 'swap', unpack(play:hint()))
  equal(play.movesMade, 1)
end)

case('a shuffle leaves stones, geodes and what is held where they are', function()
  local board = start({ 'kjh..', '.....', '.....', '.....' }).board
  local before = board:tilesIn(1, 1, 3, 1)
  dealer.shuffle(board)
  equal(board:tilesIn(1, 1, 3, 1), before)
end)

case("a mod's pieces and features go through the same doors", function()
  registry.varieties:register('egg', { colorless = true, canHold = true })
  registry.features:register('drain', {
    letsOut = function()
      return true
    end,
  })
  local legend = { z = { variety = 'egg', holds = 'moonstone' }, d = { drain = true } }
  local board = testing.board({ 'z', 'd', '.' }, { legend = legend })
  hit(board, 1, 1)
  board:getFallingTiles()
  equal(testing.cells { Clearing.ofWave(board).removed }, { '1,2' })
  equal(features.at(board, 1, 2, 'drain'), true)
end)

case('wrong data is refused with its cell and cause', function()
  for _, wrong in ipairs {
    { "'stone' has no layers", variety = 'stone', layers = 2 },
    { 'a geode has no colour', variety = 'geode', color = 'red' },
    {
      "a gem can't hold anything; the varieties that take `holds` are crate, geode",
      holds = 'bomb',
    },
    { "a stone can't hold anything", variety = 'stone', holds = 'bomb' },
    { "a boulder can't hold anything", variety = 'boulder', holds = 'bomb' },
    { "a crate can't hold a stone, which does not fall", variety = 'crate', holds = 'stone' },
    { "there is no variety named 'bom'", variety = 'crate', holds = 'bom' },
    { 'holds must name a variety or a colour', variety = 'crate', holds = true },
    { 'a piece in holds has fields', variety = 'crate', holds = { 'bomb' } },
    { 'a piece in holds has no `colour`', variety = 'crate', holds = { colour = 'red' } },
    { 'a cell has no `hold`', variety = 'crate', hold = 'bomb' },
    { "exit must be true or false, not the text 'yes'", exit = 'yes' },
    { 'a hole may have walls, but no exit', hole = true, exit = true },
    { 'spawns must name a variety or a colour', spawns = {} },
    { 'spawns must name a variety or a colour', spawns = { { chance = 0.5 } } },
    { "kind 2 of the spawner: a spawner can't bring a stone", spawns = { 'red', 'stone' } },
    { "kind 2 of the spawner: there is no variety named 'pink'", spawns = { 'red', 'pink' } },
    { "the color is the text 'pink'", spawns = { { color = 'pink' } } },
    { 'a prism has no colour', spawns = { variety = 'prism', color = 'red' } },
    { 'a piece in spawns has no `weight`', spawns = { { color = 'red', weight = 2 } } },
    { 'chance must be a number from 0 to 1', spawns = { { color = 'red', chance = -1 } } },
    { 'most must be a whole number', spawns = { { color = 'red', most = 0.5 } } },
    { '`layers` needs a variety', spawns = { color = 'red', layers = 2 } },
    { "a spawner's list has no `chance`", spawns = { 'bomb', chance = 0.5 } },
    {
      "the spawner's chances add up to 1.1, which is more than 1",
      spawns = { { color = 'red', chance = 0.6 }, { color = 'blue', chance = 0.5 } },
    },
  } do
    testing.fails("'z' in row 2, column 3: " .. table.remove(wrong), function()
      register({ '.....', '..z..', '.....' }, nil, wrong)
    end)
  end
end)

case('what can never be done gets a warning', function()
  local top = { 'z....', '.....', '.....' }
  warned(
    'row 1, column 1: the ice here can never be cleared',
    top,
    nil,
    { variety = 'stone', floor = 'ice' }
  )
  warned(
    'row 1, column 1: nothing can leave by this exit',
    top,
    nil,
    { variety = 'stone', exit = true }
  )
  local full = { { color = 'red', chance = 0.5 }, { color = 'blue', chance = 0.5 }, 'bomb' }
  warned("this spawner's chances leave none for 'bomb'", top, nil, { spawns = full })
  warned('row 1, column 1: the moonstone has no way out', { 'n....', '.....', 'kkkkk' })
  equal(warnings { 'n....', '..e..', 'kkkkk' }, '')
  local tenths = {}
  for index, chance in ipairs { 0.1, 0.2, 0.3, 0.3, 0.1 } do
    tenths[index] = { color = index, chance = chance }
  end
  equal(warnings(top, nil, { spawns = tenths }), '')
end)
