-- Helpers for `*_test.lua` files. A test file is a plain script: an error fails it.

local Board = require 'board'
local PlayState = require 'playstate'
local invariants = require 'tools.invariants'

local testing = {}

local FRAME, PATIENCE = 1 / 60, 120

---@param value any
---@return string
local function show(value)
  if type(value) == 'string' then
    return "'" .. value .. "'"
  elseif type(value) ~= 'table' or getmetatable(value) then
    return tostring(value)
  end
  local parts, named = {}, {}
  for key, item in pairs(value) do
    if type(key) == 'number' and key >= 1 and key <= #value then
      parts[key] = show(item)
    else
      named[#named + 1] = tostring(key) .. ' = ' .. show(item)
    end
  end
  table.sort(named)
  for _, part in ipairs(named) do
    parts[#parts + 1] = part
  end
  return '{ ' .. table.concat(parts, ', ') .. ' }'
end

---@param a any
---@param b any
---@return boolean
local function same(a, b)
  if type(a) ~= 'table' or type(b) ~= 'table' or getmetatable(a) or getmetatable(b) then
    return a == b
  end
  for key in pairs(a) do
    if b[key] == nil then
      return false
    end
  end
  for key, item in pairs(b) do
    if not same(a[key], item) then
      return false
    end
  end
  return true
end

---Fails unless the two are equal. Plain tables are compared by content, objects by identity.
---@param actual any
---@param expected any
---@param what? string
function testing.equal(actual, expected, what)
  if not same(actual, expected) then
    local label = what and what .. ': ' or ''
    error(('%sexpected %s, but got %s'):format(label, show(expected), show(actual)), 2)
  end
end

---Fails unless `action` raises an error that contains `text`.
---@param text string
---@param action function
function testing.fails(text, action)
  local succeeded, message = pcall(action)
  if succeeded then
    error(("expected an error with '%s', but there was none"):format(text), 2)
  elseif not tostring(message):find(text, 1, true) then
    error(("expected an error with '%s', but got: %s"):format(text, tostring(message)), 2)
  end
end

---Runs one named case, with no timer left over and the same random numbers each time.
---@param name string
---@param body fun()
function testing.case(name, body)
  Timer.clear()
  math.randomseed(1)
  body()
  print('ok: ' .. name)
end

---A game on a board drawn in letters.
---@param rows string[]
---@param mode? string
---@return PlayState
function testing.play(rows, mode)
  return PlayState { mode = mode, board = Board.fromRows(rows) }
end

---@param play PlayState
---@param seconds number
function testing.wait(play, seconds)
  for _ = 1, math.floor(seconds / FRAME + 0.5) do
    Timer.update(FRAME)
    play:update(FRAME)
  end
end

---Runs frames until the board is at rest, and checks that it is whole.
---@param play PlayState
function testing.finishMove(play)
  local waited = 0
  while not play.canInput and not play.result and waited < PATIENCE do
    testing.wait(play, FRAME)
    waited = waited + FRAME
  end
  local problem = invariants.problemWith(play)
  if problem then
    error(problem, 2)
  end
end

---Moves the tile at x, y onto toX, toY, and waits for rest.
---@param play PlayState
---@param x integer
---@param y integer
---@param toX integer
---@param toY integer
function testing.move(play, x, y, toX, toY)
  play:swap(assert(play.board:tileAt(x, y)), assert(play.board:tileAt(toX, toY)))
  testing.finishMove(play)
end

return testing
