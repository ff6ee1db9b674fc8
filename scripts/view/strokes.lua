-- What the looks of cell features share.

local Tile = require 'tile'

local strokes = {}

---Puts the origin in the middle of the cell, and turns it so that down is toward this side.
---@param side Side
function strokes.face(side)
  graphics.translate(Tile.SIZE / 2, Tile.SIZE / 2)
  graphics.rotate(side.angle)
end

---An arrowhead that points down.
---@param x number
---@param y number
---@param reach number
function strokes.chevron(x, y, reach)
  graphics.line(x - reach, y - reach * 0.45, x, y + reach * 0.45, x + reach, y - reach * 0.45)
end

return strokes
