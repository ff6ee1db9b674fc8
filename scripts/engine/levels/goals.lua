-- How far along a level is: its goals, its limits and its stars. Private.

local blame = require 'engine.checks.blame'
local countdown = require 'engine.countdown'
local expect = require 'engine.checks.expect'
local registry = require 'registry'
local rules = require 'rules'
local scaled = require 'engine.scaled'

local levelGoals = {}

---How much of a goal is still to do.
---@param goal LevelGoal
---@param play PlayState
---@return number
function levelGoals.left(goal, play)
  local left = registry.goals:get(goal.type).left
  return expect.number(left(goal, play), left)
end

---The cells that keep a game from being won.
---@param play PlayState
---@return Spot[]
function levelGoals.cellsLeft(play)
  local cells = {}
  for _, goal in ipairs(play.stage.goals) do
    local find = levelGoals.left(goal, play) > 0 and registry.goals:get(goal.type).cellsLeft
    local wanted = 'a list of cells, such as { { x = 1, y = 2 } }'
    for _, spot in ipairs(find and expect.table(find(goal, play), find, wanted) or {}) do
      if type(spot) ~= 'table' or type(spot.x) ~= 'number' or type(spot.y) ~= 'number' then
        blame(find --[[@as function]], 'gave a cell with no `x` and `y`')
      end
      cells[#cells + 1] = spot
    end
  end
  return cells
end

---A goal in words, such as 'Collect 12 red gems'.
---@param goal LevelGoal
---@param level Level
---@param left? integer What is still to do, once some of it is done.
---@return string
function levelGoals.describe(goal, level, left)
  local describe = registry.goals:get(goal.type).describe
  return expect.text(describe(goal, level, left), describe)
end

---What a player is shown of a goal.
---@param goal LevelGoal
---@param level Level
---@return { words: string, image: string, total: number }
function levelGoals.show(goal, level)
  local entry = registry.goals:get(goal.type)
  return {
    words = levelGoals.describe(goal, level),
    image = expect.text(entry.image(goal), entry.image),
    total = expect.number(entry.total(goal, level), entry.total),
  }
end

---A level's limit of moves under the rules in force, if it has one.
---@param level Level
---@return integer?
function levelGoals.moveLimit(level)
  local least = not rules.specials and level.movesWithoutSpecials
  return level.moves and least and math.max(level.moves, least) or level.moves
end

---Such as '15 moves'.
---@param level Level
---@return string
function levelGoals.describeLimits(level)
  local moves, seconds = levelGoals.moveLimit(level), countdown.limitOf(level)
  if moves and seconds then
    -- Translators: The second value is in seconds.
    return tr.plural('%s move, %s s', '%s moves, %s s', moves, seconds)
  end
  return moves and tr.plural('%s move', '%s moves', moves)
    or seconds and tr.plural('%s second', '%s seconds', seconds)
    or ''
end

---The moves that have been made, less those that the game has been given.
---@param play PlayState
---@return number
function levelGoals.movesSpent(play)
  return play.movesMade - (play.__addedMoves or 0)
end

---Infinite on a level that has only a clock.
---@param play PlayState
---@return number
function levelGoals.movesLeft(play)
  return math.max(0, (levelGoals.moveLimit(play.stage) or math.huge) - levelGoals.movesSpent(play))
end

---@param play PlayState
---@return boolean
function levelGoals.areMet(play)
  for _, goal in ipairs(play.stage.goals) do
    if levelGoals.left(goal, play) > 0 then
      return false
    end
  end
  return true
end

---The scores for two and three stars.
---@param level Level
---@return number[]
function levelGoals.starScores(level)
  local stars = level.stars or { 0, 0 }
  return { scaled(stars[1]), scaled(stars[2]) }
end

---A game's `mostStars`, if that is 1 or 2.
---@param play PlayState
---@return integer
function levelGoals.mostStarsIn(play)
  return (play.mostStars == 1 or play.mostStars == 2) and play.mostStars or 3
end

---The stars that a win with this score earns.
---@param level Level
---@param score number
---@param most? integer
---@return integer
function levelGoals.starsFor(level, score, most)
  local stars = levelGoals.starScores(level)
  return math.min(score >= stars[2] and 3 or score >= stars[1] and 2 or 1, most or 3)
end

return levelGoals
