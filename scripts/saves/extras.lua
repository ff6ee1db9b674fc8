-- The fields that mods add to a game, a board, a cell or a tile. Those that are plain data are saved.

local checks = require 'saves.checks'

local extras = {}

local DEEPEST = 16

-- Every well-formed UTF-8 character of more than one byte.
local WIDE_CHARACTERS = {
  '[\194-\223][\128-\191]',
  '\224[\160-\191][\128-\191]',
  '[\225-\236\238\239][\128-\191][\128-\191]',
  '\237[\128-\159][\128-\191]',
  '\240[\144-\191][\128-\191][\128-\191]',
  '[\241-\243][\128-\191][\128-\191][\128-\191]',
  '\244[\128-\143][\128-\191][\128-\191]',
}

---@param bytes string
---@return boolean
local function isText(bytes)
  for _, pattern in ipairs(WIDE_CHARACTERS) do
    bytes = bytes:gsub(pattern, ' ')
  end
  return not bytes:find('[\128-\255]')
end

---Whether storage can keep a value. It can't keep an object, a function or a cycle.
---@param value any
---@param depth integer A cycle shows as a table that is too deep.
---@return boolean
local function isPlain(value, depth)
  if type(value) == 'number' then
    return math.abs(value) < math.huge
  elseif type(value) == 'string' then
    return isText(value)
  elseif type(value) ~= 'table' then
    return type(value) == 'boolean'
  elseif getmetatable(value) or depth > DEEPEST then
    return false
  end
  for key, item in pairs(value) do
    if type(key) == 'table' or not isPlain(key, depth) or not isPlain(item, depth + 1) then
      return false
    end
  end
  return true
end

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
    if isExtra(name, builtIn) and isText(name) and isPlain(value, 1) then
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
