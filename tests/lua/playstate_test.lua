local Board = require 'board'
local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local events = require 'events'
local registry = require 'registry'
local rules = require 'rules'
local testing = require 'tools.testing'

local case, equal, wait = testing.case, testing.equal, testing.wait

-- These cases count on an even beat. pace_test.lua has the other.
rules.weightedFalls = false

local heard = {}
for name in ('select swap swapBack wave moveEnd settle shuffle rest levelUp finish'):gmatch('%a+') do
  events.on(name, function(_, _, points)
    table.insert(heard, name == 'wave' and 'wave ' .. points or name)
  end)
end

local errorSounds = 0
gSounds.error = {
  play = function()
    errorSounds = errorSounds + 1
  end,
}

local function gameOn(rows, newGems, mode)
  heard, errorSounds = {}, 0
  local play = PlayState { mode = mode, board = testing.scene(rows) }
  testing.refill(play.board, newGems)
  return play
end

-- Moving 4, 2 onto 3, 2 makes one wave of three. The blue gems keep the board alive after it.
local function simpleGame(mode)
  return gameOn({ '....', 'RR.R', '....', 'BB.B' }, 'GRG', mode)
end

-- The same move, but the new gems match twice more.
local function cascadeGame(mode)
  return gameOn({ '....', 'RR.R', '....', 'BB.B' }, 'GGG' .. 'RRR' .. 'GRG', mode)
end

local function startMove(play)
  local a, b = play.board.tiles[2][4], play.board.tiles[2][3]
  play:swap(a, b)
  return a, b
end

local function selectAt(play, x, y)
  play:moveCursorTo(x - 1, y - 1)
  play:select()
end

-- A move

case('a new game is ready for input, on the board that it was given', function()
  local board = Board.fromRows { 'RRGB', 'GBRY', 'YGOP' }
  local play = PlayState { mode = 'zen', board = board }
  equal({ play.board, play.score, play.canInput }, { board, 0, true })
  equal({ play.boardHighlightX, play.boardHighlightY, play.highlightedTile }, { 0, 0 })
end)

case('the same seed gives the same deal, and another seed another', function()
  local function deal(seed)
    return table.concat(PlayState({ seed = seed }).board:toRows())
  end
  equal(deal(7), deal(7))
  assert(deal(7) ~= deal(8))
end)

case('an unknown mode lists the known ones', function()
  testing.fails("no mode named 'calm'; the choices are", function()
    PlayState { mode = 'calm' }
  end)
end)

case('a swap takes 0.1 s and a fall 0.25 s, with the data ahead of the pixels', function()
  local play = simpleGame()
  local above = play.board.tiles[1][1]
  local a, b = startMove(play)
  equal({ a.gridX, b.gridX, a.x, b.x, play.canInput }, { 3, 4, 96, 64, false })
  Timer.update(0.05)
  equal({ a.x, b.x, play.score }, { 80, 80, 0 })
  Timer.update(0.049)
  equal(play.score, 0)
  Timer.update(0.001)
  equal({ a.x, b.x, play.score, above.gridY, above.y }, { 64, 96, 150, 2, 0 })
  Timer.update(0.249)
  equal(play.canInput, false)
  Timer.update(0.001)
  equal({ above.y, play.canInput, play.movesMade }, { 32, true, 1 })
  equal(heard, { 'swap', 'wave 150', 'moveEnd', 'rest' })
end)

case('a swap with no match slides back, and is not counted', function()
  local play = simpleGame()
  local rows, a, b = play.board:toRows(), play.board.tiles[1][1], play.board.tiles[1][2]
  play:swap(a, b)
  Timer.update(0.1)
  equal({ a.x, b.x, play.canInput }, { 32, 0, false })
  Timer.update(0.099)
  equal(play.canInput, false)
  Timer.update(0.001)
  equal({ a.x, b.x, play.board:toRows() }, { 0, 32, rows })
  equal({ play.canInput, play.score, play.movesMade }, { true, 0, 0 })
  equal(heard, { 'swap', 'swapBack', 'rest' })
end)

case('a swap that slides back leaves even a dead board as it was', function()
  local play = testing.play { 'RGB', 'YOP', 'RGB' }
  testing.leavesNoTrace(play.board, function()
    play:swap(play.board.tiles[1][1], play.board.tiles[1][2])
    wait(play, 2)
  end)
  equal(play.canInput, true)
end)

case('swap does nothing unless the two are neighbours', function()
  local play = simpleGame()
  local tiles = play.board.tiles
  testing.leavesNoTrace(play.board, function()
    play:swap(tiles[2][4], tiles[2][2])
    play:swap(tiles[1][1], tiles[2][2])
    play:swap(tiles[1][1], tiles[1][1])
    wait(play, 0.5)
  end)
  equal({ heard, play.canInput }, { {}, true })
end)

