-- Draws a match as a small picture, from a variety's `pattern`. A '!' there is a special.

local Tile = require 'tile'
local images = require 'view.images'
local layout = require 'view.layout'
local registry = require 'registry'
local theme = require 'view.theme'
local tiles = require 'view.tiles'
local widgets = require 'view.widgets'

local patterns = {}

local LARGEST_CELL = 42
local ANGLES = { ['>'] = 0, v = math.pi / 2, ['<'] = math.pi, ['^'] = -math.pi / 2 }

---@return string?
local function someSpecial()
  for _, variety in ipairs(registry.varieties.list) do
    if variety.blast and not variety.colorless then
      return variety.name
    end
  end
end

---What looks like a mistake in a variety's `pattern`.
---@param pattern any
---@return string?
function patterns.doubtAbout(pattern)
  for _, row in ipairs(type(pattern) == 'table' and pattern or {}) do
    if type(row) ~= 'string' or not row:find('^[.o!<>^v]+$') then
      return "a `pattern` is rows such as 'oo.o', of '.', 'o' for a gem, and one of '<>^v' for the gem that moves"
    end
  end
end

---@param rows Pattern
---@param color integer
---@param box Box
function patterns.draw(rows, color, box)
  local size = math.min(box.width / #rows[1], box.height / #rows, LARGEST_CELL)
  local left, top =
    box.x + (box.width - size * #rows[1]) / 2, box.y + (box.height - size * #rows) / 2
  widgets.fill(layout.box(left, top, size * #rows[1], size * #rows), theme.board, 4, 3)
  tiles.pixel = Tile.SIZE / size
  for y, row in ipairs(rows) do
    for x, mark in row:gmatch('()([^.])') do
      local atX, atY, angle = left + (x - 0.5) * size, top + (y - 0.5) * size, ANGLES[mark]
      tiles.drawAt(
        atX,
        atY,
        size,
        tiles.draw,
        Tile(1, 1, color, mark == '!' and someSpecial() or nil)
      )
      if angle then
        graphics.setColor(theme.gold)
        local tipX, tipY = atX + math.cos(angle) * size * 0.9, atY + math.sin(angle) * size * 0.9
        images.draw(images.ARROW, tipX, tipY, size * 0.7, size * 0.7, angle)
      end
    end
  end
end

return patterns
