-- A skin: one sprite sheet, a font and a backdrop, all in sharp pixels.

local registry = require 'registry'
local sky = require 'view.sky'
local text = require 'view.text'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local CELL, COLUMNS, FONT_STEP = 16, 8, 10

local sheet, backdrop = graphics.newImage('pixel-sheet.png'), graphics.newImage('pixel-sky.png')
sheet:setFilter('nearest')
backdrop:setFilter('nearest')

-- Wherever the game draws one of these paths, it now draws a cell of the sheet.
for index, name in ipairs(require 'cells') do
  local column, row = (index - 1) % COLUMNS, math.floor((index - 1) / COLUMNS)
  registry.images:register('assets/images/' .. name .. '.svg', {
    image = sheet,
    quad = graphics.newQuad(column * CELL, row * CELL, CELL, CELL, sheet),
  })
end

theme.font, theme.roundness = 'pixel-font.ttf', 0

local font = text.font

---The letters are sharp only where each of their pixels is a whole number of the screen's.
---@param size integer
---@param isBold? boolean
---@return Font
function text.font(size, isBold)
  local snapped = math.floor((size + (isBold and 6 or 2)) / FONT_STEP) * FONT_STEP
  return font(size >= 18 and snapped or size, isBold)
end

---Fills the window, whatever its proportions.
function sky.draw()
  local x, y, width, height = graphics.getVisibleArea()
  local scale = math.max(width / backdrop:getWidth(), height / backdrop:getHeight())
  graphics.setColor(1, 1, 1)
  graphics.draw(backdrop, x + width / 2, y, 0, scale, scale, backdrop:getWidth() / 2, 0)
end

---A dash for each layer.
---@param layers integer
function tiles.drawPips(layers)
  local step = math.min(6, 30 / layers)
  local left = 17 - step * layers / 2
  graphics.setColor(theme.night)
  graphics.rectangle('fill', left - 2, 26, step * layers + 2, 6)
  graphics.setColor(theme.white)
  for pip = 0, layers - 1 do
    graphics.rectangle('fill', left + pip * step, 28, step * 2 / 3, 2)
  end
end

---Square corners, which leave the gem in view.
function tiles.drawCursor()
  graphics.setColor(theme.white)
  for _, corner in ipairs { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } } do
    graphics.rectangle('fill', corner[1] * 24, corner[2] * 30, 8, 2)
    graphics.rectangle('fill', corner[1] * 30, corner[2] * 24, 2, 8)
  end
end
