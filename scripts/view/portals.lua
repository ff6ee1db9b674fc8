-- How portals look. Both ends of a pair have its colour and its letter.

local Tile = require 'tile'
local blasts = require 'view.blasts'
local clock = require 'view.clock'
local curves = require 'view.curves'
local effects = require 'view.effects'
local features = require 'engine.features'
local flow = require 'engine.flow'
local images = require 'view.images'
local places = require 'engine.places'
local strokes = require 'view.strokes'
local text = require 'view.text'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local portals = {}

local SIZE = Tile.SIZE

-- From the middle of a cell to its ring, along the fall.
local RING = SIZE / 2 - 2.5

local TRAIL_SECONDS, TRAIL_STEPS, TRAIL_BEND = 0.9, 20, 0.16

-- By the number of a pair.
local COLORS = {
  { 0.27, 0.89, 0.93 },
  { 1, 0.48, 0.85 },
  { 0.71, 1, 0.36 },
  { 1, 0.65, 0.25 },
  { 1, 1, 1 },
  { 0.62, 0.55, 1 },
  { 1, 0.36, 0.36 },
  { 1, 0.93, 0.36 },
}

---@param pair any
---@return Color
local function colorOf(pair)
  return COLORS[((tonumber(pair) or 1) - 1) % #COLORS + 1]
end

---A to Z, and then A2 to Z2, so that no two pairs share one. A mod may have named its pairs.
---@param pair integer|string
---@return string
local function letterOf(pair)
  if type(pair) ~= 'number' then
    return tostring(pair)
  end
  return string.char(65 + (pair - 1) % 26) .. (pair > 26 and math.ceil(pair / 26) or '')
end

---@param pair any
---@param x number
---@param y number
local function drawLetter(pair, x, y)
  local radius = theme.hasLargerText and 6.5 or 5
  graphics.setColor(theme.night)
  graphics.circle('fill', x, y, radius + 0.8)
  graphics.setColor(colorOf(pair))
  graphics.circle('fill', x, y, radius)
  local words = letterOf(pair)
  graphics.push()
  graphics.translate(x, y)
  graphics.scale(words:len() > 1 and 0.35 or 0.5)
  text.line(words, -13, 0, 26, { size = 17, bold = true, color = theme.night })
  graphics.pop()
end

---The colour is kept to the rim, since a gem of that colour would be lost on it.
---@param pair any
function portals.drawCell(pair)
  graphics.setColor(colorOf(pair), 0.7)
  graphics.setLineWidth(1.4)
  tiles.drawShape('line', 1.2, 4)
end

---@param pair any
---@param side Side The way that the cell falls.
---@param edge number Where the ring is, from the middle of the cell.
---@param inside Color
---@param arrow Color
local function drawRing(pair, side, edge, inside, arrow)
  graphics.push()
  strokes.face(side)
  graphics.translate(0, edge)
  graphics.setColor(colorOf(pair))
  images.draw('assets/images/features/portal.svg', 0, 0, 33, 11)
  graphics.setColor(inside)
  graphics.ellipse('fill', 0, 0, 11.5, 3.2)
  graphics.setLineWidth(1.4)
  graphics.setColor(arrow)
  strokes.chevron(0, clock.pulse(1.4) - 0.5, 3)
  graphics.pop()
  -- It is at one end of the ring, clear of the gem and of any pips, and stays upright.
  local along, across = edge > 0 and 8 or -10.5, -10.5
  drawLetter(
    pair,
    SIZE / 2 + side.x * along + side.y * across,
    SIZE / 2 + side.y * along - side.x * across
  )
end

---@param pair any
---@param board Board
---@param x integer
---@param y integer
function portals.drawWayIn(pair, board, x, y)
  drawRing(pair, flow.sideAt(board, x, y), RING, theme.night, theme.white)
end

---@param pair any
---@param board Board
---@param x integer
---@param y integer
function portals.drawWayOut(pair, board, x, y)
  local side = flow.sideAt(board, x, y)
  local atX, atY = SIZE / 2 - side.x * RING, SIZE / 2 - side.y * RING
  images.shine(atX, atY, 40, colorOf(pair), 0.55 + 0.2 * clock.pulse(1.4))
  drawRing(pair, side, -RING, theme.white, theme.night)
end

---@param board Board
---@param place Place
---@param edge number
---@return number x
---@return number y
local function ringOf(board, place, edge)
  local side, x, y = flow.sideAt(board, place.x, place.y), places.middle(board, place.x, place.y)
  return x + side.x * edge, y + side.y * edge
end

---An arc from one ring to the other. Its head carries the letter, and its tail follows it in.
---@param board Board
---@param from Place
---@param to Place
local function addTrail(board, from, to)
  local x, y = ringOf(board, from, RING)
  local toX, toY = ringOf(board, to, -RING)
  local color, isStill = colorOf(from.value), effects.isMotionReduced()
  ---@param share number
  ---@return number x
  ---@return number y
  local function pointAt(share)
    local bend = TRAIL_BEND * math.sin(math.pi * share)
    return x + (toX - x) * share + (toY - y) * bend, y + (toY - y) * share - (toX - x) * bend
  end
  effects.add('pieces', TRAIL_SECONDS, function(progress)
    local head = isStill and 1 or curves.slowing(progress * 2)
    local tail, points = isStill and 0 or progress ^ 3, {}
    for step = 0, TRAIL_STEPS do
      points[2 * step + 1], points[2 * step + 2] =
        pointAt(tail + (head - tail) * step / TRAIL_STEPS)
    end
    for _, stroke in ipairs { { theme.night, 3.6 }, { color, 2 } } do
      graphics.setColor(stroke[1], curves.clamp((1 - progress) * 3))
      graphics.setLineWidth(stroke[2])
      graphics.line(points)
    end
    if head < 1 then
      drawLetter(from.value, pointAt(head))
    end
  end)
  if not isStill then
    blasts.shockWave(toX, toY, SIZE * 1.6, color, TRAIL_SECONDS / 4)
  end
end

---Shows where the gems that pass a portal have gone.
---@param place Place
---@param board Board
function portals.showTrail(place, board)
  for _, exit in ipairs(features.places(board, 'portalExit')) do
    if exit.value == place.value then
      addTrail(board, place, exit)
    end
  end
end

return portals
