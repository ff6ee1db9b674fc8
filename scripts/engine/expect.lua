-- Checks what a replaceable function has returned or done. The error names that function's file and
-- line, and not the far-off place where the wrong value would fail.

local Tile = require 'tile'
local plain = require 'engine.plain'
local registry = require 'registry'

local expect = {}

---Where each tile was given a colour that does not exist. It can be drawn, so only `check` minds.
---@type table<Tile, string>
expect.miscoloredAt = setmetatable({}, { __mode = 'k' })

---@type table<function, boolean>
local isMods = setmetatable({}, { __mode = 'k' })

---Whether a function was written by a mod.
---@param work any
---@return boolean
function expect.isMods(work)
  if type(work) == 'function' and isMods[work] == nil then
    isMods[work] = select(2, live.__placeOf(work)) == true
  end
  return isMods[work] == true
end

---@type table<function, boolean>
local isBuiltIn = setmetatable({}, { __mode = 'k' })

---Whether a function is from a file of the game that nobody has edited.
---@param work any
---@return boolean
function expect.isBuiltIn(work)
  if type(work) == 'function' and isBuiltIn[work] == nil then
    isBuiltIn[work] = live.__isBuiltIn(work)
  end
  return isBuiltIn[work] == true
end

---@param culprit any A function.
---@param problem string What follows 'this function'.
function expect.blame(culprit, problem)
  local place = live.__placeOf(culprit)
  error((place and place .. ': this function ' or 'a function ') .. problem, 0)
end

---@param culprit any
---@param wanted string
---@param value any
function expect.refuse(culprit, wanted, value)
  expect.blame(culprit, ('must return %s, but gave %s'):format(wanted, plain.name(value)))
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
    if not plain.isTile(tile) then
      expect.refuse(culprit, wanted, tile)
    end
  end
  return value
end

---@param tile Tile
---@param culprit any
local function expectFields(tile, culprit)
  local color, problem = tile.color, nil
  if not registry.varieties.entries[tile.variety] then
    problem = registry.varieties:unknown(tile.variety)
  elseif tile.cover and not registry.covers.entries[tile.cover] then
    problem = registry.covers:unknown(tile.cover)
  elseif color and (type(color) ~= 'number' or color % 1 ~= 0) then
    problem = ('a color is a number from 1 to %d, not %s'):format(
      #Tile.COLOR_NAMES,
      plain.name(color)
    )
  elseif type(tile.gridX) ~= 'number' or type(tile.gridY) ~= 'number' then
    problem = 'gridX and gridY must be numbers'
  elseif color and not Tile.COLOR_NAMES[color] then
    expect.miscoloredAt[tile] = expect.miscoloredAt[tile] or live.__placeOf(culprit)
  end
  if problem then
    expect.blame(culprit, 'made a bad tile: ' .. problem)
  end
end

---@param value any
---@param culprit any
---@return Tile
function expect.tile(value, culprit)
  if not plain.isTile(value) then
    expect.refuse(culprit, 'a tile', value)
  end
  expectFields(value, culprit)
  return value
end

---After a function that may have changed any tile.
---@param board Board
---@param culprit any
function expect.soundTiles(board, culprit)
  for _, tile in ipairs(board:tilesIn()) do
    if not plain.isTile(tile) then
      expect.blame(culprit, ('put %s on the board in place of a tile'):format(plain.name(tile)))
    end
    expectFields(tile, culprit)
  end
end

---The same, but the game's own functions are trusted, which saves time in each wave.
---@param culprit any
---@param board? Board
function expect.after(culprit, board)
  if board and expect.isMods(culprit) then
    expect.soundTiles(board, culprit)
  end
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
        expect.blame(culprit, problem:format(types[field], field, plain.name(item)))
      end
      value[field] = tostring(item)
    end
  end
  return value
end

---@param tweens any
---@param culprit any
---@return table<Tile, table<string, number>>
function expect.tweens(tweens, culprit)
  local wanted = 'targets for Timer.tween, such as { [tile] = { y = 64 } }'
  for subject, target in pairs(expect.table(tweens, culprit, wanted)) do
    expect.table(subject, culprit, wanted)
    expect.table(target, culprit, wanted)
    if subject.gridX then
      expect.tile(subject, culprit)
    end
  end
  return tweens
end

return expect
