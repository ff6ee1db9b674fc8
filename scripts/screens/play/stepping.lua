-- Where an arrow key takes the cursor when the next cell is a hole.

---Whether straight steps and jumps lead from one cell to all the others.
---@param board Board
---@return boolean
local function reachesAll(board)
  local columns, rows = {}, {}
  local hasGrown, hasIsland
  repeat
    hasGrown, hasIsland = false, false
    for y = 1, board.rows do
      for x = 1, board.columns do
        local isOpen = not board.cells[y][x].hole
        if isOpen and (columns[x] ~= rows[y] or not next(rows)) then
          columns[x], rows[y], hasGrown = true, true, true
        end
        hasIsland = hasIsland or isOpen and not columns[x]
      end
    end
  until not hasGrown
  return not hasIsland
end

---The cursor jumps straight over holes, or else follows the outline.
---@param board Board
---@param from Spot
---@param stepX integer
---@param stepY integer
---@return Spot? cell Nil if the board has an island that only a walk over the holes can reach.
return function(board, from, stepX, stepY)
  local best, least = from, math.huge
  for y = 1, board.rows do
    for x = 1, board.columns do
      local along = (x - from.x) * stepX + (y - from.y) * stepY
      local aside = math.abs((x - from.x) * stepY - (y - from.y) * stepX)
      local distance = along + aside + (aside > 0 and board.columns + board.rows or 0)
      if along > 0 and distance < least and not board.cells[y][x].hole then
        best, least = { x = x, y = y }, distance
      end
    end
  end
  return reachesAll(board) and best or nil
end
