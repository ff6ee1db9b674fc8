-- The way that each cell falls. engine/flow/map.lua works out from this which cell feeds which.

local expect = require 'engine.checks.expect'
local features = require 'engine.features'
local isPermanent = require 'engine.ispermanent'
local sides = require 'engine.sides'

---@class Flow
---@field gravity string The way that tiles fall wherever a cell does not say. board.lua sets it.
local flow = { gravity = 'down' }

---The way that a cell falls.
---@param board Board
---@param x integer
---@param y integer
---@param default? Side
---@return Side
function flow.sideAt(board, x, y, default)
  local name, feature = features.ask(board, x, y, 'falls')
  if feature then
    return sides.named[name]
      or expect.refuse(feature.falls, "'up', 'down', 'left' or 'right'", name) --[[@as Side]]
  end
  return default
    or sides.named[flow.gravity]
    or error(sides.problemWith('flow.gravity', flow.gravity), 0)
end

---Goes from a cell to the next that is no hole, or to the first place off the board. Private.
---@param board Board
---@param x integer
---@param y integer
---@param side Side
---@return integer? x Nil if a wall is in the way.
---@return integer? y
function flow.step(board, x, y, side)
  repeat
    if features.isWalled(board, x, y, side) then
      return nil
    end
    x, y = x + side.x, y + side.y
    local cell = board.cells[y] and board.cells[y][x]
  until not (cell and cell.hole)
  return x, y
end

---Whether only holes lie between a cell and one edge of the board. Private.
---@param board Board
---@param x integer
---@param y integer
---@param side Side
---@return boolean
function flow.isOpenToEdge(board, x, y, side)
  local toX, toY = flow.step(board, x, y, side)
  return toX ~= nil and not (board.cells[toY] and board.cells[toY][toX])
end

---Whether a moonstone could leave from this cell: it falls off the board, or a feature lets one out.
---@param board Board
---@param x integer
---@param y integer
---@param default? Side In place of `flow.gravity`.
---@return boolean
function flow.isExit(board, x, y, default)
  local tile = board:tileAt(x, y)
  if tile and isPermanent(tile:kind()) then
    return false
  elseif features.ask(board, x, y, 'letsOut') then
    return true
  end
  return not features.ask(board, x, y, 'outlet')
    and flow.isOpenToEdge(board, x, y, flow.sideAt(board, x, y, default))
end

return flow
