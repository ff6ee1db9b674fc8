-- Tells tiles from plain data, and compares and words values.

local plain = {}

---@param value any
---@return boolean
function plain.isTile(value)
  return type(value) == 'table' and value.gridX ~= nil and value.kind ~= nil
end

---Plain tables are compared by content, and objects by identity.
---@param a any
---@param b any
---@return boolean
function plain.same(a, b)
  if type(a) ~= 'table' or type(b) ~= 'table' or getmetatable(a) or getmetatable(b) then
    return a == b
  end
  for key in pairs(a) do
    if b[key] == nil then
      return false
    end
  end
  for key, item in pairs(b) do
    if not plain.same(a[key], item) then
      return false
    end
  end
  return true
end

---@generic T
---@param value T Plain data.
---@return T
function plain.copy(value)
  if type(value) ~= 'table' then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = plain.copy(item)
  end
  return copy
end

---The fields of any table, in a new one. What they hold is shared.
---@param object table
---@return table
function plain.fieldsOf(object)
  local fields = {}
  for key, value in pairs(object) do
    fields[key] = value
  end
  return fields
end

---Plain data as text, which is the same for the same data.
---@param value any
---@return string
function plain.spell(value)
  if type(value) ~= 'table' then
    return type(value) == 'function' and 'function' or tostring(value)
  end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = tostring(key) .. '=' .. plain.spell(item)
  end
  table.sort(parts)
  return '{' .. table.concat(parts, ',') .. '}'
end

---A value as a message names it, such as "the text 'red'".
---@param value any
---@return string
function plain.name(value)
  if type(value) == 'string' then
    return ("the text '%.40s'"):format(value)
  elseif plain.isTile(value) then
    return 'a tile'
  elseif value == nil or type(value) == 'number' or type(value) == 'boolean' then
    return tostring(value)
  end
  return 'a ' .. type(value)
end

---A number as players read it, such as '12,500'. Text comes back as it is.
---@param value number|string
---@return string
function plain.number(value)
  if type(value) == 'string' then
    return value
  elseif math.abs(value) < 1000 and value % 1 ~= 0 then
    return ('%.1f'):format(value)
  end
  local backwards = ('%.0f'):format(value):reverse():gsub('%d%d%d', '%0,')
  return (backwards:reverse():gsub('^(%-?),', '%1'))
end

return plain
