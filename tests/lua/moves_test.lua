-- The course of a move, whoever drives it.

local Board = require 'board'
local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local cycle = require 'engine.cycle'
local events = require 'events'
local motion = require 'engine.motion'
local registry = require 'registry'
local testing = require 'tools.testing'

local equal = testing.equal

-- Listeners can't be removed, so each case puts its own in these tables.
local heard, listeners = {}, {}
for _, name in ipairs { 'wave', 'settle', 'moveEnd', 'shuffle', 'opponent', 'rest', 'finish' } do
  events.on(name, function(...)
    table.insert(heard, name)
    return listeners[name] and listeners[name](...)
  end)
end

local function case(name, body)
  heard, listeners = {}, {}
  testing.case(name, body)
end

local function timesHeard(name)
  return select(2, table.concat(heard, ' '):gsub(name, ''))
end

---Moving the red at 3, 2 up matches. The greens can match too, so the board stays alive.
local function newGame(mode)
  local play = testing.play({ 'RRGB', 'GBRY', 'YOGO', 'GGBP' }, mode)
  testing.refill(play.board, 'CWCWCWCWCWCW')
  return play
end

local function paintTopRow(play)
  play.board.tiles[1][3].color = 1
end

---Makes a move of an action that has only this `perform`.
local function start(play, perform, ...)
  registry.actions:register('own', { perform = perform, moves = error })
  play:perform('own', ...)
end

local function smash(play, tile)
  local clearing = Clearing(play.board)
  clearing:hitAll { tile }
  play:clear(clearing)
end

local DRIVERS = {
  ['is instant'] = paintTopRow,
  ['moves tiles in the data alone'] = function(play)
    cycle(play.board, play.board:tilesIn(3, 1, 3, 2))
  end,
  ['changes the board after a delay'] = function(play)
    Timer.after(0.2, function()
      Timer.after(0.2, function()
        paintTopRow(play)
      end)
    end)
  end,
  ['returns a long timer'] = function(play)
    return Timer.after(10, function()
      paintTopRow(play)
    end)
  end,
  ['locks input and opens it again'] = function(play)
    play.canInput = false
    Timer.after(5, function()
      paintTopRow(play)
      play.canInput = true
    end)
  end,
  ['starts the cascade itself'] = function(play)
    play.canInput = false
    paintTopRow(play)
    Timer.after(0.2, function()
      play:calculateMatches()
    end)
  end,
  ['is built on another action'] = function(play)
    registry.actions:register('idle', { perform = function() end })
    play:perform('idle')
    paintTopRow(play)
    play:calculateMatches()
  end,
  ['starts a timer that starts itself again'] = function(play)
    local function again()
      Timer.after(1, again)
    end
    again()
    paintTopRow(play)
  end,
  ['returns the long timer of another action'] = function(play)
    registry.actions:register('slow', {
      perform = function()
        return Timer.after(5, function()
          paintTopRow(play)
        end)
      end,
    })
    return play:perform('slow')
  end,
  ['settles the board before its timer is due'] = function(play)
    play:settle()
    Timer.after(1, function()
      paintTopRow(play)
    end)
  end,
  ['removes every timer'] = function(play)
    Timer.clear()
    paintTopRow(play)
  end,
  ['moves tiles in the data, and starts the cascade'] = function(play)
    cycle(play.board, play.board:tilesIn(3, 1, 3, 2))
    play:calculateMatches()
  end,
  ['is built on a swap'] = function(play)
    play:swap(play.board.tiles[2][3], play.board.tiles[1][3])
  end,
}

for way, perform in pairs(DRIVERS) do
  case('an action that ' .. way .. ' comes to one rest, with its match scored', function()
    local play = newGame()
    start(play, perform)
    equal(play.canInput, false)
    testing.finishMove(play)
    testing.wait(play, 12)
    equal({ heard, play.score, play.wave }, { { 'wave', 'moveEnd', 'rest' }, 150, 0 })
  end)
end

