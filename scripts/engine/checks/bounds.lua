-- Finds a wrong value in the rules by its name, before it fails somewhere far from where it was set.

local rules = require 'rules'

local bounds = {}

local LONGEST_ANIMATION, MOST = 10, 1e9

---@class Range
---@field least number
---@field most number
---@field isWhole? boolean

---@type table<string, Range>
bounds.ranges = {
  side = { least = 3, most = 32, isWhole = true },
  colors = { least = 3, most = 8, isWhole = true },
  length = { least = 2, most = 32, isWhole = true },
  count = { least = 1, most = MOST, isWhole = true },
  chance = { least = 0, most = 1 },
  points = { least = -MOST, most = MOST },
  factor = { least = 0.001, most = 1000 },
  amount = { least = 0, most = MOST },
  animation = { least = 0, most = LONGEST_ANIMATION },
}

-- The name of each rule, and of its range.
bounds.NUMBERS = [[
  columns:side rows:side colors:colors matchLength:length maxWaves:count
  pointsPerTile:points waveBonus:points pointsPerSpareMove:points goalScale:factor
  swapTime:animation swapBackDelay:animation blastTime:animation fallTime:animation
  shuffleTime:animation hintDelay:amount
  secondsPerLevel:amount secondsPerMatch:points firstGoal:amount goalStep:points
]]

---Says what is wrong with a value, if anything is.
---@param name string
---@param value any
---@param range Range
---@param isOfCode? boolean It is set by a script and not by a level, so the answer is in English.
---@return string?
function bounds.rangeProblem(name, value, range, isOfCode)
  local isInRange = type(value) == 'number' and value >= range.least and value <= range.most
  if not isInRange or range.isWhole and value % 1 ~= 0 then
    -- Translators: The first %s is "the width" or the like, or else a field of a level's file.
    local message = range.isWhole and tr.mark('%s must be a whole number from %s to %s, not %s')
      or tr.mark('%s must be a number from %s to %s, not %s')
    local found = type(value) == 'string' and "the text '" .. value .. "'" or tostring(value)
    local write = (isOfCode or type(value) ~= 'number') and string.format or tr
    return write(message, name, tostring(range.least), tostring(range.most), found)
  end
end

---@return string?
function bounds.problem()
  for name, range in bounds.NUMBERS:gmatch('(%a+):(%a+)') do
    local problem = bounds.rangeProblem('rules.' .. name, rules[name], bounds.ranges[range], true)
    if problem then
      return problem
    end
  end
end

return bounds
