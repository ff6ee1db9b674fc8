-- Small helpers for the tweens of a move.

local falling = require 'engine.falling'
local flow = require 'engine.flow'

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

---The empty cells that a fall would fill.
---@param board Board
---@return Spot[]
function motion.waitingCells(board)
  local cells = {}
  for y = 1, board.rows do
    for x = 1, board.columns do
      cells[#cells + 1] = board:isEmpty(x, y) and { x = x, y = y } or nil
    end
  end
  return cells[1] and flow.isNeeded(board) and falling.waitingCells(board) or cells
end

---@param board Board
---@return integer
function motion.gaps(board)
  return #motion.waitingCells(board)
end

---How many tiles are astray, and how many cells are empty.
---@param board Board
---@return integer
function motion.disorder(board)
  return #motion.strays(board) + motion.gaps(board)
end

---Like `Timer.after`, but no wait costs no frame.
---@param seconds number
---@param callback fun()
function motion.wait(seconds, callback)
  if seconds > 0 then
    Timer.after(seconds, callback)
  else
    callback()
  end
end

local LANDING, BOUNCE_HEIGHT = 0.72, 0.06

---The easing of a fall: it speeds up, lands, and hops once.
---@param progress number
---@return number
function motion.fall(progress)
  if progress < LANDING then
    return (progress / LANDING) ^ 2
  end
  return 1 - BOUNCE_HEIGHT * math.sin(math.pi * (progress - LANDING) / (1 - LANDING))
end

return motion
