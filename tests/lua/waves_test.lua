-- A wave that locks nothing, the game of a Clearing, a mode's own specials, and added moves.

local Board = require 'board'
local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local events = require 'events'
local modes = require 'engine.checks.modes'
local registry = require 'registry'
local rules = require 'rules'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local heard
events.on('wave', function(play, clearing, points)
  heard = { play.wave, play.canInput, clearing.play == play, points }
end)

case('`applyWave` scores, fires specials and emits, with input open and the gaps left', function()
  local play = testing.play({ 'RRRG ..-.', 'BYOP ....', 'YOPB ....' }, 'levels')
  local seconds = play:applyWave(Clearing.ofWave(play.board), 3)
  equal({ heard, play.wave, play:isAtRest() }, { { 3, true, true, 600 }, 0, true })
  equal(
    { play.board:toRows()[1], play.collected, seconds > 0 },
    { '....', { red = 3, green = 1 }, true }
  )
end)

case('every scored wave of a move goes through it', function()
  local play, count = PlayState { board = testing.scene { 'RR.R', '....', '....' } }, 0
  testing.refill(play.board, 'BBBRGB')
  function play.applyWave(...)
    count = count + 1
    return PlayState.applyWave(...)
  end
  testing.move(play, 4, 1, 3, 1)
  equal({ count, heard }, { 2, { 2, false, true, 300 } })
end)

case('a Clearing knows the game of its board, be that a copy or none', function()
  local play, other = PlayState { seed = 1 }, PlayState { seed = 2 }
  local trial = play:copy(1)
  for _, game in ipairs { play, other, trial } do
    assert(Clearing(game.board).play == game)
  end
  equal(Clearing(Board(3, 3)).play, nil)
end)

case("a mode's switch for specials counts before that of the rules, in that mode alone", function()
  registry.levels:register('armoury', {
    title = 'Armoury',
    moves = 5,
    goals = { { type = 'specials', count = 2 } },
    legend = { h = { variety = 'crate', holds = 'bomb' } },
    layout = { '*....', '.....', '.....', '....h' },
  })
  for _, own in ipairs { true, false } do
    registry.modes:register('own', { title = 'Own', basedOn = 'levels', specials = own })
    testing.with(rules, { specials = not own }, function()
      for mode, hasSpecials in pairs { own = own, levels = not own } do
        local play = PlayState { mode = mode, levelName = 'armoury', seed = 1 }
        local clearing, goal = Clearing(play.board), play.stage.goals[1]
        clearing:hitAll { play.board.tiles[4][5] }
        equal({
          play.board.tiles[1][1].variety == 'bomb',
          clearing.released[1] ~= nil,
          registry.goals:get('specials').left(goal, play) > 0,
          Clearing.ofWave(testing.play({ 'RRRR', 'BYOP', 'YOPB' }, mode).board).made[1] ~= nil,
        }, { hasSpecials, hasSpecials, hasSpecials, hasSpecials }, mode)
      end
    end)
  end
end)

case('added moves can be played, are saved, and are not in the next game', function()
  local player = testing.player { mode = 'levels', level = 30, seed = 1 }
  local limit = player:play().stage.moves
  equal({ player:play():addMoves(7), player:play():addMoves(-2) }, { 7, 5 })
  player:makeMove()
  player:restart()
  player:clickOn('Continue')
  local play = player:play()
  equal({ play.movesMade, modes.describePlay(play).movesLeft }, { 1, limit + 4 })
  play.movesMade = limit + 3
  player:makeMove()
  equal(play.result, nil)
  player:makeMove()
  player:wait(1.5)
  player:sees(('in %d moves'):format(limit + 5))
  equal(modes.describePlay(PlayState { mode = 'levels', level = 30 }).movesLeft, limit)
  testing.fails('play:addMoves(5)', function()
    play:addMoves('5')
  end)
end)
