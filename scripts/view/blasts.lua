-- What each blast looks like. A mod adds its own to `blasts.byName`, or gets `blasts.generic`.

local Tile = require 'tile'
local curves = require 'view.curves'
local effects = require 'view.effects'
local images = require 'view.images'
local layout = require 'view.layout'
local particles = require 'view.particles'
local places = require 'engine.places'
local theme = require 'view.theme'
local timing = require 'engine.clearing.timing'

local blasts = {}

local SIZE = Tile.SIZE
local MOST_RAYS, RAY_FADE_SECONDS, SECONDS_PER_CELL = 100, 0.22, 0.022
local FIRE, VIOLET = { 1, 0.66, 0.12 }, { 0.58, 0.42, 0.9 }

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
    graphics.setColor(color, 0.8 * strength)
    images.draw(images.BEAM, middleX, middleY, length * reach, thickness * strength, angle)
    graphics.setColor(theme.white, strength)
    images.draw(images.BEAM, middleX, middleY, length * reach, thickness * strength * 0.3, angle)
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
    graphics.setColor(color, 0.9 * (1 - progress) ^ 1.1)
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
    graphics.setColor(color, 0.9 * (1 - progress) ^ 1.4)
    images.draw(images.LIGHT, x, y, width)
  end, delay)
end

---Lights up each tile that the blast reached.
---@param blast Blast
---@param _? Board
---@param secondsPerCell? number
function blasts.generic(blast, _, secondsPerCell)
  local color = theme.colorOf(blast.origin)
  local x, y = layout.middleOf(blast.origin)
  blasts.shockWave(x, y, SIZE * 3, color)
  for _, tile in ipairs(blast.tiles) do
    local tileX, tileY = layout.middleOf(tile)
    local delay = timing.distance(blast.origin, tile) * (secondsPerCell or 0)
    blasts.shockWave(tileX, tileY, SIZE * 1.3, color, delay)
  end
  effects.shake(3)
end

---The third argument is private.
---@type table<string, fun(blast: Blast, board: Board, secondsPerCell?: number)>
blasts.byName = {}

---A ray from the middle of one cell to that of another place.
---@param blast Blast
---@param board Board
---@param column integer
---@param row integer
---@param toColumn number
---@param toRow number
local function sweep(blast, board, column, row, toColumn, toRow)
  local x, y = places.middle(board, column, row)
  local toX, toY = places.middle(board, toColumn, toRow)
  blasts.ray(x, y, toX, toY, SIZE * 1.2, theme.colorOf(blast.origin))
end

---@param blast Blast
---@param board Board
function blasts.byName.row(blast, board)
  local _, top, _, bottom = boundsOf(blast)
  for row = top, bottom do
    sweep(blast, board, blast.origin.gridX, row, 0.5, row)
    sweep(blast, board, blast.origin.gridX, row, board.columns + 0.5, row)
  end
  effects.shake(3 + 3 * (bottom - top))
end

---@param blast Blast
---@param board Board
function blasts.byName.column(blast, board)
  local left, _, right = boundsOf(blast)
  for column = left, right do
    sweep(blast, board, column, blast.origin.gridY, column, 0.5)
    sweep(blast, board, column, blast.origin.gridY, column, board.rows + 0.5)
  end
  effects.shake(3 + 3 * (right - left))
end

---@param blast Blast
function blasts.byName.bomb(blast)
  local x, y = layout.middleOf(blast.origin)
  local left, top, right, bottom = boundsOf(blast)
  local cells = math.max(right - left, bottom - top, 2) + 1
  blasts.flare(x, y, cells * SIZE * 1.5, FIRE)
  blasts.shockWave(x, y, cells * SIZE * 1.5, FIRE)
  blasts.shockWave(x, y, cells * SIZE * 1.2, theme.colorOf(blast.origin), 0.07)
  particles.burst(particles.sparks, x, y, theme.gold, 10)
  effects.shake(2.5 * cells)
end

---A prism's ray, whose head is so many cells out.
---@param from Tile
---@param to Tile
---@param reached number
---@param tail number Its most length, in cells.
---@param strength number
local function drawPrismRay(from, to, reached, tail, strength)
  local distance, x, y = timing.distance(from, to), layout.middleOf(from)
  local toX, toY = layout.middleOf(to)
  local whole = math.max(1, math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2))
  local wayX, wayY = (toX - x) / whole, (toY - y) / whole
  local head = math.min(reached / distance, 1) * whole
  local length, angle = math.min(head, tail * SIZE), math.atan2(wayY, wayX)
  local middleX, middleY = x + wayX * (head - length / 2), y + wayY * (head - length / 2)
  graphics.setColor(theme.colorOf(to), 0.8 * strength)
  images.draw(images.BEAM, middleX, middleY, length, 13 * strength, angle)
  graphics.setColor(theme.white, strength)
  images.draw(images.BEAM, middleX, middleY, length, 3 * strength, angle)
  images.draw(images.SPARK, x + wayX * head, y + wayY * head, 22 * strength)
end

---@param blast Blast
---@param _ Board
---@param secondsPerCell? number
function blasts.byName.prism(blast, _, secondsPerCell)
  local pace, x, y =
    math.max(secondsPerCell or SECONDS_PER_CELL, 1e-3), layout.middleOf(blast.origin)
  local targets, farthest = {}, 0
  for index, tile in ipairs(blast.tiles) do
    -- Steps of the golden ratio fall in no pattern, whatever the board's width.
    if tile ~= blast.origin and index * 0.618034 % 1 < MOST_RAYS / #blast.tiles then
      targets[#targets + 1] = tile
      farthest = math.max(farthest, timing.distance(blast.origin, tile))
    end
  end
  -- Many whole rays would add up to white, so those are short, and faint until they have spread.
  local seconds, tail = farthest * pace + RAY_FADE_SECONDS, #targets > 24 and 0.9 or farthest
  effects.add('light', seconds, function(progress)
    local reached = progress * seconds / pace
    local spread = curves.clamp(reached * 20 / #targets)
    for _, tile in ipairs(targets) do
      local distance = timing.distance(blast.origin, tile)
      local strength = curves.clamp(1 - (progress * seconds - distance * pace) / RAY_FADE_SECONDS)
      if strength > 0 and distance > 0 then
        drawPrismRay(blast.origin, tile, reached, tail, strength * spread)
      end
    end
  end)
  blasts.flare(x, y, SIZE * 3.5, VIOLET)
  blasts.shockWave(x, y, SIZE * 6, VIOLET)
  effects.shake(7)
end

---@param blast Blast
---@param board Board
---@param secondsPerCell? number
function blasts.show(blast, board, secondsPerCell)
  local show = blasts.byName[blast.name] or blasts.generic
  show(blast, board, secondsPerCell)
end

---@param board Board
function blasts.fireworks(board)
  local extent = places.extent(board)
  for burst = 1, 12 do
    local x = extent.x + math.effectRandom() * extent.width
    local y = extent.y + math.effectRandom() * extent.height
    local color, delay = theme.gems[burst % #theme.gems + 1], burst * 0.06
    blasts.shockWave(x, y, SIZE * 2.5, color, delay)
    particles.burst(particles.sparks, x, y, theme.goldShine, 6, delay)
  end
end

return blasts
