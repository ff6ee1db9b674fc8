-- Compares and prints values for tests. Private.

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

---@param a any
---@param b any
---@return boolean
function values.same(a, b)
  if type(a) ~= 'table' or type(b) ~= 'table' or getmetatable(a) or getmetatable(b) then
    return a == b
  end
  for key in pairs(a) do
    if b[key] == nil then
      return false
    end
  end
  for key, item in pairs(b) do
    if not values.same(a[key], item) then
      return false
    end
  end
  return true
end

return values
