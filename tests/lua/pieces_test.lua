-- Layers, boulders, relics and moonlight, and the goals and limits that go with them.

local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local Player = require 'tools.player'
local countdown = require 'engine.countdown'
local features = require 'engine.features'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'
local rules = require 'rules'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local LEGEND = {
  o = { variety = 'boulder' },
  ['2'] = { variety = 'boulder', layers = 2 },
  ['5'] = { variety = 'crate', layers = 5 },
  k = { cover = 'chain', layers = 3 },
  l = { floor = 'moonlight' },
  s = { spawns = 'moonstone' },
}
local OPTIONS = { legend = LEGEND }

local function hit(board, x, y)
  local clearing = Clearing(board)
  clearing:hitAll { board.tiles[y][x] }
  clearing:fireCaught()
  clearing:apply()
end

local function hitsTaken(board, isDone)
  for hits = 1, 9 do
    hit(board, 1, 1)
    if isDone(board.tiles[1][1]) then
      return hits
    end
  end
end

local function isGone(tile)
  return not tile
end

case('a crate or a cover takes a hit for each layer', function()
  equal(hitsTaken(testing.board({ '5' }, OPTIONS), isGone), 5)
  equal(hitsTaken(testing.board({ 'z' }, { legend = { z = 'xXx' } }), isGone), 4)
  equal(
    hitsTaken(testing.board({ 'k' }, OPTIONS), isGone),
    4,
    'three for the chain, one for the gem'
  )
  registry.covers:register('lock', { symbols = 'qQ' })
  equal(hitsTaken(testing.board { 'Q' }, isGone), 3)
end)

case('a boulder is hit once in a wave, and goes whole', function()
  local board = testing.scene({ 'RRR.', 'o2..', 'oo..' }, OPTIONS)
  Clearing.ofWave(board):apply()
  for _, part in ipairs(board:tilesIn(1, 2, 2, 3)) do
    equal({ part.variety, part.layers }, { 'boulder', 1 })
  end
  hit(board, 2, 3)
  equal(board:tilesIn(1, 2, 2, 3), {})
end)

case('boulders that touch are hit apart', function()
  local board = testing.board({ 'oooo', 'oooo' }, OPTIONS)
  hit(board, 3, 2)
  equal(board:toRows(), { '??..', '??..' })
end)

local function lightOn(board)
  local rows = {}
  for y, row in ipairs(board.cells) do
    rows[y] = ''
    for _, cell in ipairs(row) do
      rows[y] = rows[y] .. (cell.floor or '.'):sub(1, 1)
    end
  end
  return rows
end

local function lit(rows)
  local board = testing.scene(rows, OPTIONS)
  Clearing.ofWave(board):apply()
  return lightOn(board)
end

case('moonlight spreads along a match or blast that touches it, and stays', function()
  equal(lit { 'RRR. l...', '.... ....', 'BBB. ...l' }, { 'mmm.', '....', '...m' })
  equal(lit { 'RRR. ..|.', '.... ....', '.... ..l.' }, { 'mmm.', '..m.', '..m.' })
  equal(lit { 'RRR l..', '..R ...', '..R ...' }, { 'mmm', '..m', '..m' })
end)

case('ice must go before moonlight comes', function()
  equal(lit { 'RRR liI' }, { 'mmi' })
end)

local function register(level)
  level.title, level.colors = 'Trial', 5
  level.moves = level.moves or not level.seconds and 20 or nil
  level.legend = LEGEND
  level.layout = level.layout or { '.....', '.....', '.....', '.....' }
  level.goals = level.goals or { { type = 'score', count = 1e6 } }
  return registry.levels:register('trial', level)
end

local function start(level)
  register(level)
  return PlayState { mode = 'levels', levelName = 'trial', seed = 1 }
end

---What is left of the first goal, at the start and after a hit on each cell.
local function countsDown(level, cells)
  local play = start(level)
  local left = { levelGoals.left(level.goals[1], play) }
  for index, cell in ipairs(cells) do
    hit(play.board, cell[1], cell[2])
    left[index + 1] = levelGoals.left(level.goals[1], play)
  end
  return left, levelGoals.show(level.goals[1], level).words, play
end

local function withRow(row, goal)
  return { goals = { goal }, layout = { row, '.....', '.....', '.....', '.....' } }
end

case('a clearing goal may ask for only some', function()
  local hits = { { 1, 1 }, { 2, 1 }, { 3, 1 } }
  local left, words = countsDown(withRow('xXxx.', { type = 'crates', count = 2 }), hits)
  equal({ left, words }, { { 2, 1, 1, 0 }, 'Break 2 crates' })
  left, words = countsDown(withRow('iIi..', { type = 'ice', count = 1 }), hits)
  equal({ left, words }, { { 1, 0, 0, 0 }, 'Clear 1 cell of ice' })
  equal(countsDown(withRow('kccc.', { type = 'chains', count = 2 }), hits), { 2, 2, 1, 0 })
end)

