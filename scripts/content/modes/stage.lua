-- What the player is told of a game on a level, which is in `play.stage`.

local chapters = require 'engine.levels.chapters'
local countdown = require 'engine.countdown'
local layouts = require 'engine.legend.layouts'
local levelGoals = require 'engine.levels.goals'
local levels = require 'engine.levels'
local made = require 'engine.levels.made'
local rules = require 'rules'
local wording = require 'engine.wording'

local stage = {}

---@param play { stage: Level }
---@return string
function stage.shape(play)
  return ('%s %s'):format(layouts.describe(play.stage), play.stage.colors or rules.colors)
end

---The number or the name by which the player knows a game's level, if it has one.
---@param play PlayState
---@return string?
local function numberOf(play)
  local number = levels.listOf(play.mode) and chapters.shownNumber(play.mode, play.level)
    or made.nameOf(play.mode, play.level)
  return not play.__draft and number and tostring(number) or nil
end

---@param play PlayState
---@return PlaySummary
function stage.describePlay(play)
  local level, number = play.stage, numberOf(play)
  return {
    -- Translators: A game in which the author of a level tries it out.
    label = play.__draft and tr.context('heading', 'Test')
      or number and tr('Level %s', number)
      or tr(play.mode.title),
    title = wording.levelTitle(level),
    intro = wording.levelIntro(level),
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
      return { heading = tr("Time's up!"), image = 'assets/images/ui/clock.svg' }
    end
    local isSpent = play.result ~= 'stuck' and stage.describePlay(play).movesLeft == 0
    return { heading = isSpent and tr('Out of moves') or nil }
  end
  local number, bonus = numberOf(play), type(play.bonus) == 'number' and play.bonus or 0
  local summary = {
    -- Translators: The title of a level or of a mode.
    heading = not number and tr('%s complete!', stage.describePlay(play).label)
      or tr('Level %s complete!', number),
  }
  if bonus > 0 and play.stage.moves then
    -- Translators: It stands under the score, of which so many points are a bonus.
    summary.detail, summary.cheer =
      tr('with %s for spare moves', bonus), tr('Spare moves +%s', bonus)
  elseif bonus > 0 then
    summary.detail, summary.cheer = tr('with %s for spare time', bonus), tr('Spare time +%s', bonus)
  end
  return summary
end

return stage
