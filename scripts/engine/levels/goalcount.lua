-- The `count` of a goal. Private.

local wording = require 'engine.wording'

local goalCount = {}

---Says so unless a goal has a sound count.
---@param goal LevelGoal
---@return string?
function goalCount.problemIn(goal)
  if type(goal.count) ~= 'number' or goal.count < 1 or goal.count % 1 ~= 0 then
    return 'count must be a whole number from 1, not ' .. wording.value(goal.count)
  end
end

---The same for a goal that asks for all that a level has, unless it has a count.
---@param goal LevelGoal
---@param available number
---@param what string
---@return string?
function goalCount.problemWith(goal, available, what)
  if available == 0 then
    return 'the layout has no ' .. what
  end
  local problem = goal.count and goalCount.problemIn(goal)
  if not problem and (goal.count or 0) > available then
    return ('it asks for %d, but the layout has %d'):format(goal.count, available)
  end
  return problem
end

return goalCount
