-- Modes that bring their own levels and behaviour.

local PlayState = require 'playstate'
local Player = require 'tools.player'
local registry = require 'registry'
local savedGame = require 'saves.game'
local testing = require 'tools.testing'

local equal = testing.equal

local function case(name, body)
  Player.forgetSaves()
  testing.case(name, body)
end

local function level(title, points)
  return {
    title = title,
    moves = 3,
    goals = { { type = 'score', count = points } },
    layout = { '.....', '.....', '.....', '.....', '.....' },
  }
end

-- The first has the name of one of the game's, whose stars it must not share.
local list = registry.newLevels()
list:register(registry.levels.list[1].name, level('Pond', 1))
list:register('lake', level('Lake', 999999))
registry.modes:register('waters', { title = 'Waters', basedOn = 'levels', levels = list })

registry.modes:register('errand', {
  title = 'Errand',
  basedOn = 'levels',
  pickLevel = function()
    return level('Errand ' .. math.random(1000000), 999999)
  end,
})

local function continued()
  local player = Player {}
  player:clickOn('Continue')
  player:finishMove()
  return player
end

case("a mode's own levels are played in order, and earn their own stars", function()
  local player = Player { seed = 1 }
  player:clickOn('Waters')
  player:sees('Pond')
  player:press('return')
  player:makeMove()
  player:wait(3)
  player:sees('Level 1 complete!')
  player:press('return')
  player:sees('Lake')
  player:wait(2.5)
  equal({ player:play().mode.name, player:play().level }, { 'waters', 2 })
  local stars = storage.get('levels')
  assert(next(stars) and not stars[registry.levels.list[1].name])
end)

case('a game on such a level continues on it', function()
  local player = Player { mode = 'waters', level = 2, seed = 1 }
  player:makeMove()
  player:frame()
  local play = continued():play()
  equal({ play.stage, play.board:toRows() }, { list:get('lake'), player:play().board:toRows() })
end)

case('a level from no list has its limit, and is saved with the game', function()
  local player = Player { mode = 'errand', seed = 1 }
  local title = player:play().stage.title
  player:makeMove()
  player:frame()
  player = continued()
  player:sees(title)
  player:makeMove()
  player:makeMove()
  equal(player:play().result, 'lost')
end)

case('a level from no list is checked like any other', function()
  registry.modes:register('broken', {
    title = 'Broken',
    basedOn = 'levels',
    pickLevel = function()
      return { title = 'No board', moves = 3, goals = {} }
    end,
  })
  testing.fails('layout', function()
    PlayState { mode = 'broken' }
  end)
end)

case('a mode that is based on Timed has its clock', function()
  registry.modes:register('rush', { title = 'Rush', basedOn = 'timed' })
  local player = Player { mode = 'rush', seed = 1 }
  player:makeMove()
  player:wait(5)
  assert(savedGame.read('rush').timer <= player:play().timer + 2)
end)

case('a mode words its own heading and result', function()
  registry.modes:register('quiz', {
    title = 'Quiz',
    describePlay = function()
      return { title = 'Question 7' }
    end,
    describeResult = function()
      return { heading = 'Wrong!', detail = 'It was the blue one' }
    end,
  })
  local player = Player { mode = 'quiz', seed = 1 }
  player:sees('Question 7')
  player:play():finish('lost')
  player:wait(3)
  player:sees('Wrong!')
  player:sees('It was the blue one')
end)
