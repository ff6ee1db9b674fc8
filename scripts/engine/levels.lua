-- What the game asks of a level: is it sound, how far along is it, how many stars.

local legend = require 'engine.legend'
local registry = require 'registry'
local ruleCheck = require 'engine.rulecheck'

local levels = {}

---@param level Level
---@return string?
local function goalProblem(level)
  if #level.goals == 0 then
    return "it needs a goal, such as goals = { { type = 'score', count = 3000 } }"
  end
  for number, goal in ipairs(level.goals) do
    if type(goal) ~= 'table' then
      return ("goal %d must be a table, such as { type = 'ice' }"):format(number)
    end
    local entry = registry.goals.entries[goal.type]
    local problem = not entry and registry.goals:unknown(goal.type)
      or entry.problem and entry.problem(goal, level)
    if problem then
      return ('goal %d: %s'):format(number, problem)
    end
  end
end

---@param level Level
---@return string?
local function figureProblem(level)
  local stars = level.stars or { 0, 0 }
  if level.moves < 1 or level.moves % 1 ~= 0 then
    return 'moves must be a whole number from 1, not ' .. level.moves
  elseif type(stars) ~= 'table' or type(stars[1]) ~= 'number' or type(stars[2]) ~= 'number' then
    return 'stars must be the scores for two and three stars, such as { 5000, 8000 }'
  elseif stars[1] > stars[2] then
    return 'three stars must take at least the score that two take'
  end
  local ranges = ruleCheck.ranges
  return ruleCheck.rangeProblem('the width', #legend.characters(level.layout[1]), ranges.side)
    or ruleCheck.rangeProblem('the height', #level.layout, ranges.side)
    or level.colors and ruleCheck.rangeProblem('colors', level.colors, ranges.colors)
end

---@param level Level
---@return string?
function levels.problemWith(level)
  return legend.problemWith(level.layout, level.legend)
    or figureProblem(level)
    or goalProblem(level)
    or nil
end

---@param number integer
---@return string?
function levels.numberProblem(number)
  local list = registry.levels.list
  if not list[number] then
    return ('there is no level %s; they go from 1 to %d'):format(number, #list)
  end
end

---@param number integer
---@return Level
function levels.numbered(number)
  return registry.levels.list[number] or error(levels.numberProblem(number), 0)
end

---@param name string
---@return string?
function levels.nameProblem(name)
  if not registry.levels.entries[name] then
    return ("there is no level named '%s'"):format(name)
  end
end

---@param name string
---@return integer
function levels.numberOf(name)
  return registry.levels:numberOf(name) or error(levels.nameProblem(name), 0)
end

---The name of the level that a game is on, if its mode has levels.
---@param play PlayState
---@return string?
function levels.nameIn(play)
  return play.mode.hasLevels and (play.stage or levels.numbered(play.level)).name or nil
end

---@param play PlayState
---@return integer
function levels.movesLeft(play)
  return math.max(0, play.stage.moves - play.movesMade)
end

---@param play PlayState
---@return boolean
function levels.goalsMet(play)
  for _, goal in ipairs(play.stage.goals) do
    if registry.goals:get(goal.type).left(goal, play) > 0 then
      return false
    end
  end
  return true
end

---The stars that a win with this score earns.
---@param level Level
---@param score number
---@return integer
function levels.starsFor(level, score)
  local stars = level.stars or { 0, 0 }
  return score >= stars[2] and 3 or score >= stars[1] and 2 or 1
end

return levels
