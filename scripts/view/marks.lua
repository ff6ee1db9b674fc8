-- Draws what a gesture or a hint is about, in board units.

local clock = require 'view.clock'
local layout = require 'view.layout'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local marks = {}

---@class Marks: Preview
---@field hintArea? Tile[]
---@field isHintAWay? boolean The hint leads from its first tile to its last.
---@field queued? Spot[] The cells of what waits for the rest.
---@field lesson? ShownLesson
---@field hidesTiles? boolean

---Draws round a cell, in the current colour and width.
---@param board Board
---@param x integer
---@param y integer
function marks.outline(board, x, y)
  tiles.inCell(board, x, y, tiles.drawShape, 'line', 1, 5)
end

---Draws round some cells, with a dark edge that shows on any gem.
---@param board Board
---@param cells Spot[]
---@param color Color
function marks.outlineAll(board, cells, color)
  for _, cell in ipairs(cells) do
    for _, stroke in ipairs { { theme.night, 3.4 }, { color, 1.8 } } do
      graphics.setColor(stroke[1])
      graphics.setLineWidth(stroke[2])
      marks.outline(board, cell.x, cell.y)
    end
  end
end

---Lights the cells behind some tiles.
---@param board Board
---@param lit? Tile[]
---@param color Color
---@param alpha number
---@param mode? DrawMode
local function light(board, lit, color, alpha, mode)
  graphics.setColor(color, alpha)
  for _, tile in ipairs(lit or {}) do
    tiles.inCell(board, tile.gridX, tile.gridY, tiles.drawShape, mode or 'fill', 0.5, 5)
  end
end

---@param way Tile[]
---@param color Color
---@param width number
local function drawLine(way, color, width)
  graphics.setColor(color)
  graphics.setLineWidth(width)
  for index, tile in ipairs(way) do
    local x, y = layout.middleOf(tile)
    graphics.circle('fill', x, y, width / 2)
    if index > 1 then
      graphics.line(x, y, layout.middleOf(way[index - 1]))
    end
  end
  if way[2] then
    local x, y = layout.middleOf(way[#way])
    local fromX, fromY = layout.middleOf(way[#way - 1])
    local size = 3.5 + width * 0.9
    graphics.push()
    graphics.translate(x, y)
    graphics.rotate(math.atan2(y - fromY, x - fromX))
    graphics.polygon('fill', size, 0, -size / 2, size * 0.8, -size / 2, -size * 0.8)
    graphics.pop()
  end
end

---@param board Board
---@param shown Marks
function marks.drawUnder(board, shown)
  light(board, shown.hintArea, theme.goldShine, 0.25 + 0.22 * clock.pulse(0.9))
  light(board, shown.lit, theme.boardRim, 0.71)
  graphics.setLineWidth(1.2)
  light(board, shown.lit, theme.gold, 0.94, 'line')
  for _, tile in ipairs(shown.wrapsBy and shown.places and board:tilesIn() or {}) do
    light(board, shown.places[tile] and { tile }, theme.boardRim, 0.53)
  end
  local first = shown.path and shown.path[1]
  light(board, shown.path, first and theme.colorOf(first) or theme.white, 0.52)
end

---@param board Board
---@param shown Marks
---@param hint Tile[]
function marks.drawOver(board, shown, hint)
  marks.outlineAll(board, shown.queued or {}, theme.gold)
  local way = shown.path or shown.isHintAWay and hint
  if way then
    local width = shown.path and 3 or 2
    drawLine(way, theme.night, width + 1.6)
    drawLine(way, shown.path and theme.white or theme.goldShine, width)
  end
end

return marks
