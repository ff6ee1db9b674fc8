-- Writes values as Lua, for `print`, the console, the error screen and tests.

---@type Internals
local host = ...

local metatableOf, gsub, sort =
  host.sandbox.debug.getmetatable, host.sandbox.gsub, host.sandbox.sort
local concat, next, rawget, tostring, type = table.concat, next, rawget, tostring, type

local ESCAPES = { ['\n'] = '\\n', ['\t'] = '\\t', ['\\'] = '\\\\', ["'"] = "\\'" }
local KEYWORDS = [[ and break do else elseif end false for function goto if in local nil not or ]]
  .. [[repeat return then true until while ]]

---How much of a value is written.
---@class Room
---@field width number Of a line.
---@field values number It runs down as they are written.
---@field opensObjects? boolean An object's fields are written, and not just its address.

---@class Show
local show = {}

---@param value any No table.
---@return string
local function scalar(value)
  if type(value) == 'function' then
    local place = live.__placeOf(value)
    return place and 'function at ' .. place or 'function'
  elseif type(value) ~= 'string' then
    return tostring(value)
  end
  return "'"
    .. gsub(value, "[%c\\']", function(letter)
      return ESCAPES[letter] or ('\\%03d'):format(letter:byte())
    end)
    .. "'"
end

---@param key any
---@return boolean
local function isName(key)
  return type(key) == 'string'
    and key:find('^[%a_][%w_]*$') ~= nil
    and not KEYWORDS:find(' ' .. key .. ' ', 1, true)
end

---@param value any
---@param room Room
---@param depth number How many more tables may be opened.
---@param within table<table, boolean?> Those that are being written.
---@return string
local function write(value, room, depth, within)
  local class = type(value) == 'table' and metatableOf(value)
  if type(value) ~= 'table' then
    return scalar(value)
  elseif class and (rawget(class, '__tostring') or not room.opensObjects) then
    return (gsub(tostring(value), '\n', next(within) and ' ' or '\n'))
  elseif within[value] or depth == 0 and next(value) ~= nil then
    return '{...}'
  end
  -- One object leads to all the others.
  depth = class and next(within) and 0 or depth - 1
  within[value] = true
  local parts, named, isRows = {}, {}, true
  while rawget(value, #parts + 1) ~= nil and room.values > 0 do
    local item = rawget(value, #parts + 1)
    room.values, isRows = room.values - 1, isRows and type(item) == 'string'
    parts[#parts + 1] = write(item, room, depth, within)
  end
  local isCut = false
  for key, item in next, value do
    local isHidden = key == '__birth' or class and type(key) == 'string' and key:find('^__')
    if not parts[key] and not isHidden then
      isCut, room.values = room.values <= 0, room.values - 1
      if isCut then
        break
      end
      local label = isName(key) and key or '[' .. write(key, room, 0, within) .. ']'
      named[#named + 1] = label .. ' = ' .. write(item, room, depth, within)
    end
  end
  within[value] = nil
  -- Strings of one length are a drawing, which reads best with a row on each line.
  isRows = isRows and #parts > 2 and #parts[1] > 4 and #concat(parts) == #parts * #parts[1]
  sort(named)
  named[#named + 1] = isCut and '...' or nil
  for index = 1, #named do
    parts[#parts + 1] = named[index]
  end
  local line = concat(parts, ', ')
  if room.width == math.huge or #line <= room.width and not isRows and not line:find('\n') then
    return line == '' and '{}' or '{ ' .. line .. ' }'
  end
  return '{\n  ' .. gsub(concat(parts, ',\n'), '\n', '\n  ') .. ',\n}'
end

---As much as a person would read.
---@param value any
---@return string
function show.readably(value)
  return write(value, { width = 64, values = 300, opensObjects = true }, 3, {})
end

---On one short line.
---@param value any
---@return string
function show.briefly(value)
  local text = write(value, { width = math.huge, values = 8, opensObjects = true }, 2, {})
  return (gsub(text:sub(1, 400), '\n', ' '))
end

function live.__show(value, width)
  return write(value, { width = width or math.huge, values = math.huge }, math.huge, {})
end

return show
