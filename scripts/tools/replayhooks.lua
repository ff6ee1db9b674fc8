-- What the host asks of the game for replays, and for the workbench's view of a move. It finds these
-- in hooks.lua. Private.

local Clearing = require 'engine.clearing'
local PlayScreen = require 'screens.play'
local dealer = require 'engine.dealer'
local form = require 'saves.form'
local lookahead = require 'engine.search.lookahead'
local moves = require 'engine.search.moves'
local rating = require 'engine.search.rating'
local recording = require 'engine.move.recording'
local search = require 'engine.search'

local hooks = {}

---@param game Game
---@return Outcome?
function hooks.outcome(game)
  local play = game:currentPlay()
  return play and recording.outcomeOf(play)
end

---Puts a game in the form of a save on screen, in the middle of a replay.
---@param game Game
---@param position table
---@return string? problem
function hooks.openPosition(game, position)
  position.cursor = { x = 1, y = 1 }
  local refusal = form.refusalOf(position)
  if refusal then
    return refusal.reason
  end
  Timer.__clearUnkept()
  local screen = PlayScreen(form.open(position))
  screen.keeper:noteDeal(screen.play)
  game.screen = screen
end

---Lets the time of one frame of a replay pass.
---@param game Game
---@param forTimers? number
---@param forPlay? number
function hooks.pass(game, forTimers, forPlay)
  local play = assert(game:currentPlay(), 'the game has left the board')
  if forTimers then
    Timer.update(forTimers)
  end
  if forPlay then
    play:update(forPlay)
  end
end

---Takes the place of `Game:update` while a replay is watched.
---@param game Game
---@param dt number
function hooks.watch(game, dt)
  local screen = assert(game:currentPlay() and game.screen) --[[@as PlayScreen]]
  screen:keepUp(game:updateView(dt))
  screen.opening:update(dt, screen.play)
end

---@param game Game
---@return integer?
function hooks.wave(game)
  local play = game:currentPlay()
  return play and play.wave
end

---@param game Game
---@param onWave fun(wave: StudiedWave, draw: fun())
---@param onLook fun()
function hooks.study(game, onWave, onLook)
  require('tools.study').begin(game, onWave, onLook)
end

---@param game Game
---@return table<string, string>
function hooks.facts(game)
  return require('tools.comparing').factsOf(assert(game:currentPlay()))
end

---@return table<string, string>
function hooks.rules()
  return require('tools.comparing').rules()
end

---@param game Game
---@param rule string
---@return string?
function hooks.whyIgnored(game, rule)
  local play = game:currentPlay()
  return play and require('tools.comparing').whyIgnored(play, rule)
end

---The text of a test of one move.
---@param ... any
---@return string
function hooks.testOf(...)
  return require 'tools.keeping'(...)
end

---The functions that only try things out. What is printed under them is folded away.
---@return table<function, boolean>
function hooks.searches()
  return {
    [Clearing.tilesDue] = true,
    [dealer.dealFor] = true,
    [dealer.shuffle] = true,
    [lookahead.run] = true,
    [moves.of] = true,
    [rating.each] = true,
    [search.start] = true,
    [search.trying] = true,
  }
end

return hooks
