-- Plays one whole game with a bot, for `sim`, `tune`, the editor and the workbench. Private.

local PlayState = require 'playstate'
local events = require 'events'
local levels = require 'engine.levels'
local madeLevels = require 'engine.levels.made'
local modes = require 'engine.checks.modes'
local moves = require 'engine.search.moves'
local phases = require 'engine.move.phases'
local recording = require 'engine.move.recording'
local registry = require 'registry'

local simulate = {}

-- What a move costs a bot on the clock, beside its animation.
local THINKING_SECONDS = 1.5

local MAX_REFUSED_MOVES = 100

---@type PlayState?
local playing
local made, waves, reshuffles = 0, 0, 0
events.on('moved', function(play)
  made = made + (play == playing and 1 or 0)
end)
events.on('wave', function(play)
  waves = waves + (play == playing and play.wave > 1 and 1 or 0)
end)
events.on('shuffle', function(play)
  reshuffles = reshuffles + (play == playing and 1 or 0)
end)

---@param mode string
---@return boolean
function simulate.canWin(mode)
  return registry.modes:get(mode).canWin == true
end

---The titles of some of a mode's levels, by number. One that is still to be made goes by its name.
---@param mode string
---@param first integer
---@param last integer
---@return table<integer, string>
function simulate.levelTitles(mode, first, last)
  local entry, titles = registry.modes:get(mode), {}
  local list = (levels.listOf(entry) or {}).list or {}
  for number = first, madeLevels.isBy(entry) and last or math.min(last, #list) do
    titles[number] = list[number] and list[number].title or madeLevels.nameOf(entry, number)
  end
  return titles
end

---@param play PlayState
---@param bot fun(play: PlayState): any, any
---@param afterMove? fun(play: PlayState)
---@return boolean wasMade
local function takeTurn(play, bot, afterMove)
  local move = moves.requiredOf(bot, play)
  local madeBefore, action = made, registry.actions:get(move.action)
  if moves.isInMode(play.mode, move.action) and moves.judgingOf(action).mayTry(play, move) then
    phases.runUnwatched(play, play.perform, move.action, unpack(move))
  end
  local wasMade = made ~= madeBefore
  if afterMove then
    afterMove(play)
  end
  phases.runUnwatched(play, play.update, live.__playTime(THINKING_SECONDS))
  return wasMade
end

---@param bot fun(play: PlayState): any, any
---@param options PlayOptions
---@param maxMoves integer
---@param beforeMove fun(play: PlayState)
---@param afterMove? fun(play: PlayState)
---@return PlayState
---@return integer moves The bot's own.
---@return integer reshuffles
function simulate.play(bot, options, maxMoves, beforeMove, afterMove)
  Timer.clear()
  waves, reshuffles = 0, 0
  local play = PlayState(options)
  local count, refused = 0, 0
  playing = play
  while not play.result and count < maxMoves do
    beforeMove(play)
    local wasMade = takeTurn(play, bot, afterMove)
    count, refused = count + (wasMade and 1 or 0), wasMade and 0 or refused + 1
    if refused > MAX_REFUSED_MOVES then
      error(('the bot chose %d illegal moves in a row'):format(MAX_REFUSED_MOVES), 0)
    end
  end
  return play, count, reshuffles
end

---@param bot fun(play: PlayState): any, any
---@param mode string
---@param level? integer
---@param seed integer
---@param maxMoves integer
---@param renewTime fun() Tells the watchdog that the game is getting on.
---@param note? fun(outcome: Outcome) For a replay: is told of each rest, and of the end.
---@return boolean won
---@return number score
---@return integer moves The bot's own.
---@return integer movesLeft
---@return integer cascades Waves after the first of a move.
---@return integer reshuffles
---@return boolean canWin
function simulate.game(bot, mode, level, seed, maxMoves, renewTime, note)
  local options = { mode = mode, level = level, seed = seed }
  local afterMove = note and function(play)
    note(recording.outcomeOf(play))
  end
  local play, count = simulate.play(bot, options, maxMoves, renewTime, afterMove)
  if afterMove then
    afterMove(play)
  end
  local movesLeft = modes.describePlay(play).movesLeft or 0
  return play.result == 'won',
    play.score,
    count,
    movesLeft,
    waves,
    reshuffles,
    simulate.canWin(mode)
end

return simulate
