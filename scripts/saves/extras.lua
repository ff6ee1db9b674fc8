-- The fields that mods add to a game, a board, a cell or a tile. Those that are plain data are saved.

local checks = require 'saves.checks'

local extras = {}

---@param name any
---@param builtIn table<string, boolean>
---@return boolean
local function isExtra(name, builtIn)
  return not builtIn[name] and type(name) == 'string' and name:sub(1, 2) ~= '__'
end

---@param names string Separated by spaces.
---@return table<string, boolean>
function extras.setOf(names)
  local set = {}
  for name in names:gmatch('%S+') do
    set[name] = true
  end
  return set
end

---@param object table
---@param builtIn table<string, boolean> The fields to leave out.
---@return table? fields Nil if there are none.
function extras.of(object, builtIn)
  local fields
  for name, value in pairs(object) do
    if isExtra(name, builtIn) and storage.canKeep { [name] = value } then
      fields = fields or {}
      fields[name] = value
    end
  end
  return fields
end

---@param object table
---@param fields any As read from a save.
---@param builtIn table<string, boolean>
function extras.restore(object, fields, builtIn)
  for name, value in pairs(checks.optional(fields, 'table', 'extras') or {}) do
    if isExtra(name, builtIn) and type(object[name]) ~= 'function' then
      object[name] = value
    end
  end
end

return extras