case('a boulder counts once', function()
  local level =
    { goals = { { type = 'boulders' } }, layout = { 'oo.2o', 'oo.oo', '.....', '.....' } }
  equal(countsDown(level, { { 2, 2 }, { 4, 1 }, { 5, 2 } }), { 2, 1, 1, 0 })
end)

case('specials count when they fire, by variety, by family or all together', function()
  local hits = { { 5, 1 }, { 1, 1 } }
  for variety, expected in pairs { bomb = { 3, 2, 2 }, line = { 3, 3, 1 }, row = { 3, 3, 2 } } do
    local goal = { type = 'specials', variety = variety, count = 3 }
    equal(countsDown(withRow('-|..*', goal), hits), expected, variety)
  end
  local left, words, play = countsDown(withRow('-|..*', { type = 'specials', count = 4 }), hits)
  equal({ left, words }, { { 4, 3, 1 }, 'Fire 4 special gems' })
  testing.with(rules, { specials = false }, function()
    assert(levelGoals.areMet(play))
  end)
end)

case('both specials of a pair count', function()
  local goal = { type = 'specials', variety = 'bomb', count = 9 }
  local play = start(withRow('**...', goal))
  Clearing.ofWave(play.board, play.board:tilesIn(1, 1, 2, 1)):apply()
  equal(levelGoals.left(goal, play), 7)
end)

case('a relic is freed when the last ice over it goes', function()
  local level = withRow('iIi.i', { type = 'relics' })
  level.buried = { { x = 1, y = 1, width = 2, height = 1 }, { x = 5, y = 1 } }
  local left, _, play = countsDown(level, { { 1, 1 }, { 2, 1 }, { 5, 1 } })
  equal(left, { 2, 2, 2, 1 })
  play.board:getFallingTiles()
  hit(play.board, 2, 1)
  equal({ levelGoals.areMet(play), features.places(play.board, 'relic') }, { true, {} })
end)

case('the goal of moonlight is every cell that a gem can reach', function()
  local layout = { 'l...#', '.....', '.....', '.....' }
  local play = start { goals = { { type = 'moonlight' } }, layout = layout }
  equal(levelGoals.left(play.stage.goals[1], play), 18)
  for _, tile in ipairs(play.board:tilesIn(1, 1, 5, 3)) do
    play.board.cells[tile.gridY][tile.gridX].floor = 'moonlight'
  end
  for x = 1, 5 do
    play.board.tiles[4][x] = nil
  end
  equal(levelGoals.left(play.stage.goals[1], play), 5)
  for x = 1, 5 do
    features.set(play.board, x, 4, 'walls', 'top')
  end
  play.board.tiles[3][1].variety = 'crate'
  equal(levelGoals.left(play.stage.goals[1], play), 5, 'a crate may be what is in the way')
  play.board.tiles[3][1].variety = 'plain'
  equal(levelGoals.left(play.stage.goals[1], play), 0)
end)

case('with a spawner and no count, the goal is as many moonstones as the layout has', function()
  local goal = { type = 'moonstones' }
  local play = start(withRow('smm..', goal))
  play.board.tiles[2][1].variety = 'moonstone'
  equal(levelGoals.left(goal, play), 2)
end)

case('the greedy bot wins with moonstones that a spawner brings', function()
  local layout = { 'sssss', '.....', '.....', '.....', '.....' }
  local play = start { moves = 99, goals = { { type = 'moonstones', count = 4 } }, layout = layout }
  while not play.result do
    testing.perform(play, 'swap', unpack(play:hint()))
  end
  equal(play.result, 'won')
end)

case('a level with seconds is lost when they run out, and its clock is saved', function()
  Player.forgetSaves()
  register { seconds = 30 }
  local player = Player { mode = 'levels', levelName = 'trial', seed = 1 }
  player:sees('0:30')
  player:makeMove()
  player:wait(10)
  local left = countdown.left(player:play())
  player = Player()
  player:enterOn('Continue')
  assert(math.abs(countdown.left(player:play()) - left) <= 2.1)
  player:wait(25)
  equal(player:play().result, 'lost')
  player:sees("Time's up!")
end)

case('the move that is in progress when time runs out still counts', function()
  local play = start { seconds = 5, moves = 3, goals = { { type = 'score', count = 100 } } }
  countdown.add(play, -4.99)
  testing.perform(play, 'swap', unpack(play:hint()))
  equal({ play.result, play.bonus }, { 'won', 2 * rules.pointsPerSpareMove })
end)

case('with no move limit, time to spare is the bonus', function()
  local play = start { seconds = 43, goals = { { type = 'score', count = 100 } } }
  testing.perform(play, 'swap', unpack(play:hint()))
  equal({ play.result, play.bonus }, { 'won', 10 * rules.pointsPerSpareMove })
end)
