-- Small helpers for the tweens of a move.

local flowMap = require 'engine.flow.map'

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

---The tiles that are not drawn on their own cells.
---@param board Board
---@return Tile[]
function motion.strays(board)
  local strays = {}
  for _, tile in ipairs(board:tilesIn()) do
    local x, y = tile:restPosition()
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
    Timer.after(seconds, callback)
  else
    callback()
  end
end

return motion
