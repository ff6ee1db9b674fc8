-- Compares and copies tables of plain data.

local tables = {}

---Plain tables are compared by content, and objects by identity.
---@param a any
---@param b any
---@return boolean
function tables.same(a, b)
  if type(a) ~= 'table' or type(b) ~= 'table' or getmetatable(a) or getmetatable(b) then
    return a == b
  end
  for key in pairs(a) do
    if b[key] == nil then
      return false
    end
  end
  for key, item in pairs(b) do
    if not tables.same(a[key], item) then
      return false
    end
  end
  return true
end

---@generic T
---@param value T Plain data.
---@return T
function tables.copy(value)
  if type(value) ~= 'table' then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = tables.copy(item)
  end
  return copy
end

---The fields of any table, in a new one. What they hold is shared.
---@param object table
---@return table
function tables.fieldsOf(object)
  local fields = {}
  for key, value in pairs(object) do
    fields[key] = value
  end
  return fields
end

---The same, as another object of its class.
---@generic T: table
---@param object T
---@return T
function tables.twinOf(object)
  return setmetatable(tables.fieldsOf(object), getmetatable(object))
end

---@generic T
---@param list T[]
---@return table<T, boolean>
function tables.setOf(list)
  local set = {}
  for _, item in ipairs(list) do
    set[item] = true
  end
  return set
end

---Plain data as text, which is the same for the same data.
---@param value any
---@return string
function tables.spell(value)
  if type(value) ~= 'table' then
    return type(value) == 'function' and 'function' or tostring(value)
  end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = tostring(key) .. '=' .. tables.spell(item)
  end
  table.sort(parts)
  return '{' .. table.concat(parts, ',') .. '}'
end

return tables
