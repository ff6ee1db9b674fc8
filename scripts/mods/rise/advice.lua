-- What a shove that clears nothing is worth to the hint and the bots.

---How near a gem in this cell would be to making an upright line.
---@param board Board
---@param tile Tile
---@param x integer
---@return number
local function company(board, tile, x)
  local worth = 0
  for _, other in ipairs(board:tilesIn(1, tile.gridY - 1, board.columns, tile.gridY + 1)) do
    local isAlike = other.gridY ~= tile.gridY and other.color == tile.color
    worth = worth + (isAlike and 0.2 / (1 + math.abs(other.gridX - x)) or 0)
  end
  return worth
end

---@param play PlayState
---@param tile Tile
---@param step integer
---@return number
return function(play, tile, step)
  local board, from, to = play.board, tile.gridX, tile.gridX + step
  local other = board:tileAt(to, tile.gridY)
  local worth = company(board, tile, to) - company(board, tile, from)
  if other then
    return worth + company(board, other, from) - company(board, other, to)
  end
  -- A gem that drops off a high column buys time.
  local drops = tile.gridY < board.rows and not board:tileAt(to, tile.gridY + 1)
  return drops and (board.rows - tile.gridY) * 0.1 or worth
end