for _, delay in ipairs { 0.1, 1.5 } do
  case('an action that clears again after ' .. delay .. ' s ends once', function()
    local play = newGame()
    start(play, function()
      smash(play, play.board.tiles[1][1])
      Timer.after(delay, function()
        smash(play, play.board.tiles[1][4])
      end)
    end)
    testing.finishMove(play)
    testing.wait(play, 5)
    equal(heard, { 'wave', 'wave', 'moveEnd', 'rest' })
  end)
end

case('a gap that an action or a listener leaves is filled', function()
  local play = newGame()
  function listeners.moveEnd()
    play.board.tiles[1][1] = nil
  end
  start(play, function()
    play.board.tiles[1][4] = nil
  end)
  testing.finishMove(play)
  equal({ play.board:toRows()[1], heard }, { 'WRGC', { 'moveEnd', 'rest' } })
end)

case('a timer that opens input while tiles fall does not end the move', function()
  local play = newGame()
  Timer.after(0.2, function()
    play.canInput = true
  end)
  testing.move(play, 3, 2, 3, 1)
  testing.wait(play, 5)
  equal(heard, { 'wave', 'moveEnd', 'rest' })
end)

case('an action with no `moves` that clears and costs nothing has no moveEnd', function()
  local play = newGame()
  registry.actions:register('idle', { perform = function() end })
  testing.perform(play, 'idle')
  equal(heard, { 'rest' })
end)

case('a listener may make an instant move at each rest', function()
  local play, made = newGame(), 0
  function listeners.rest()
    start(play, function()
      made = made + 1
    end)
  end
  testing.move(play, 3, 2, 3, 1)
  equal({ made, play.canInput }, { 1, true })
end)

case('a listener may take a result back', function()
  local play = newGame('levels')
  play.movesMade = play.stage.moves - 1
  function listeners.finish()
    play.result, play.movesMade = nil, 0
  end
  testing.move(play, 3, 2, 3, 1)
  equal({ heard, play.canInput }, { { 'wave', 'moveEnd', 'finish', 'rest' }, true })
end)

case('a moveEnd listener that shuffles robs no later one of its turn', function()
  local play, later = newGame(), 0
  listeners.moveEnd = PlayState.shuffle
  events.on('moveEnd', function(ended)
    later = later + (ended == play and 1 or 0)
  end)
  testing.move(play, 3, 2, 3, 1)
  equal({ later, timesHeard('moveEnd'), timesHeard('rest') }, { 1, 1, 1 })
end)

case("a board's own row can be cycled", function()
  local board = testing.board { 'RGB', 'YOP', 'CWR' }
  cycle(board, board.tiles[1])
  equal(board:toRows(), { 'BRG', 'YOP', 'CWR' })
end)

case('an action that swaps and then clears ends once', function()
  local play = newGame()
  start(play, function()
    play:swap(play.board.tiles[2][3], play.board.tiles[1][3])
    Timer.after(1.5, function()
      smash(play, play.board.tiles[1][4])
    end)
  end)
  testing.wait(play, 5)
  equal(heard, { 'wave', 'wave', 'moveEnd', 'rest' })
end)

case('an action sees the selection before it is dropped', function()
  local play, seen = newGame(), nil
  play:select()
  start(play, function()
    seen = play.highlightedTile
  end)
  equal({ seen, play.highlightedTile }, { play.board.tiles[1][1], nil })
end)

case('a swap that a mod slides back by itself is no move', function()
  local play = newGame()
  function play:swap()
    self.canInput = false
    Timer.after(0.1, function()
      self.canInput = true
    end)
  end
  testing.perform(play, 'swap', play.board.tiles[1][4], play.board.tiles[2][4])
  equal(heard, { 'rest' })
end)

case('a result is announced though its driver stops, and timers do not', function()
  local play = newGame()
  local function again()
    Timer.after(0.5, again)
  end
  again()
  function play:awaitMove()
    self:finish('lost')
  end
  testing.move(play, 3, 2, 3, 1)
  equal(timesHeard('finish'), 1)
end)

case('a mode may remove every timer as it ends the game', function()
  registry.modes:register('abrupt', {
    title = '',
    atRest = function(play)
      play:finish('won')
      Timer.clear()
    end,
  })
  testing.move(newGame('abrupt'), 3, 2, 3, 1)
  equal(timesHeard('finish'), 1)
end)

