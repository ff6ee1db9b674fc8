-- Swap on a board of hexagons. A gem has six neighbours, and lies on three lines.

local Board = require 'board'
local registry = require 'registry'
local rules = require 'rules'

-- Every second column hangs half a cell lower, so the steps to the six neighbours depend on the column.
-- They go clockwise from the one above, so step 4 is the opposite of step 1.
local HIGH = { { 0, -1 }, { 1, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { -1, -1 } }
local LOW = { { 0, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 } }

---@class HexBoard: Board
local HexBoard = Class { __includes = Board }

HexBoard.cellShape = { -6, 16, 5, -3, 27, -3, 38, 16, 27, 35, 5, 35 }

function HexBoard:cellPosition(x, y)
  return (x - 1) * 33, (y - 1) * 38 + (x % 2 == 0 and 19 or 0)
end

function HexBoard:stepsBeside(tile)
  return tile.gridX % 2 == 0 and LOW or HIGH
end

function HexBoard:areNeighbours(a, b)
  for _, step in ipairs(a.gridX % 2 == 0 and LOW or HIGH) do
    if a.gridX + step[1] == b.gridX and a.gridY + step[2] == b.gridY then
      return true
    end
  end
  return false
end

---@param tile Tile
---@param way integer From 1 to 6.
---@return Tile? next The tile one step that way, if it has the same colour.
function HexBoard:sameToward(tile, way)
  local step = self:stepsBeside(tile)[way]
  local other = self:tileAt(tile.gridX + step[1], tile.gridY + step[2])
  return other and other.color == tile.color and other or nil
end

function HexBoard:calculateMatches()
  local matches = {}
  for _, first in ipairs(self:tilesIn()) do
    for way = 2, first.color and 4 or 0 do
      -- A run is collected from its first gem only, so that it counts once.
      if self:sameToward(first, way) and not self:sameToward(first, (way + 2) % 6 + 1) then
        local run = { first, line = way == 4 and 'column' or 'row' }
        for _, tile in ipairs(run) do
          run[#run + 1] = self:sameToward(tile, way)
        end
        matches[#matches + 1] = #run >= rules.matchLength and run or nil
      end
    end
  end
  self.matches = #matches > 0 and matches
  return self.matches
end

require 'blasts'(HexBoard)

registry.modes:register('hex', {
  -- Translators: The name of a game.
  title = tr.mark('Hex'),
  help = tr('Six neighbours, and three ways to make a line.'),
  basedOn = 'levels',
  levels = require 'stages',
  boardClass = HexBoard,
  guide = require 'guide',
})
