-- Checks what a function that can be edited or replaced has returned, and blames it if that is wrong.

local blame = require 'engine.checks.blame'
local isTile = require 'engine.checks.istile'
local wording = require 'engine.wording'

local expect = {}

---@param culprit any
---@param wanted string
---@param value any
function expect.refuse(culprit, wanted, value)
  blame(culprit, ('must return %s, but gave %s'):format(wanted, wording.value(value)))
end

---@param value any
---@param culprit any
---@return number
function expect.number(value, culprit)
  return tonumber(value) or expect.refuse(culprit, 'a number', value) --[[@as number]]
end

---@param value any
---@param culprit any
---@return string
function expect.text(value, culprit)
  if type(value) ~= 'string' and type(value) ~= 'number' then
    expect.refuse(culprit, 'text', value)
  end
  return tostring(value)
end

---@generic T
---@param value T
---@param culprit any
---@param wanted string
---@param field? string One that it must have.
---@return T
function expect.table(value, culprit, wanted, field)
  if type(value) ~= 'table' or field and value[field] == nil then
    expect.refuse(culprit, wanted, value)
  end
  return value
end

---@param value any
---@param culprit any
---@param wanted? string What the list is, or is part of.
---@return Tile[]
function expect.tiles(value, culprit, wanted)
  wanted = wanted or 'a list of tiles'
  if type(value) ~= 'table' or value.gridX then
    expect.refuse(culprit, wanted, value)
  end
  for _, tile in ipairs(value) do
    if not isTile(tile) then
      expect.refuse(culprit, wanted, tile)
    end
  end
  return value
end

---A table whose fields, where it has them, are of these types. A number will do for text.
---@generic T
---@param value T
---@param culprit any
---@param wanted string
---@param types table<string, string>
---@return T
function expect.fields(value, culprit, wanted, types)
  for field, item in pairs(expect.table(value, culprit, wanted)) do
    if item and types[field] and type(item) ~= types[field] then
      if types[field] ~= 'string' or type(item) ~= 'number' then
        local problem = 'must give a %s as `%s`, but gave %s'
        blame(culprit, problem:format(types[field], field, wording.value(item)))
      end
      value[field] = tostring(item)
    end
  end
  return value
end

---Blames whoever called the caller, unless an argument is a table with this field.
---@param value any
---@param field any
---@param usage string
function expect.argument(value, field, usage)
  if type(value) ~= 'table' or value[field] == nil then
    error(('write it as %s, but it got %s'):format(usage, wording.value(value)), 3)
  end
end

---@param tweens any
---@param culprit any
---@return table<Tile, table<string, number>>
function expect.tweens(tweens, culprit)
  local wanted = 'targets for Timer.tween, such as { [tile] = { y = 64 } }'
  for subject, target in pairs(expect.table(tweens, culprit, wanted)) do
    expect.table(subject, culprit, wanted)
    expect.table(target, culprit, wanted)
  end
  return tweens
end

return expect
