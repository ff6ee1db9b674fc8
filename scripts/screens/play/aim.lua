local places = require 'engine.places'
local sides = require 'engine.sides'

---Of the cells round one, the neighbour that lies most nearly in some direction on the screen.
---@param board Board
---@param cell Spot
---@param across number
---@param down number
---@return Spot neighbour One of the four sides counts even if it is a hole, or off the board.
---@return boolean isSure No neighbour that is further off lies that way.
return function(board, cell, across, down)
  local from, x, y = board:tileAt(cell.x, cell.y), places.middle(board, cell.x, cell.y)
  local best, bestAlong, isSure = cell, 0, true
  ---@param column integer
  ---@param row integer
  local function consider(column, row)
    local toX, toY = places.middle(board, column, row)
    local along = (across * (toX - x) + down * (toY - y)) / math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2)
    if math.max(math.abs(column - cell.x), math.abs(row - cell.y)) > 1 then
      isSure = isSure and along <= 0
    elseif along > bestAlong then
      best, bestAlong = { x = column, y = row }, along
    end
  end
  for _, side in ipairs(sides.list) do
    consider(cell.x + side.x, cell.y + side.y)
  end
  for _, tile in ipairs(board:tilesIn()) do
    if from and tile ~= from and (board:areNeighbours(from, tile) or board:canSwap(from, tile)) then
      consider(tile.gridX, tile.gridY)
    end
  end
  return best, isSure
end
