-- The levels of a mode that has `makeLevel`. The host makes each on another thread.

local Catalog = require 'engine.catalog'

local made = {}

local LARGEST_NUMBER = 2 ^ 31 - 1

---Those that this VM has been given.
---@type table<Mode, table<integer, MadeLevel?>?>
local known = {}

---@param mode? Mode
---@return boolean
function made.isBy(mode)
  return mode ~= nil and type(mode.makeLevel) == 'function'
end

---@param number any
---@return boolean
local function isNumber(number)
  return type(number) == 'number' and number % 1 == 0 and number >= 1 and number <= LARGEST_NUMBER
end

---Nil if the mode makes no such level, or none at all.
---@param mode Mode
---@param number? integer
---@return string?
function made.nameOf(mode, number)
  local name = made.isBy(mode)
    and isNumber(number)
    and (mode.nameOfLevel or tostring)(number --[[@as integer]])
  return name and tostring(name) or nil
end

---@param mode Mode
---@param number integer
---@return string?
function made.numberProblem(mode, number)
  return not made.nameOf(mode, number) and ('there is no level %s'):format(number) or nil
end

---@param mode Mode
---@param name string
---@return integer?
function made.numberOf(mode, name)
  local number = (mode.numberOfLevel or tonumber)(name)
  return isNumber(number) and number or nil
end

---The level to play if none is asked for.
---@param mode Mode
---@return integer
function made.next(mode)
  return mode.nextLevel and mode.nextLevel() or 1
end

---@param mode Mode
---@param number integer
---@param waits boolean
---@return MadeLevel?
---@return string? problem
local function ask(mode, number, waits)
  local problem = made.numberProblem(mode, number)
  if problem then
    return nil, problem
  end
  known[mode] = known[mode] or {}
  local levels = assert(known[mode])
  if not levels[number] then
    levels[number], problem =
      __bot.level(assert(mode.name), number, Catalog.ownerOf(mode) ~= nil, waits)
  end
  return levels[number], problem
end

---The level if it is ready. If not, work on it begins, so ask again in the next frame.
---@param mode Mode
---@param number integer
---@return Level?
---@return string? problem Why it can't be made.
function made.peek(mode, number)
  return ask(mode, number, false)
end

---@param mode Mode
---@param number integer
---@return MadeLevel
function made.await(mode, number)
  local level, problem = ask(mode, number, true)
  return level or error(problem, 0)
end

return made
