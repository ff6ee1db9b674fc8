---Moves each tile on to the cell of the next, and the last to that of the first, in the data alone.
---@param board Board
---@param tiles Tile[]
---@param steps? integer How many places, where the default is 1. Negative is backwards.
return function(board, tiles, steps)
  -- The list may be one of the board's own rows, which changes below.
  local cells = {}
  for index, tile in ipairs(tiles) do
    cells[index] = { x = tile.gridX, y = tile.gridY, tile = tile }
  end
  for index, from in ipairs(cells) do
    local tile, cell = from.tile, cells[(index - 1 + (steps or 1)) % #cells + 1]
    tile.gridX, tile.gridY = cell.x, cell.y
    board.tiles[cell.y][cell.x] = tile
  end
end
