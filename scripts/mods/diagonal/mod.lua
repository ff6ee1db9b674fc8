-- Diagonal runs match too. Hints, deals, shuffles and bots follow by themselves.

local Board = require 'board'

local calculateMatches = Board.calculateMatches

---@return Tile[][]|false
function Board:calculateMatches()
  local matches = calculateMatches(self) or {}
  -- Every diagonal runs down from the top row, or from the left or right edge.
  for x = 1, self.columns do
    self:scanLine(matches, x, 1, 1, 1, math.min(self.columns - x + 1, self.rows))
    self:scanLine(matches, x, 1, -1, 1, math.min(x, self.rows))
  end
  for y = 2, self.rows do
    local length = math.min(self.columns, self.rows - y + 1)
    self:scanLine(matches, 1, y, 1, 1, length)
    self:scanLine(matches, self.columns, y, -1, 1, length)
  end
  self.matches = #matches > 0 and matches
  return self.matches
end
