-- Small helpers for the tweens of a move.

local flowMap = require 'engine.flow.map'
local isTile = require 'engine.checks.istile'
local seating = require 'engine.seating'
local unwatched = require 'engine.move.unwatched'

local motion = {}

---Tween targets that bring each tile to its own cell.
---@param tiles Tile[]
---@return table<Tile, table<string, number>>
function motion.toRest(tiles)
  local targets = {}
  for _, tile in ipairs(tiles) do
    local x, y = tile:restPosition()
    targets[tile] = { x = x, y = y }
  end
  return targets
end

---Puts tiles on their cells at once. Only their pictures glide there, so no move waits for them.
---@param tiles Tile[]
function motion.glide(tiles)
  if type(tiles) ~= 'table' or next(tiles) and not isTile(tiles[1]) then
    error('write it as motion.glide { a, b }, with a list of tiles', 2)
  end
  for _, tile in ipairs(tiles) do
    local x, y = tile:restPosition()
    seating.addLag(tile, tile.x - x, tile.y - y)
    tile.x, tile.y = x, y
  end
end

---The tiles that are not drawn on their own cells.
---@param board Board
---@return Tile[]
function motion.strays(board)
  local strays = {}
  seating.follow(board)
  for _, tile in ipairs(board:tilesIn()) do
    local x, y = board:cellPosition(tile.gridX, tile.gridY)
    strays[#strays + 1] = (tile.x ~= x or tile.y ~= y) and tile or nil
  end
  return strays
end

---How many tiles are off their cells, plus how many gaps wait for a fall.
---@param board Board
---@return integer
function motion.disorder(board)
  return #motion.strays(board) + #flowMap.gapsIn(board)
end

---Like `Timer.after`, but with 0 seconds it calls at once, and not in the next frame.
---@param seconds number
---@param callback fun()
function motion.wait(seconds, callback)
  if seconds > 0 then
    unwatched.after(seconds, callback)
  else
    callback()
  end
end

---Stands for a tween that nobody sees, which needs only its end.
---@class Jump
---@field seconds number
---@field targets table<table, table<string, number>>
local Jump = {}
Jump.__index = Jump

---@return Jump
function Jump:ease()
  return self
end

---@param callback fun()
function Jump:finish(callback)
  unwatched.after(self.seconds, function()
    for object, fields in pairs(self.targets) do
      for field, value in pairs(fields) do
        if type(value) ~= 'number' or type(object[field]) ~= 'number' or value * 0 ~= 0 then
          -- This raises the error that a player would get.
          Timer.tween(0, self.targets)
        end
        object[field] = value
      end
    end
    callback()
  end)
end

---`Timer.tween`, for a step of a move that goes on with `:finish`. In a game that nobody watches, such
---as a bot's, the tiles jump to their places.
---@param seconds number
---@param targets table<table, table<string, number>>
---@return TimerHandle
function motion.tween(seconds, targets)
  if unwatched.run then
    return setmetatable({ seconds = seconds, targets = targets }, Jump) --[[@as TimerHandle]]
  end
  return Timer.tween(seconds, targets)
end

return motion
