-- `Class`. It is the host's because a restore must know how each object was made.

---@type Internals
local host = ...

local births, newTable = host.births, host.sandbox.newTable
local error, ipairs, pairs, setmetatable, type = error, ipairs, pairs, setmetatable, type

-- A table that starts empty is copied each time that its fields double.
local ROOM_FOR_FIELDS = 8

---@param class table
---@param ... any
---@return table
local function construct(class, ...)
  local object = setmetatable(newTable(0, ROOM_FOR_FIELDS), class)
  if births.isRecording then
    births.init(object, ...)
  elseif class.init then
    class.init(object, ...)
  end
  return object
end

---Methods are looked up in the bases and not copied, so a mod's change to a base reaches its heirs.
---@param bases table[]
---@return table|function|nil
local function inheritance(bases)
  if #bases <= 1 then
    return bases[1]
  end
  return function(_, key)
    for _, base in ipairs(bases) do
      if base[key] ~= nil then
        return base[key]
      end
    end
  end
end

function Class(definition)
  local class = definition or {}
  if type(class) ~= 'table' or type(class.__includes or class) ~= 'table' then
    error('a class is made with Class {}, or Class { __includes = Base }', 2)
  end
  local included = class.__includes or {}
  local bases = (included[1] or not next(included)) and included or { included }
  class.__index = class
  for _, base in ipairs(bases) do
    -- Lua does not look for metamethods through __index.
    for key, value in pairs(base) do
      if type(value) == 'function' and class[key] == nil and tostring(key):sub(1, 2) == '__' then
        class[key] = value
      end
    end
  end
  return setmetatable(class, { __call = construct, __index = inheritance(bases) })
end

return {}
