-- A 2x2 square of one colour matches too. Hints, deals, shuffles and bots follow by themselves.

local Board = require 'board'

---A hole has no tile, and a crate has no colour.
---@param a? Tile
---@param b? Tile
---@return boolean
local function sameColor(a, b)
  return a ~= nil and b ~= nil and a.color ~= nil and a.color == b.color
end

local calculateMatches = Board.calculateMatches

---@return Tile[][]|false
function Board:calculateMatches()
  local matches = calculateMatches(self) or {}
  for y = 1, self.rows - 1 do
    local upper, lower = self.tiles[y], self.tiles[y + 1]
    for x = 1, self.columns - 1 do
      local a, b, c, d = upper[x], upper[x + 1], lower[x], lower[x + 1]
      if sameColor(a, b) and sameColor(a, c) and sameColor(a, d) then
        table.insert(matches, { a, b, c, d })
      end
    end
  end
  self.matches = #matches > 0 and matches
  return self.matches
end