case('input is locked in every frame from the swap until rest', function()
  local play, frames = cascadeGame(), 0
  startMove(play)
  while not play.canInput do
    testing.leavesNoTrace(play.board, function()
      play:swap(play.board.tiles[4][4], play.board.tiles[4][3])
      selectAt(play, 4, 4)
    end)
    equal(play.highlightedTile, nil)
    wait(play, 1 / 60)
    frames = frames + 1
  end
  equal({ frames, play.movesMade }, { 6 + 3 * 15, 1 })
end)

-- Scoring

case('each wave multiplies the points, and the next move starts at 1 again', function()
  local play = cascadeGame()
  testing.move(play, 4, 2, 3, 2)
  equal(heard, { 'swap', 'wave 150', 'wave 300', 'wave 450', 'moveEnd', 'rest' })
  equal(play.score, 900)
  play:swap(play.board.tiles[4][4], play.board.tiles[4][3])
  Timer.update(0.1)
  equal(play.score, 1050)
end)

case('each group of a cross scores, so the shared tile counts twice', function()
  local play = gameOn({ '..R.', 'RR.R', '..R.', '..R.' }, 'G')
  play:swap(play.board.tiles[1][3], play.board.tiles[2][3])
  Timer.update(0.1)
  equal(play.score, (4 + 3) * 50)
end)

case('tiles are scored while they are still on the board', function()
  local play = simpleGame()
  function play:pointsFor(tile)
    return self.board.tiles[tile.gridY][tile.gridX] == tile and 1 or 0
  end
  testing.move(play, 4, 2, 3, 2)
  equal(play.score, 3)
end)

case('rules are read where they are used, so an edit changes a game under way', function()
  local play = cascadeGame()
  testing.with(rules, { pointsPerTile = 7, waveBonus = 10, swapTime = 1, fallTime = 2 }, function()
    startMove(play)
    local scores = {}
    for second = 1, 5 do
      Timer.update(1)
      scores[second] = play.score / 21
    end
    equal(scores, { 1, 1, 1 + 11, 1 + 11, 1 + 11 + 21 })
  end)
end)

-- The cursor and the selection

case('the cursor counts from 0, and stays on the board', function()
  local play = gameOn({ '.....', '.....', '.....' }, 'R')
  play:moveCursorTo(9, 9)
  equal({ play.boardHighlightX, play.boardHighlightY }, { 4, 2 })
  play:moveCursorTo(-1, -1)
  equal({ play.boardHighlightX, play.boardHighlightY }, { 0, 0 })
end)

case('selecting a tile twice deselects it, in silence', function()
  local play = simpleGame()
  selectAt(play, 4, 2)
  equal(play.highlightedTile, play.board.tiles[2][4])
  selectAt(play, 4, 2)
  equal({ errorSounds, heard, play.highlightedTile }, { 0, { 'select' } })
end)

case('a second tile that is no neighbour sounds an error and clears the selection', function()
  for _, cell in ipairs { { 2, 2 }, { 3, 3 } } do
    local play = simpleGame()
    selectAt(play, 4, 2)
    selectAt(play, cell[1], cell[2])
    equal({ errorSounds, play.canInput, play.highlightedTile }, { 1, true })
  end
end)

case('a neighbour swaps', function()
  local play = simpleGame()
  selectAt(play, 4, 2)
  selectAt(play, 3, 2)
  equal({ play.canInput, play.highlightedTile }, { false })
  testing.finishMove(play)
  equal({ play.score, errorSounds }, { 150, 0 })
end)

-- Shuffles and deals

case('a cascade is cut short by a shuffle after 50 waves', function()
  local play = gameOn({ 'RR.R', '....', '....', 'BB.B' }, ('RRR'):rep(50))
  testing.move(play, 4, 1, 3, 1)
  equal({ unpack(heard, 51) }, { 'wave 7500', 'moveEnd', 'shuffle', 'rest' })
  equal(play.score, 150 * (50 * 51 / 2))
end)

case('a board with no move left reshuffles, unscored', function()
  local play = gameOn({ 'RR.R', '....', '....', '....' }, 'GBG')
  testing.move(play, 4, 1, 3, 1)
  equal(heard, { 'swap', 'wave 150', 'moveEnd', 'shuffle', 'rest' })
  equal(play.score, 150)
end)

case('settle clears standing matches, unscored', function()
  local play = gameOn({ 'RRR.', '....', 'BB.B' }, 'GRG')
  play:settle()
  testing.finishMove(play)
  equal({ heard, play.score }, { { 'settle', 'rest' }, 0 })
end)

case("a deal that can't succeed is a clear error", function()
  testing.with(rules, { matchLength = 9 }, function()
    testing.fails("can't deal a 8x8 board of 6 colours: no swap is ever a legal move", PlayState)
  end)
  local function everything(board)
    return { board:tilesIn() }
  end
  testing.with(Board, { calculateMatches = everything }, function()
    testing.fails('a match always remains', PlayState)
  end)
end)

