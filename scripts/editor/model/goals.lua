-- The goals that a level could have, and how they follow what is painted.

local expect = require 'engine.checks.expect'
local grid = require 'editor.model.grid'
local legend = require 'engine.legend'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'
local tables = require 'engine.tables'

local goals = {}

goals.MOST = 6

---@class ShownGoal
---@field words string
---@field image? string Nil if the goal has a problem, which is then in `words`.
---@field total? number
---@field hasFailed? boolean Its own code raised an error.

---@param goal LevelGoal
---@param level Level
---@return ShownGoal
local function shownAs(goal, level)
  local entry = registry.goals.entries[goal.type]
  local problem = not entry and tr("there is no goal named '%s'", goal.type)
    or legend.problemWith(level.layout, level.legend) and tr('the board has a fault')
    or entry.problem and entry.problem(goal, level)
  if problem then
    -- A goal with a problem may not be able to describe itself.
    local isDescribed, words = pcall(levelGoals.describe, goal, level)
    return {
      words = tr.context(
        'a goal, and its fault',
        '%s: %s',
        isDescribed and words or goal.type,
        problem
      ),
    }
  end
  local shown = levelGoals.show(goal, level)
  -- Half a boulder is a fault, which is marked on the board.
  return { words = shown.words, image = shown.image, total = math.ceil(shown.total) }
end

---A goal is tried in forms that its author never meant, so an error is an answer like any other.
---@param goal LevelGoal
---@param level Level
---@return ShownGoal
function goals.show(goal, level)
  local isShown, shown = pcall(shownAs, goal, level)
  return isShown and shown or { words = ('%s: %s'):format(goal.type, shown), hasFailed = true }
end

---@param goal LevelGoal
---@param level Level
---@return boolean
local function isPossible(goal, level)
  return (goals.show(goal, level).total or 0) > 0
end

---The forms of one kind of goal that a level could have.
---@param entry Goal
---@param level Level
---@return LevelGoal[]
---@return LevelGoal? last The last that was tried.
local function formsOf(entry, level)
  local choices, forms, last = type(entry.choices) == 'function' and entry.choices, {}, nil
  local wanted = 'a list of goals, such as { { count = 20 } }'
  for _, choice in
    ipairs(choices and expect.table(choices(level), choices, wanted) or { {}, { count = 10 } })
  do
    local goal = tables.fieldsOf(choices and expect.table(choice, choices, wanted) or choice)
    goal.type, last = entry.name, goal
    forms[#forms + 1] = (choices or not forms[1]) and isPossible(goal, level) and goal or nil
  end
  return forms, last
end

---Whether a level has a goal, with whatever count.
---@param level Level
---@param wanted LevelGoal
---@return boolean
local function has(level, wanted)
  for _, goal in ipairs(level.goals) do
    goal = tables.fieldsOf(goal)
    goal.count = wanted.count
    if tables.same(goal, wanted) then
      return true
    end
  end
  return false
end

---The goals that could be added, and any whose code fails, so that its author learns why.
---@param level Level
---@return LevelGoal[]
function goals.offers(level)
  local offers = {}
  for _, entry in ipairs(registry.goals.list) do
    local forms, last = formsOf(entry, level)
    forms[1] = forms[1] or last and goals.show(last, level).hasFailed and last or nil
    for _, goal in ipairs(forms) do
      offers[#offers + 1] = not has(level, goal) and goal or nil
    end
  end
  return offers
end

---What a level asks for until something is painted.
---@param level Level
---@return LevelGoal?
function goals.first(level)
  return formsOf(registry.goals.entries.score or registry.goals.list[1], level)[1]
end

---A level with one of its goals replaced, added or, with nil, taken out. It is never left with none.
---@param level Level
---@param number integer
---@param goal? LevelGoal
---@return Level
function goals.with(level, number, goal)
  local changed = tables.fieldsOf(level)
  changed.goals = { unpack(level.goals) }
  if goal then
    changed.goals[number] = goal
  else
    table.remove(changed.goals, number)
  end
  changed.goals[1] = changed.goals[1] or goals.first(level)
  return changed
end

---A goal with another count. One that asks for all that there are has none, and so follows the board.
---@param goal LevelGoal
---@param level Level
---@param count integer
---@return LevelGoal
function goals.counting(goal, level, count)
  local all, counted = tables.fieldsOf(goal), tables.fieldsOf(goal)
  all.count, counted.count = nil, math.max(1, count)
  local total = goals.show(all, level).total
  return total and total > 0 and (count == total or not isPossible(counted, level)) and all
    or counted
end

---The goals that are about what is on the board, by type.
---@param level Level
---@return table<string, LevelGoal?>
local function onTheBoard(level)
  local found = {}
  for _, entry in ipairs(registry.goals.list) do
    found[entry.name] = entry.cellsLeft and formsOf(entry, level)[1]
  end
  return found
end

---The ice that comes with a relic is no goal of its own.
---@param level Level
---@return boolean
local function hasIceOfItsOwn(level)
  local count = legend.count(level, 'ice')
  for _, relic in ipairs(grid.relicsOf(level)) do
    count = count - relic.width * relic.height
  end
  return count > 0
end

---The first of a piece brings its goal, and the goal goes with the last.
---@param old Level
---@param level Level The same, painted.
---@return Level
---@return string? news
function goals.follow(old, level)
  if
    legend.problemWith(old.layout, old.legend) or legend.problemWith(level.layout, level.legend)
  then
    return level
  end
  local before, now, news = onTheBoard(old), onTheBoard(level), nil
  for number = #level.goals, 1, -1 do
    local goal = level.goals[number]
    if before[goal.type] and not now[goal.type] then
      -- Translators: The last piece of some kind has been taken off the board.
      level, news = goals.with(level, number), tr('Its goal has gone with it.')
    elseif
      now[goal.type]
      and isPossible(goal, old)
      and not isPossible(goal, level)
      and not goal.count
    then
      -- Only a spawner brings the piece now, so the goal needs a count.
      level = goals.with(level, number, now[goal.type])
      news = tr('New goal: %s.', goals.show(now[goal.type], level).words)
    end
  end
  before.ice, now.ice =
    hasIceOfItsOwn(old) and before.ice or nil, hasIceOfItsOwn(level) and now.ice or nil
  for _, entry in ipairs(registry.goals.list) do
    local goal = not before[entry.name] and now[entry.name]
    if goal and #level.goals < goals.MOST and not has(level, goal) then
      local isUnset = tables.same(level.goals, { goals.first(level) })
      level = goals.with(level, isUnset and 1 or #level.goals + 1, goal)
      news = tr('New goal: %s.', goals.show(goal, level).words)
    end
  end
  return level, news
end

return goals
