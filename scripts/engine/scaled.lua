local rules = require 'rules'

---A score that a level or a mode asks for, as it stands under the rules in force.
---@param points number As it is written, for the usual rules.
---@return number
return function(points)
  return rules.goalScale == 1 and points or math.floor(points * rules.goalScale + 0.5)
end