case('so is a size or a number of colours that is out of range', function()
  for _, wrong in ipairs { { 'columns', 2 }, { 'rows', 33 }, { 'rows', 7.5 }, { 'colors', 9 } } do
    testing.with(rules, { [wrong[1]] = wrong[2] }, function()
      testing.fails('rules.' .. wrong[1] .. ' must be a whole number from 3 to', PlayState)
    end)
  end
end)

-- Timed mode

case('the clock starts at 60 s, and the game is lost when it runs out', function()
  local play = simpleGame('timed')
  play:update(59.5)
  equal({ play.timer, play.canInput, play.result }, { 0.5, true })
  play:update(1)
  equal({ play.timer, play.canInput, play.result, heard }, { 0, false, 'lost', { 'finish' } })
end)

case('the clock stops while the window has no focus, and moves go on', function()
  local play = simpleGame('timed')
  local function never()
    return false
  end
  testing.with(window, { hasFocus = never }, function()
    testing.move(play, 4, 2, 3, 2)
    play:update(100)
  end)
  equal({ play.score, play.timer }, { 150, 60 + rules.secondsPerMatch })
end)

case('reaching the goal starts the next level, with a full clock and a higher goal', function()
  local play = simpleGame('timed')
  play.score, play.timer = rules.firstGoal - 150, 5
  testing.move(play, 4, 2, 3, 2)
  equal({ play.level, math.ceil(play.timer) }, { 2, 60 })
  equal(heard, { 'swap', 'wave 150', 'moveEnd', 'levelUp', 'rest' })

  play.score = 2 * rules.firstGoal + rules.goalStep - 1
  play:settle()
  equal(play.level, 2)
  play.score = play.score + 1
  play:settle()
  equal(play.level, 3)
end)

case('a cascade that outlasts the clock finishes and counts', function()
  local play = cascadeGame('timed')
  play.timer = 0.05
  testing.move(play, 4, 2, 3, 2)
  equal({ play.score, play.timer, play.result }, { 900, 0, 'lost' })
end)

case('it can even win the level', function()
  local play = cascadeGame('timed')
  play.score, play.timer = rules.firstGoal - 900, 0.05
  testing.move(play, 4, 2, 3, 2)
  equal({ play.level, play.canInput, play.result }, { 2, true })
end)

case('Zen has no end', function()
  local play = simpleGame('zen')
  play:update(1e6)
  equal({ play.canInput, play.result }, { true })
end)

-- A mod's own kind of move

registry.actions:register('hammer', {
  perform = function(play, tile)
    local clearing = Clearing(play.board)
    clearing:hitAll { tile }
    play:clear(clearing)
  end,
})

case('an action is recorded by name and cells, and runs to rest like a swap', function()
  local play, recorded = simpleGame(), {}
  local function record(action, cells)
    table.insert(recorded, { action, cells })
  end
  testing.with(live, { beginMove = record }, function()
    play:perform('hammer', play.board.tiles[1][2])
    play:perform('hammer', play.board.tiles[1][3])
  end)
  testing.finishMove(play)
  equal(recorded, { { 'hammer', { { 2, 1 } } } }, 'the second came while input was locked')
  equal(heard, { 'wave 50', 'moveEnd', 'rest' })
end)

case('an unknown action or event lists the known ones', function()
  testing.fails("no action named 'axe'; the choices are swap, useBooster, hammer", function()
    simpleGame():perform('axe')
  end)
  testing.fails("no event named 'match'; the events are select, swap", function()
    events.on('match', print)
  end)
end)

case("a tile that a listener takes out of a wave's `removed` stays", function()
  local play, spared = simpleGame(), nil
  local function spare(_, clearing)
    spared = spared or table.remove(clearing.removed)
  end
  testing.with(play.mode, { wave = spare }, function()
    testing.move(play, 4, 2, 3, 2)
  end)
  equal(play.board.tiles[spared.gridY][spared.gridX], spared)
end)

case('a `settle` that just opens input ends a move in which nothing happened', function()
  registry.actions:register('pass', { perform = function() end })
  local play = simpleGame()
  function play.settle()
    play.canInput = true
  end
  testing.perform(play, 'pass')
  equal(heard, { 'rest' })
end)

case("what a listener lines up for a mod's own kind of wave scores", function()
  local play, ofWave = simpleGame(), Clearing.ofWave
  local corner = play.board.tiles[1][4]
  events.on('moveEnd', function()
    corner.isLit = true
  end)
  local function withLitTiles(board, swapped)
    local clearing = ofWave(board, swapped)
    if corner.isLit and board.tiles[1][4] == corner then
      clearing:hitAll { corner }
    end
    return clearing
  end
  testing.with(Clearing, { ofWave = withLitTiles }, function()
    testing.move(play, 4, 2, 3, 2)
  end)
  equal(heard, { 'swap', 'wave 150', 'moveEnd', 'wave 100', 'rest' })
end)
