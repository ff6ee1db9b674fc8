-- The sets of tiles that blasts reach.

local Tile = require 'tile'

local areas = {}

---The row of `center`, and `reach` rows on each side.
---@param board Board
---@param center Tile
---@param reach integer
---@return Tile[]
function areas.rows(board, center, reach)
  return board:tilesIn(1, center.gridY - reach, board.columns, center.gridY + reach)
end

---The column of `center`, and `reach` columns on each side.
---@param board Board
---@param center Tile
---@param reach integer
---@return Tile[]
function areas.columns(board, center, reach)
  return board:tilesIn(center.gridX - reach, 1, center.gridX + reach, board.rows)
end

---A reach of 1 is 3x3, and a reach of 2 is 5x5.
---@param board Board
---@param center Tile
---@param reach integer
---@return Tile[]
function areas.square(board, center, reach)
  local x, y = center.gridX, center.gridY
  return board:tilesIn(x - reach, y - reach, x + reach, y + reach)
end

---@param board Board
---@param color? integer
---@return Tile[]
function areas.color(board, color)
  local found = {}
  for _, tile in ipairs(board:tilesIn()) do
    if color and tile.color == color then
      found[#found + 1] = tile
    end
  end
  return found
end

---A tie goes to the lower colour number.
---@param board Board
---@param leaveOut table<Tile, boolean>
---@return integer?
function areas.commonestColor(board, leaveOut)
  local counts = {}
  for _, tile in ipairs(board:tilesIn()) do
    if tile.color and not leaveOut[tile] then
      counts[tile.color] = (counts[tile.color] or 0) + 1
    end
  end
  local best
  for color = 1, #Tile.COLOR_NAMES do
    if (counts[color] or 0) > (counts[best] or 0) then
      best = color
    end
  end
  return best
end

return areas
