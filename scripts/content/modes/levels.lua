-- Levels mode. Its fields on the PlayState are `stage` (the Level), `collected` (gems by colour
-- name) and, after a win, `bonus` (the points for unused moves).

local Tile = require 'tile'
local dealer = require 'engine.dealer'
local expect = require 'engine.expect'
local levels = require 'engine.levels'
local registry = require 'registry'
local rules = require 'rules'
local stage = require 'content.modes.stage'

local FEW_MOVES = 5

registry.levels.validate = levels.problemWith

---@param play PlayState
---@return Level
local function levelFor(play)
  local pick = play.mode.pickLevel
  if not pick then
    return levels.numbered(play.level, play.mode)
  end
  local level = expect.table(pick(play), pick, 'a level')
  local problem = registry.levels:problemWith(level)
  if problem then
    expect.blame(pick, 'made a bad level: ' .. problem)
  end
  return level
end

registry.modes:register('levels', {
  title = 'Levels',
  help = 'Meet the goals in a set number of moves.',
  hasLevels = true,
  canWin = true,
  describePlay = stage.describePlay,
  describeResult = stage.describeResult,

  start = function(play)
    play.stage = levelFor(play)
    play.collected = {}
    play.score, play.movesMade = 0, 0
  end,

  deal = function(play)
    if not play.stage then
      expect.blame(play.mode.start, "picks no level: call registry.modes:get('levels').start(play)")
    end
    return dealer.dealLevel(play.stage)
  end,

  shape = function(play)
    local shorthand = {}
    for character, symbols in pairs(play.stage.legend or {}) do
      shorthand[#shorthand + 1] = character .. '=' .. symbols
    end
    table.sort(shorthand)
    local layout = table.concat(play.stage.layout, '/')
    return ('%s %s %s'):format(
      layout,
      table.concat(shorthand, ' '),
      play.stage.colors or rules.colors
    )
  end,

  wave = function(play, clearing)
    for _, tile in ipairs(clearing.removed) do
      local color = Tile.COLOR_NAMES[tile.color]
      if color then
        play.collected[color] = (play.collected[color] or 0) + 1
      end
    end
  end,

  -- Judged only at rest, so the last move's cascade runs and counts.
  atRest = function(play)
    if levels.goalsMet(play) then
      play.bonus = levels.movesLeft(play) * rules.pointsPerSpareMove
      play.score = play.score + play.bonus
      play:finish('won')
    elseif levels.movesLeft(play) == 0 then
      play:finish('lost')
    end
  end,

  gauges = function(play)
    local left = levels.movesLeft(play)
    return {
      { label = 'Moves', value = left, urgent = left <= FEW_MOVES, moveLimit = play.stage.moves },
    }
  end,
})
