local FLIPPED =
  { left = 'up', up = 'left', top = 'left', right = 'down', down = 'right', bottom = 'right' }

---Turns a board's rows into its columns, with the sides that its features name.
---@param board Board
---@return Board
return function(board)
  local tiles, cells = {}, {}
  for x = 1, board.columns do
    tiles[x], cells[x] = {}, {}
    for y = 1, board.rows do
      local tile, cell = board.tiles[y][x], board.cells[y][x]
      tiles[x][y], cells[x][y] = tile, cell
      if tile then
        tile.gridX, tile.gridY, tile.x, tile.y = tile.gridY, tile.gridX, tile.y, tile.x
      end
      for name, value in pairs(cell.__features or {}) do
        cell.__features[name] = type(value) == 'string' and value:gsub('[^%s,]+', FLIPPED) or value
      end
    end
  end
  board.tiles, board.cells, board.columns, board.rows = tiles, cells, board.rows, board.columns
  return board
end
