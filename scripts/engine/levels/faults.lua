-- What is wrong with a level, and what looks like a mistake in one. Private.

local bounds = require 'engine.checks.bounds'
local countdown = require 'engine.countdown'
local layoutFaults = require 'engine.legend.faults'
local legend = require 'engine.legend'
local registry = require 'registry'
local symbols = require 'engine.legend.symbols'
local values = require 'engine.legend.values'

local levelFaults = {}

---@param level Level
---@return string?
local function goalProblem(level)
  if #level.goals == 0 then
    return tr("it needs a goal, such as goals = { { type = 'score', count = 3000 } }")
  end
  for number, goal in ipairs(level.goals) do
    if type(goal) ~= 'table' then
      return ("goal %d must be a table, such as { type = 'ice' }"):format(number)
    end
    local entry = registry.goals.entries[goal.type]
    local problem = not entry and values.unknown(registry.goals, goal.type)
      or entry.problem and entry.problem(goal, level)
    if problem then
      -- The piece may be missing because a mod has taken its character.
      local clash = symbols.clashes()[1]
      -- Translators: The last %s is a warning about a mod's code, in English.
      return clash and tr('goal %d: %s. Note that %s', number, problem, clash)
        or tr('goal %d: %s', number, problem)
    end
  end
end

---@param level Level
---@return string?
local function limitProblem(level)
  local moves = level.moves
  if moves == nil and level.seconds ~= nil then
    return bounds.rangeProblem('seconds', level.seconds, countdown.RANGE)
  elseif moves == nil then
    return tr('`moves` must be a number, not nil: a level needs `moves`, `seconds` or both')
  elseif type(moves) ~= 'number' then
    return '`moves` must be a number, not ' .. type(moves)
  elseif moves < 1 or moves % 1 ~= 0 then
    return tr('moves must be a whole number from 1, not %s', tostring(moves))
  end
end

---@param level Level
---@return string?
local function figureProblem(level)
  local stars = level.stars or { 0, 0 }
  if type(stars) ~= 'table' or type(stars[1]) ~= 'number' or type(stars[2]) ~= 'number' then
    return 'stars must be the scores for two and three stars, such as { 5000, 8000 }'
  elseif stars[1] > stars[2] then
    return tr('three stars must take at least the score that two take')
  end
  local ranges = bounds.ranges
  -- Translators: Of a level. The subject of "%s must be a whole number from %s to %s, not %s".
  return bounds.rangeProblem(tr('the width'), #legend.characters(level.layout[1]), ranges.side)
    or bounds.rangeProblem(tr('the height'), #level.layout, ranges.side)
    or level.colors and bounds.rangeProblem('colors', level.colors, ranges.colors)
    or level.movesWithoutSpecials
      and bounds.rangeProblem('movesWithoutSpecials', level.movesWithoutSpecials, ranges.count)
end

---The levels that come from an unedited file of the game.
---@type table<Level, boolean?>
levelFaults.isAsShipped = setmetatable({}, { __mode = 'k' })

---This also fixes what the level's characters mean, so that no later mod changes that.
---@param level Level
---@return string? problem
---@return integer? row The row of the layout that it is in.
function levelFaults.problemWith(level)
  levelFaults.isAsShipped[level] = live.__isLoadingBuiltIn()
  local read, problem, row = legend.read(level.layout, level.legend, level)
  problem = problem or limitProblem(level) or figureProblem(level)
  -- A test looks over the shipped levels, so that no reload has to until one is edited.
  if read and not problem and not levelFaults.isAsShipped[level] then
    problem, row = layoutFaults.problemWith(level, read)
  end
  return problem or goalProblem(level) or nil, row
end

---What looks like a mistake in a registered level.
---@param level Level
---@return string[]
function levelFaults.doubtsAbout(level)
  local found = layoutFaults.doubtsAbout(level)
  if type(level.seconds) == 'number' and not countdown.limitOf(level) then
    table.insert(found, bounds.rangeProblem('seconds', level.seconds, countdown.RANGE))
  end
  if type(level.buried) == 'table' and rawget(level.buried, 'x') then
    table.insert(found, '`buried` must be a list, so it needs a second pair of braces')
  end
  return found
end

return levelFaults
