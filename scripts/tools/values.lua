-- Compares and prints values for tests. Private.

local tables = require 'engine.tables'

local values = {}

---@param value any
---@return string
function values.show(value)
  if type(value) == 'string' then
    return "'" .. value .. "'"
  elseif type(value) ~= 'table' or getmetatable(value) then
    return tostring(value)
  end
  local parts, named = {}, {}
  for index, item in ipairs(value) do
    parts[index] = values.show(item)
  end
  for key, item in pairs(value) do
    if not parts[key] then
      named[#named + 1] = tostring(key) .. ' = ' .. values.show(item)
    end
  end
  table.sort(named)
  for _, part in ipairs(named) do
    parts[#parts + 1] = part
  end
  return '{ ' .. table.concat(parts, ', ') .. ' }'
end

values.same = tables.same

return values
