-- Levels mode. Its fields on the PlayState are `stage` (the Level), `collected` (gems by colour
-- name) and, after a win, `bonus` (the points for unused moves).

local Tile = require 'tile'
local blame = require 'engine.checks.blame'
local boosters = require 'engine.boosters'
local countdown = require 'engine.countdown'
local dealer = require 'engine.dealer'
local expect = require 'engine.checks.expect'
local lessons = require 'engine.levels.lessons'
local levelFaults = require 'engine.levels.faults'
local levelGoals = require 'engine.levels.goals'
local levels = require 'engine.levels'
local registry = require 'registry'
local rules = require 'rules'
local stage = require 'content.modes.stage'

local FEW_MOVES = 5

-- On a level with no move limit, so much time to spare counts as a move.
local SECONDS_IN_A_MOVE = 4

registry.levels.validate = levelFaults.problemWith

---@param play PlayState
---@return Level
local function levelFor(play)
  local pick = play.mode.pickLevel
  -- The editor gives a level in place of its number.
  if type(play.level) == 'table' then
    play.__draft, play.level = play.level, 1
  end
  if play.__draft then
    return play.__draft
  elseif play.mode.makeLevel and play.stage then
    return play.stage
  elseif not pick then
    return levels.numbered(play.level, play.mode)
  end
  local level = expect.table(pick(play), pick, 'a level')
  local problem = registry.levels:problemWith(level)
  if problem then
    blame(pick, 'made a bad level: ' .. problem)
  end
  return level
end

registry.modes:register('levels', {
  title = tr.mark('Levels'),
  help = tr('Meet the goals in a set number of moves.'),
  hasLevels = true,
  hasBoosters = true,
  canWin = true,
  hasClock = false, -- but for a level with `seconds`
  shape = stage.shape,
  describePlay = stage.describePlay,
  describeResult = stage.describeResult,

  start = function(play)
    play.stage = levelFor(play)
    play.collected, play.__elapsed, play.__addedMoves = {}, nil, nil
    play.score, play.movesMade = 0, 0
    boosters.forget(play)
  end,

  deal = function(play)
    if not play.stage then
      blame(play.mode.start, "picks no level: call registry.modes:get('levels').start(play)")
    end
    return lessons.deal(play, dealer.dealLevel)
  end,

  update = function(play, dt)
    -- The window is unfocused while someone edits, and that must not cost them time.
    if countdown.left(play) and window.hasFocus() then
      countdown.add(play, -dt)
    end
    if play.canInput and countdown.left(play) == 0 then
      play.mode.atRest(play)
    end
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
    if levelGoals.areMet(play) then
      local spare = play.stage.moves and levelGoals.movesLeft(play)
        or math.floor(countdown.left(play) / SECONDS_IN_A_MOVE)
      play.bonus = spare * rules.pointsPerSpareMove
      play.score = play.score + play.bonus
      play:finish('won')
    elseif levelGoals.movesLeft(play) == 0 or countdown.left(play) == 0 then
      play:finish('lost')
    end
  end,

  gauges = function(play)
    local gauges, limit = {}, levelGoals.moveLimit(play.stage)
    limit = limit and limit + (play.__addedMoves or 0)
    local moves, seconds = levelGoals.movesLeft(play), countdown.left(play)
    gauges[1] = limit
      -- Translators: A label over the number of moves that are left.
      and { label = tr('Moves'), value = moves, urgent = moves <= FEW_MOVES, moveLimit = limit }
    gauges[#gauges + 1] = seconds and countdown.gauge(seconds, play.stage.seconds)
    return gauges
  end,
})