case('a cascade that a mod stops gets no more waves from an idle listener', function()
  local play = newGame()
  testing.refill(play.board, 'CCCWPW')
  function play:calculateMatches()
    if self.wave == 0 then
      return PlayState.calculateMatches(self)
    end
    self.canInput = true
  end
  testing.move(play, 3, 2, 3, 1)
  equal({ heard, play.score }, { { 'wave', 'moveEnd', 'settle', 'rest' }, 150 })
end)

case('what a listener lines up is cleared by `calculateMatches`', function()
  local play, calls = newGame(), {}
  listeners.moveEnd = paintTopRow
  function play:calculateMatches()
    calls[#calls + 1] = self.score
    PlayState.calculateMatches(self)
  end
  start(play, function() end)
  testing.finishMove(play)
  equal(calls, { 0, 0, 150 })
end)

case('a long timer runs beside the game', function()
  local play = newGame()
  start(play, function()
    play.hasPower = true
    Timer.after(10, function()
      play.hasPower = false
    end)
  end)
  equal({ play.canInput, play.hasPower }, { true, true })
end)

case('an action that turns its move down, or does not allow it, changes nothing', function()
  local play = newGame()
  start(play, function()
    return false
  end)
  registry.actions:register('never', { perform = paintTopRow, allows = function() end })
  play:perform('never')
  equal({ play.canInput, timesHeard('moveEnd'), play.board:toRows()[1] }, { true, 0, 'RRGB' })
end)

case('no move starts during another', function()
  local play = newGame()
  play:swap(play.board.tiles[2][3], play.board.tiles[1][3])
  start(play, function()
    error('it was made')
  end)
  testing.finishMove(play)
  equal(timesHeard('rest'), 1)
end)

case('a gem that is cleared does not stay selected', function()
  local play = newGame()
  play:select()
  start(play, smash, assert(play.highlightedTile))
  testing.finishMove(play)
  equal(play.highlightedTile, nil)
end)

case('arguments are tiles or plain data', function()
  local play, given = newGame(), nil
  local data = { 'fireball', 2, false, { at = play.board.tiles[1][1] } }
  start(play, function(_, ...)
    given = { ... }
  end, unpack(data))
  equal(given, data)

  local loop = {}
  loop.loop = loop
  for _, bad in ipairs { print, { print }, play.board, loop, { [data[4].at] = 1 } } do
    testing.fails("the arguments of 'own' must be tiles or plain data", function()
      start(play, paintTopRow, bad)
    end)
    equal({ play.canInput, play.board:toRows()[1] }, { true, 'RRGB' })
  end
end)

for _, moment in ipairs { 'wave', 'moveEnd' } do
  case('a game that is finished at ' .. moment .. ' ends once, on a still board', function()
    local play, announced = newGame('levels'), {}
    play.score = 100000
    listeners[moment] = function()
      play:finish('lost')
    end
    function listeners.finish(_, result)
      table.insert(announced, { result, #play.board:tilesIn(), #motion.strays(play.board) })
    end
    testing.move(play, 3, 2, 3, 1)
    testing.wait(play, 5)
    equal({ announced, play.canInput, timesHeard('rest') }, { { { 'lost', 16, 0 } }, false, 0 })
  end)
end

case('a game is not at rest while tiles fall, though it has a result', function()
  local play = newGame()
  start(play, smash, play.board.tiles[4][4])
  play:finish('won')
  equal({ play.result, play:isAtRest(), timesHeard('finish') }, { 'won', false, 0 })
  testing.finishMove(play)
  equal(timesHeard('finish'), 1)
end)

---The bottom row is green, with a chained gem, a row special and ice in it.
local function lineUpBottomRow(play)
  local row = play.board.tiles[4]
  row[3].color, row[1].cover, row[2].variety = 3, 'chain', 'row'
  play.board.cells[4][3].floor = 'ice'
  return row[1], row[4]
end

local function expectProperClearing(play, chained, inBlast)
  local function isOnBoard(tile)
    return play.board:tileAt(tile.gridX, tile.gridY) == tile
  end
  equal({ chained.cover, isOnBoard(chained) }, { nil, true }, 'the chain takes the hit')
  equal(play.board.cells[4][3].floor, nil, 'the ice')
  equal(isOnBoard(inBlast), false, 'the special fires')
end

case('what moveEnd lines up scores, and clears like any match', function()
  local play, chained, inBlast = newGame(), nil, nil
  function listeners.moveEnd()
    chained, inBlast = lineUpBottomRow(play)
  end
  start(play, function() end)
  testing.finishMove(play)
  expectProperClearing(play, chained, inBlast)
  assert(play.score >= 150)
  equal({ timesHeard('moveEnd'), timesHeard('settle') }, { 1, 0 })
end)

case('after an edit it clears in the same way, but scores nothing', function()
  local play = newGame()
  local chained, inBlast = lineUpBottomRow(play)
  play:settle(true)
  testing.finishMove(play)
  expectProperClearing(play, chained, inBlast)
  equal({ play.score, timesHeard('wave') }, { 0, 0 })
end)

case('play waits for a moveEnd listener that animates', function()
  local play = newGame()
  function listeners.moveEnd()
    return Timer.after(1, function()
      paintTopRow(play)
    end)
  end
  start(play, function() end)
  testing.wait(play, 0.9)
  equal({ play.canInput, play.score }, { false, 0 })
  testing.finishMove(play)
  equal(heard, { 'moveEnd', 'wave', 'rest' })
end)

case('a moveEnd listener may clear tiles', function()
  local play = newGame()
  function listeners.moveEnd()
    smash(play, play.board.tiles[1][4])
  end
  start(play, function() end)
  testing.finishMove(play)
  equal({ heard, play.score }, { { 'moveEnd', 'wave', 'rest' }, 50 })
end)

registry.actions:register('pass', {
  gesture = 'button',
  moves = function()
    return { {} }
  end,
  perform = function(play)
    play.movesMade, play.passes = play.movesMade + 1, (play.passes or 0) + 1
  end,
})

local function against(opponent)
  registry.modes:register('against', { title = '', actions = { 'pass' }, opponent = opponent })
  return newGame('against')
end

case("an opponent's moves are part of the player's", function()
  local play = against(function(play)
    return play.passes < 3 and { action = 'pass' } or nil
  end)
  testing.perform(play, 'pass')
  equal({ play.passes, play.movesMade }, { 3, 1 })
  equal(heard, { 'moveEnd', 'opponent', 'moveEnd', 'opponent', 'moveEnd', 'rest' })
end)

case('an opponent is asked again if the board changes before it moves', function()
  local play = against(function(play)
    return play.passes < 2 and { action = 'pass' } or nil
  end)
  function listeners.opponent()
    listeners.opponent = nil
    smash(play, play.board.tiles[1][4])
  end
  testing.perform(play, 'pass')
  testing.wait(play, 5)
  equal({ play.passes, play.movesMade, timesHeard('rest') }, { 2, 1, 1 })
end)

case('an opponent answers neither an edit nor a swap that slid back', function()
  local play = against(function()
    error('it was asked')
  end)
  play:settle(true)
  testing.move(play, 4, 1, 4, 2)
  equal(timesHeard('rest'), 2)
end)

case('an opponent that never stops, or breaks the rules, is an error', function()
  testing.fails('made 100 moves in a row', function()
    testing.perform(
      against(function()
        return { action = 'pass' }
      end),
      'pass'
    )
  end)
  Timer.clear()
  testing.fails('chose a move that is not legal', function()
    testing.perform(
      against(function(play)
        return play.board.tiles[1][4], play.board.tiles[2][4]
      end),
      'pass'
    )
  end)
end)

case('while a choice has moves, nothing else is legal', function()
  registry.actions:register('pick', {
    gesture = 'choice',
    moves = function(_, play)
      return play.picked and {} or { { 'left' }, { 'right' } }
    end,
    worth = function(_, side)
      return #side
    end,
    perform = function(play, side)
      play.picked = side
    end,
  })
  registry.modes:register('picky', { title = '', actions = { 'swap', 'pass', 'pick' } })
  local play = newGame('picky')
  equal(play:findMoves(), { { action = 'pick', 'left' }, { action = 'pick', 'right' } })
  equal(play:hint(), { action = 'pick', 'right' })
  testing.perform(play, 'pass')
  testing.move(play, 3, 2, 3, 1)
  equal(play.movesMade, 0)
  testing.perform(play, 'pick', 'left')
  equal(#play:findMoves(), #play.board:findMoves() + 1)
end)

case("an opponent waits for the player's choice", function()
  local asked = 0
  local play = against(function()
    asked = asked + 1
  end)
  play.mode.actions, play.picked = { 'swap', 'pick' }, true
  function listeners.wave()
    play.picked = nil
  end
  testing.move(play, 3, 2, 3, 1)
  equal(asked, 0)
  testing.perform(play, 'pick', 'left')
  equal(asked, 1)
end)

registry.actions:register('pop', {
  gesture = 'tap',
  -- Only a red in the corner can go.
  moves = function(board)
    return board.tiles[1][1].color == 1 and { { board.tiles[1][1] } } or {}
  end,
  perform = smash,
})
registry.modes:register('pops', { title = '', actions = { 'pop', 'pass' }, matches = false })

case("deals and dead boards follow the mode's moves, and a button keeps no board alive", function()
  for seed = 1, 10 do
    equal(PlayState({ mode = 'pops', seed = seed }).board.tiles[1][1].color, 1)
  end
  local play = newGame('pops')
  testing.perform(play, 'pop', play.board.tiles[1][1])
  equal({ timesHeard('shuffle'), play.board.tiles[1][1].color }, { 1, 1 })
end)

case('where matches may stand, they neither score nor settle', function()
  local play = testing.play({ 'RRR', 'GGG', 'BBB' }, 'pops')
  testing.perform(play, 'pass')
  equal({ play.board:toRows(), play.score }, { { 'RRR', 'GGG', 'BBB' }, 0 })
end)

case('one game does not change the gems of another', function()
  local function boardAfterMoves(meanwhile)
    local play = PlayState { seed = 4 }
    for _ = 1, 3 do
      meanwhile()
      testing.perform(play, 'swap', unpack(play:findMoves()[1]))
    end
    return play.board:toRows()
  end
  local disturbed = boardAfterMoves(function()
    local other = PlayState { seed = 9 }
    testing.perform(other, 'swap', unpack(other:hint()))
  end)
  equal(disturbed, boardAfterMoves(function() end))
end)

case('the search follows areNeighbours', function()
  local function isDiagonal(_, a, b)
    return math.abs(a.gridX - b.gridX) == 1 and math.abs(a.gridY - b.gridY) == 1
  end
  local function isKnightsMove(_, a, b)
    return math.abs((a.gridX - b.gridX) * (a.gridY - b.gridY)) == 2
  end
  local function areBothRedOrGreen(_, a, b)
    return a.color + b.color == 4 and a ~= b and a.color ~= 2
  end
  for rule, expected in pairs {
    [isDiagonal] = { '3,1 4,2' },
    [isKnightsMove] = { '3,1 4,3' },
    [areBothRedOrGreen] = { '3,1 4,2', '3,1 4,3' },
  } do
    testing.with(Board, { areNeighbours = rule }, function()
      local board = testing.board { 'RRGB', 'BYOR', 'OPCR' }
      equal(testing.cells(board:findMoves()), expected)
    end)
  end
end)

case('the search follows an areNeighbours that changes its mind', function()
  local reach = 1
  local function isInReach(_, a, b)
    return math.abs(a.gridX - b.gridX) + math.abs(a.gridY - b.gridY) <= reach
  end
  testing.with(Board, { areNeighbours = isInReach }, function()
    local board = testing.board { 'RRGB', 'BYOR', 'OPCW' }
    equal(board:findMoves(), {})
    reach = 2
    equal(testing.cells(board:findMoves()), { '3,1 4,2' })
  end)
end)

case("a combo of two 'gem's makes every swap legal", function()
  registry.combos:register('any', { first = 'gem', second = 'gem', fire = function() end })
  equal(#testing.scene({ '...', '...', '...' }):findMoves(), 12)
end)
