-- The board of the mode. It climbs, its gems fall one cell at a time, and nothing refills it.

local Board = require 'board'
local motion = require 'engine.motion'

---@class Stack: Board
---@field lift number How far it has climbed toward the next row, from 0 to 1.
---@field coming Tile[] That row.
local Stack = Class { __includes = Board, hasGravity = false, lift = 0, coming = {} }

Stack.cellShape = { 0, 0, 32, 0, 32, 32, 0, 32 }
Stack.viewport = { x = 0, y = 0, width = 6 * 32, height = 11 * 32 }

function Stack:cellPosition(x, y)
  return (x - 1) * 32, (y - 1 - self.lift) * 32
end

---Only gems that have landed can match: those with no gap below them.
function Stack:calculateMatches()
  local landed = Board(self.columns, self.rows)
  for x = 1, self.columns do
    local y = self.rows
    while self:tileAt(x, y) do
      landed.tiles[y][x], y = self.tiles[y][x], y - 1
    end
  end
  self.matches = landed:calculateMatches()
  return self.matches
end

---Like `swap`, but either cell may be empty.
function Stack:exchange(x, y, toX, toY)
  local a, b = self.tiles[y][x], self.tiles[toY][toX]
  self.tiles[y][x], self.tiles[toY][toX] = b, a
  if a then
    a.gridX, a.gridY = toX, toY
  end
  if b then
    b.gridX, b.gridY = x, y
  end
end

---Each gem over a gap drops a cell, unless it still hangs. One that has landed is part of no chain.
function Stack:drop()
  for y = self.rows, 1, -1 do
    for _, tile in ipairs(self:tilesIn(1, y, self.columns, y)) do
      if (tile.hang or 0) > 0 then
        tile.hang = tile.hang - 1
      elseif y < self.rows and not self.tiles[y + 1][tile.gridX] then
        self:exchange(tile.gridX, y, tile.gridX, y + 1)
        motion.glide { tile }
      else
        tile.link, tile.hang = nil, nil
      end
    end
  end
end

---Moves every gem up a row. The row that comes next has no line in it, and makes none.
function Stack:climb()
  table.remove(self.tiles, 1)
  self.tiles[self.rows], self.coming, self.lift = { unpack(self.coming) }, {}, 0
  for _, tile in ipairs(self:tilesIn()) do
    tile.gridY = tile.gridY - 1
    tile.x, tile.y = self:cellPosition(tile.gridX, tile.gridY)
  end
  for x = 1, self.columns do
    local above, left = self.tiles[self.rows][x] or {}, self.coming[x - 1] or {}
    for _ = 1, 20 do
      self.coming[x] = self:makeTile(x, self.rows + 1)
      if self.coming[x].color ~= above.color and self.coming[x].color ~= left.color then
        break
      end
    end
  end
end

return Stack
