local games = require 'engine.games'
local registry = require 'registry'

---One piece on the board. The grid position is the truth; x and y follow it by tween.
---@class Tile
---@field gridX integer Its column, from 1.
---@field gridY integer Its row, from 1.
---@field x number Where it is drawn, in board units.
---@field y number
---@field color? integer From 1. Nil for a piece that matches nothing, such as a prism or a crate.
---@field variety string The name of an entry in `registry.varieties`.
---@field layers? integer The hits that it takes to break, if more than one.
---@field cover? string The name of an entry in `registry.covers`, such as 'chain'.
---@field [string] any Your own fields, which reloads and saves keep.
---@overload fun(gridX: integer, gridY: integer, color?: integer, variety?: string|integer): Tile
local Tile = Class {}

---Board units to a cell.
Tile.SIZE = 32

-- Translators: The colours of gems, as in 'Inside: red bomb.'
Tile.COLOR_NAMES = {
  tr.mark('red'),
  tr.mark('blue'),
  tr.mark('green'),
  tr.mark('yellow'),
  tr.mark('orange'),
  tr.mark('purple'),
  tr.mark('cyan'),
  tr.mark('white'),
}

---@param gridX integer
---@param gridY integer
---@param color? integer
---@param variety? string|integer
function Tile:init(gridX, gridY, color, variety)
  -- The course's game numbers the patterns of its plain gems, and has 18 colours.
  if type(variety) == 'number' then
    variety, color = nil, color and (color - 1) % #Tile.COLOR_NAMES + 1
  end
  self.gridX, self.gridY = gridX, gridY
  -- A board whose cells lie elsewhere moves it there.
  self.x, self.y = (gridX - 1) * Tile.SIZE, (gridY - 1) * Tile.SIZE
  self.color = color
  self.variety = variety --[[@as string?]] or 'plain'
end

---Where the tile is drawn once it has stopped moving.
---@return number x
---@return number y
function Tile:restPosition()
  local board = games.boardOf(self)
  if board then
    return board:cellPosition(self.gridX, self.gridY)
  end
  return (self.gridX - 1) * Tile.SIZE, (self.gridY - 1) * Tile.SIZE
end

---The registered entry that says how this tile behaves.
---@return Variety
function Tile:kind()
  return registry.varieties.entries[self.variety] or registry.varieties:get(self.variety)
end

---A fixed tile neither swaps nor falls.
---@return boolean
function Tile:isFixed()
  return self.cover ~= nil or self:kind().fixed == true
end

---What `print` shows, such as 'red bomb at 3,5'.
---@return string
function Tile:__tostring()
  local color = self.color and ('%s '):format(Tile.COLOR_NAMES[self.color] or self.color) or ''
  local kind = self.variety == 'plain' and 'gem' or self.variety
  local cover = self.cover and (' under %s'):format(self.cover) or ''
  return ('%s%s%s at %s,%s'):format(color, kind, cover, self.gridX, self.gridY)
end

return Tile
