-- Puts values into words.

local isTile = require 'engine.checks.istile'

local wording = {}

---A value as a message names it, such as "the text 'red'".
---@param value any
---@return string
function wording.value(value)
  if type(value) == 'string' then
    return ("the text '%.40s'"):format(value)
  elseif isTile(value) then
    return 'a tile'
  elseif value == nil or type(value) == 'number' or type(value) == 'boolean' then
    return tostring(value)
  end
  return 'a ' .. type(value)
end

---A number as players read it, such as '12,500'. Text comes back as it is.
---@param value number|string
---@return string
function wording.number(value)
  if type(value) == 'string' then
    return value
  elseif math.abs(value) < 1000 and value % 1 ~= 0 then
    return ('%.1f'):format(value)
  end
  local backwards = ('%.0f'):format(value):reverse():gsub('%d%d%d', '%0,')
  return (backwards:reverse():gsub('^(%-?),', '%1'))
end

---Such as '1 gem' or '1,500 points'.
---@param count number
---@param noun string
---@return string
function wording.count(count, noun)
  return ('%s %s%s'):format(wording.number(count), noun, count == 1 and '' or 's')
end

return wording
