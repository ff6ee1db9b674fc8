-- What the player is told of a game on a level, which is in `play.stage`.

local chapters = require 'engine.levels.chapters'
local countdown = require 'engine.countdown'
local layouts = require 'engine.legend.layouts'
local levelGoals = require 'engine.levels.goals'
local levels = require 'engine.levels'
local rules = require 'rules'
local wording = require 'engine.wording'

local stage = {}

---@param play { stage: Level }
---@return string
function stage.shape(play)
  return ('%s %s'):format(layouts.describe(play.stage), play.stage.colors or rules.colors)
end

---@param play PlayState
---@return PlaySummary
function stage.describePlay(play)
  local level = play.stage
  return {
    label = play.__draft and 'Test'
      or levels.listOf(play.mode) and 'Level ' .. chapters.shownNumber(play.mode, play.level)
      or play.mode.makeLevel and 'Level ' .. (level.name or play.level)
      or play.mode.title,
    title = level.title,
    intro = level.intro,
    level = level,
    record = levels.recordName(level, play.mode),
    movesLeft = level.moves and levelGoals.movesLeft(play),
  }
end

---@param play PlayState
---@return ResultSummary
function stage.describeResult(play)
  if play.result ~= 'won' then
    if play.result == 'lost' and countdown.left(play) == 0 then
      return { heading = "Time's up!", image = 'assets/images/ui/clock.svg' }
    end
    local isSpent = play.result ~= 'stuck' and stage.describePlay(play).movesLeft == 0
    return { heading = isSpent and 'Out of moves' or nil }
  end
  local bonus = type(play.bonus) == 'number' and play.bonus > 0 and wording.number(play.bonus)
    or nil
  local spare = play.stage.moves and 'moves' or 'time'
  return {
    heading = stage.describePlay(play).label .. ' complete!',
    detail = bonus and ('with %s for spare %s'):format(bonus, spare),
    cheer = bonus and ('Spare %s +%s'):format(spare, bonus),
  }
end

return stage
