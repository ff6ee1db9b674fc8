-- The `count` of a goal. Private.

local wording = require 'engine.wording'

local goalCount = {}

---Says so unless a goal has a sound count.
---@param goal LevelGoal
---@return string?
function goalCount.problemIn(goal)
  if type(goal.count) ~= 'number' or goal.count < 1 or goal.count % 1 ~= 0 then
    -- Translators: Keep "count", which is a field of a goal.
    return tr('count must be a whole number from 1, not %s', wording.value(goal.count))
  end
end

---The same for a goal that asks for all that a level has, unless it has a count.
---@param goal LevelGoal
---@param available number
---@param ifNone string The fault of a level that has none.
---@return string?
function goalCount.problemWith(goal, available, ifNone)
  if available == 0 then
    return ifNone
  end
  local problem = goal.count and goalCount.problemIn(goal)
  if not problem and (goal.count or 0) > available then
    -- Translators: "It" is a goal. The layout is the board as the level draws it.
    return tr('it asks for %d, but the layout has %d', goal.count, available)
  end
  return problem
end

return goalCount
