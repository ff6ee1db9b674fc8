-- What the game asks of a level: is it sound, how far along is it, how many stars.

local Catalog = require 'engine.catalog'
local bounds = require 'engine.bounds'
local countdown = require 'engine.countdown'
local expect = require 'engine.expect'
local legend = require 'engine.legend'
local registry = require 'registry'
local survey = require 'engine.survey'
local symbols = require 'engine.symbols'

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
      -- The piece may be missing because a mod has taken its character.
      local clash = symbols.clashes()[1]
      return ('goal %d: %s%s'):format(number, problem, clash and '. Note that ' .. clash or '')
    end
  end
end

---@param level Level
---@return string?
local function limitProblem(level)
  local moves = level.moves
  if moves == nil and level.seconds ~= nil then
    return bounds.rangeProblem('seconds', level.seconds, countdown.RANGE)
  elseif type(moves) ~= 'number' then
    local advice = moves == nil and ': a level needs `moves`, `seconds` or both' or ''
    return ('`moves` must be a number, not %s%s'):format(type(moves), advice)
  elseif moves < 1 or moves % 1 ~= 0 then
    return 'moves must be a whole number from 1, not ' .. moves
  end
end

---@param level Level
---@return string?
local function figureProblem(level)
  local stars = level.stars or { 0, 0 }
  if type(stars) ~= 'table' or type(stars[1]) ~= 'number' or type(stars[2]) ~= 'number' then
    return 'stars must be the scores for two and three stars, such as { 5000, 8000 }'
  elseif stars[1] > stars[2] then
    return 'three stars must take at least the score that two take'
  end
  local ranges = bounds.ranges
  return bounds.rangeProblem('the width', #legend.characters(level.layout[1]), ranges.side)
    or bounds.rangeProblem('the height', #level.layout, ranges.side)
    or level.colors and bounds.rangeProblem('colors', level.colors, ranges.colors)
end

---From this call on, the level's characters keep their meanings.
---@param level Level
---@return string? problem
---@return integer? row The row of the layout that it is in.
function levels.problemWith(level)
  local read, problem, row = legend.read(level.layout, level.legend, level)
  problem = problem or limitProblem(level) or figureProblem(level)
  if read and not problem then
    problem, row = survey.problemWith(level, read)
  end
  return problem or goalProblem(level) or nil, row
end

---What looks like a mistake in a registered level.
---@param level Level
---@return string[]
function levels.doubtsAbout(level)
  local found = survey.doubtsAbout(level)
  if type(level.seconds) == 'number' and not countdown.limitOf(level) then
    table.insert(found, bounds.rangeProblem('seconds', level.seconds, countdown.RANGE))
  end
  if type(level.buried) == 'table' and rawget(level.buried, 'x') then
    table.insert(found, '`buried` must be a list, so it needs a second pair of braces')
  end
  return found
end

---The levels that a mode is played on, or nil if it has no list. The default is the game's own.
---@param mode? Mode
---@return LevelCatalog?
function levels.listOf(mode)
  if mode and getmetatable(mode.levels) == Catalog then
    return mode.levels or nil
  end
  return (not mode or mode.hasLevels) and registry.levels or nil
end

---@param mode? Mode
---@return LevelCatalog
local function catalogOf(mode)
  return levels.listOf(mode) or registry.levels
end

---@param number integer
---@param mode? Mode
---@return string?
function levels.numberProblem(number, mode)
  local list = catalogOf(mode).list
  if not list[number] then
    return ('there is no level %s; they go from 1 to %d'):format(number, #list)
  end
end

---@param number integer
---@param mode? Mode
---@return Level
function levels.numbered(number, mode)
  return catalogOf(mode).list[number] or error(levels.numberProblem(number, mode), 0)
end

---@param name string
---@param mode? Mode
---@return string?
function levels.nameProblem(name, mode)
  if not catalogOf(mode).entries[name] then
    return ("there is no level named '%s'"):format(name)
  end
end

---@param name string
---@param mode? Mode
---@return integer
function levels.numberOf(name, mode)
  return catalogOf(mode):numberOf(name) or error(levels.nameProblem(name, mode), 0)
end

---The name of the level that a game is on, if its mode has a list.
---@param play PlayState
---@return string?
function levels.nameIn(play)
  return levels.listOf(play.mode) and (play.stage or levels.numbered(play.level, play.mode)).name
end

---Whether a game is on a level of its mode's list, just as the list has it.
---@param play PlayState
---@return boolean
function levels.isOnListedLevel(play)
  local catalog = levels.listOf(play.mode)
  return catalog ~= nil and play.stage == catalog.list[play.level]
end

---The name under which a level's stars are saved. Each list has its own.
---@param level Level
---@param mode? Mode
---@return string?
function levels.recordName(level, mode)
  local prefix = catalogOf(mode).__recordPrefix
  return level.name and (prefix or '') .. level.name
end

---How much of a goal is still to do.
---@param goal LevelGoal
---@param play PlayState
---@return number
function levels.left(goal, play)
  local left = registry.goals:get(goal.type).left
  return expect.number(left(goal, play), left)
end

---The cells that keep a game from being won.
---@param play PlayState
---@return Spot[]
function levels.cellsLeft(play)
  local cells = {}
  for _, goal in ipairs(play.stage.goals) do
    local find = levels.left(goal, play) > 0 and registry.goals:get(goal.type).cellsLeft
    local wanted = 'a list of cells, such as { { x = 1, y = 2 } }'
    for _, spot in ipairs(find and expect.table(find(goal, play), find, wanted) or {}) do
      if type(spot) ~= 'table' or type(spot.x) ~= 'number' or type(spot.y) ~= 'number' then
        expect.blame(find --[[@as function]], 'gave a cell with no `x` and `y`')
      end
      cells[#cells + 1] = spot
    end
  end
  return cells
end

---What a player is shown of a goal.
---@param goal LevelGoal
---@param level Level
---@return { words: string, image: string, total: number }
function levels.showGoal(goal, level)
  local entry = registry.goals:get(goal.type)
  return {
    words = expect.text(entry.describe(goal, level), entry.describe),
    image = expect.text(entry.image(goal), entry.image),
    total = expect.number(entry.total(goal, level), entry.total),
  }
end

---Such as '15 moves'.
---@param level Level
---@return string
function levels.describeLimits(level)
  local moves, seconds = level.moves, countdown.limitOf(level)
  local limits = { moves and moves .. (moves == 1 and ' move' or ' moves') }
  limits[#limits + 1] = seconds and seconds .. (moves and ' s' or ' seconds')
  return table.concat(limits, ', ')
end

---Infinite on a level that has only a clock.
---@param play PlayState
---@return number
function levels.movesLeft(play)
  return math.max(0, (play.stage.moves or math.huge) - play.movesMade)
end

---@param play PlayState
---@return boolean
function levels.goalsMet(play)
  for _, goal in ipairs(play.stage.goals) do
    if levels.left(goal, play) > 0 then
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
