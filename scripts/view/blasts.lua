-- What each blast looks like. A mod adds its own to `blasts.byName`, or gets `blasts.generic`.

local Tile = require 'tile'
local curves = require 'view.curves'
local effects = require 'view.effects'
local images = require 'view.images'
local layout = require 'view.layout'
local particles = require 'view.particles'
local theme = require 'view.theme'

local blasts = {}

local SIZE = Tile.SIZE
local MOST_RAYS = 16
local FIRE, VIOLET = { 1, 0.7, 0.3 }, { 0.65, 0.5, 1 }

---The cells that a blast spans.
---@param blast Blast
---@return integer left
---@return integer top
---@return integer right
---@return integer bottom
local function boundsOf(blast)
  local left, top = blast.origin.gridX, blast.origin.gridY
  local right, bottom = left, top
  for _, tile in ipairs(blast.tiles) do
    left, right = math.min(left, tile.gridX), math.max(right, tile.gridX)
    top, bottom = math.min(top, tile.gridY), math.max(bottom, tile.gridY)
  end
  return left, top, right, bottom
end

---A ray of light that shoots from one point to another and thins away. All is in board units.
---@param x number
---@param y number
---@param toX number
---@param toY number
---@param thickness number
---@param color Color
function blasts.ray(x, y, toX, toY, thickness, color)
  local length, angle = math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2), math.atan2(toY - y, toX - x)
  effects.add('light', 0.42, function(progress)
    local reach, strength = curves.slowing(progress * 2.2), 1 - progress ^ 2
    local headX, headY = x + (toX - x) * reach, y + (toY - y) * reach
    local middleX, middleY = (x + headX) / 2, (y + headY) / 2
    graphics.setColor(color, strength)
    images.draw(images.BEAM, middleX, middleY, length * reach, thickness * strength, angle)
    graphics.setColor(theme.white, strength)
    images.draw(images.BEAM, middleX, middleY, length * reach, thickness * strength * 0.4, angle)
    images.draw(images.SPARK, headX, headY, 22 * strength)
  end)
end

---A ring that spreads from a point.
---@param x number
---@param y number
---@param width number Its last width, in board units.
---@param color Color
---@param delay? number
function blasts.shockWave(x, y, width, color, delay)
  effects.add('light', 0.45, function(progress)
    graphics.setColor(color, (1 - progress) ^ 1.5)
    images.draw(images.RING, x, y, width * (0.2 + 0.8 * curves.slowing(progress)))
  end, delay)
end

---@param x number
---@param y number
---@param width number
---@param color Color
---@param delay? number
function blasts.flare(x, y, width, color, delay)
  effects.flash(0.3, function(progress)
    graphics.setColor(color, (1 - progress) ^ 2)
    images.draw(images.LIGHT, x, y, width)
  end, delay)
end

---Lights up each tile that the blast reached.
---@param blast Blast
function blasts.generic(blast)
  local color = theme.colorOf(blast.origin)
  local x, y = layout.middleOf(blast.origin)
  blasts.shockWave(x, y, SIZE * 3, color)
  for _, tile in ipairs(blast.tiles) do
    local tileX, tileY = layout.middleOf(tile)
    blasts.shockWave(tileX, tileY, SIZE * 1.3, color)
  end
  effects.shake(3)
end

---@type table<string, fun(blast: Blast, board: Board)>
blasts.byName = {}

---@param blast Blast
---@param board Board
function blasts.byName.row(blast, board)
  local x, color = layout.middleOf(blast.origin), theme.colorOf(blast.origin)
  local _, top, _, bottom = boundsOf(blast)
  for row = top, bottom do
    local y = (row - 0.5) * SIZE
    blasts.ray(x, y, 0, y, SIZE * 1.2, color)
    blasts.ray(x, y, board.columns * SIZE, y, SIZE * 1.2, color)
  end
  effects.shake(3 + 3 * (bottom - top))
end

---@param blast Blast
---@param board Board
function blasts.byName.column(blast, board)
  local _, y = layout.middleOf(blast.origin)
  local color = theme.colorOf(blast.origin)
  local left, _, right = boundsOf(blast)
  for column = left, right do
    local x = (column - 0.5) * SIZE
    blasts.ray(x, y, x, 0, SIZE * 1.2, color)
    blasts.ray(x, y, x, board.rows * SIZE, SIZE * 1.2, color)
  end
  effects.shake(3 + 3 * (right - left))
end

---@param blast Blast
function blasts.byName.bomb(blast)
  local x, y = layout.middleOf(blast.origin)
  local left, top, right, bottom = boundsOf(blast)
  local cells = math.max(right - left, bottom - top, 2) + 1
  blasts.flare(x, y, cells * SIZE * 1.8, theme.goldShine)
  blasts.shockWave(x, y, cells * SIZE * 1.5, FIRE)
  blasts.shockWave(x, y, cells * SIZE * 1.2, theme.colorOf(blast.origin), 0.07)
  particles.burst(particles.sparks, x, y, theme.gold, 10)
  effects.shake(2.5 * cells)
end

---@param blast Blast
function blasts.byName.prism(blast)
  local x, y = layout.middleOf(blast.origin)
  blasts.flare(x, y, SIZE * 5, theme.white)
  blasts.shockWave(x, y, SIZE * 6, VIOLET)
  for index = 1, #blast.tiles, math.max(1, math.ceil(#blast.tiles / MOST_RAYS)) do
    local tile = blast.tiles[index]
    local toX, toY = layout.middleOf(tile)
    blasts.ray(x, y, toX, toY, 11, theme.colorOf(tile))
  end
  effects.shake(7)
end

---@param blast Blast
---@param board Board
function blasts.show(blast, board)
  local show = blasts.byName[blast.name] or blasts.generic
  show(blast, board)
end

return blasts
