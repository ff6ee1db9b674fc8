-- A save is a file that anyone may have edited, so each value is checked as it is read.

local checks = {}

-- Past this, a number can't tell one whole value from the next.
local LARGEST = 2 ^ 53

---@param value any
---@param wanted type
---@param what string Its name in the save.
---@return any value
function checks.type(value, wanted, what)
  if type(value) ~= wanted then
    error(('%s should be a %s, but is %s'):format(what, wanted, type(value)), 0)
  end
  return value
end

---@param value any
---@param wanted type
---@param what string
---@return any value Which may be nil.
function checks.optional(value, wanted, what)
  if value ~= nil then
    return checks.type(value, wanted, what)
  end
end

---@param value any
---@param least? integer
---@param most? integer
---@param what string
---@return integer value
function checks.whole(value, least, most, what)
  checks.type(value, 'number', what)
  if value % 1 ~= 0 or value < (least or -LARGEST) or value > (most or LARGEST) then
    error(('%s cannot be %s'):format(what, value), 0)
  end
  return value
end

---@param catalog Catalog
---@param name any
---@return string name
function checks.registered(catalog, name)
  if not catalog.entries[checks.type(name, 'string', catalog.noun)] then
    error(("there is no %s named '%s'"):format(catalog.noun, name), 0)
  end
  return name
end

---Reads a key from storage. If `read` raises an error, the value is set aside with that reason.
---@generic T
---@param key string
---@param read fun(saved: table): T
---@return T?
function checks.read(key, read)
  local saved = storage.get(key)
  if saved == nil then
    return nil
  end
  local succeeded, result = pcall(function()
    return read(checks.type(saved, 'table', key))
  end)
  if succeeded then
    return result
  end
  storage.setAside(key, tostring(result))
end

return checks
