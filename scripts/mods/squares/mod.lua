-- A 2x2 square of one colour matches too. Hints, deals, shuffles and bots follow by themselves.

local Board = require 'board'

local calculateMatches = Board.calculateMatches

---@return Tile[][]|false
function Board:calculateMatches()
  local matches = calculateMatches(self) or {}
  for y = 1, self.rows - 1 do
    local upper, lower = self.tiles[y], self.tiles[y + 1]
    for x = 1, self.columns - 1 do
      local a, b, c, d = upper[x], upper[x + 1], lower[x], lower[x + 1]
      -- A hole has no tile, and a crate has no colour.
      local color = a and b and c and d and a.color
      if color and b.color == color and c.color == color and d.color == color then
        table.insert(matches, { a, b, c, d })
      end
    end
  end
  self.matches = #matches > 0 and matches
  return self.matches
end
