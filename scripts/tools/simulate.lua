-- Plays one whole game with a bot, for `moonmatch sim` and the F1 panel. Private.

local PlayState = require 'playstate'
local events = require 'events'
local levels = require 'engine.levels'
local registry = require 'registry'

local simulate = {}

-- Long enough to end any of the built-in tweens in one update.
local STEP = 0.25
local MAX_STEPS = 4000

-- What a move costs a bot on the clock, beside its animation.
local THINKING_SECONDS = 1.5

local MAX_REFUSED_MOVES = 100

local waves, reshuffles = 0, 0
events.on('wave', function(play)
  waves = waves + (play.wave > 1 and 1 or 0)
end)
events.on('shuffle', function()
  reshuffles = reshuffles + 1
end)

---@param play PlayState
local function waitForRest(play)
  for _ = 1, MAX_STEPS do
    if play:isAtRest() then
      return
    end
    Timer.update(STEP)
    play:update(STEP)
  end
  error('the move never came to rest: nothing set canInput back to true', 0)
end

---The levels of a mode, by title. A mode without levels has none.
---@param mode string
---@return string[]
function simulate.levelTitles(mode)
  local titles = {}
  for number, level in ipairs(registry.modes:get(mode).hasLevels and registry.levels.list or {}) do
    titles[number] = level.title
  end
  return titles
end

---@param bot fun(play: PlayState): Tile?, Tile?
---@param mode string
---@param level? integer
---@param seed integer
---@param maxMoves integer
---@param renewTime fun() Tells the watchdog that the game is getting on.
---@return boolean won
---@return number score
---@return integer moves
---@return integer movesLeft
---@return integer cascades Waves after the first of a move.
---@return integer reshuffles
function simulate.game(bot, mode, level, seed, maxMoves, renewTime)
  Timer.clear()
  waves, reshuffles = 0, 0
  local play = PlayState { mode = mode, level = level, seed = seed }
  local refused = 0
  while not play.result and play.movesMade < maxMoves do
    renewTime()
    local a, b = bot(play)
    if type(a) ~= 'table' or type(b) ~= 'table' then
      error('a bot must return the two tiles to swap', 0)
    end
    local movesBefore = play.movesMade
    play:swap(a, b)
    waitForRest(play)
    play:update(THINKING_SECONDS)
    waitForRest(play)
    refused = play.movesMade == movesBefore and refused + 1 or 0
    if refused > MAX_REFUSED_MOVES then
      error(('the bot chose %d illegal moves in a row'):format(MAX_REFUSED_MOVES), 0)
    end
  end
  local movesLeft = play.stage and levels.movesLeft(play) or 0
  return play.result == 'won', play.score, play.movesMade, movesLeft, waves, reshuffles
end

return simulate
