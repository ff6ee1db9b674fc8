-- Gives the built-in cell features their looks, through the hooks that any feature has. Each draws in
-- one cell, from 0, 0 to 32, 32.

local Tile = require 'tile'
local clock = require 'view.clock'
local features = require 'engine.features'
local flow = require 'engine.flow'
local images = require 'view.images'
local registry = require 'registry'
local sides = require 'engine.sides'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local looks = {}

local SIZE, MIDDLE = Tile.SIZE, Tile.SIZE / 2

---A mod may have its own content/init.lua, with no features.
---@param name string
---@return Feature
local function entryOf(name)
  return registry.features.entries[name] or {}
end

---Puts the origin in the middle of the cell, and turns it so that down is toward this side.
---@param side Side
local function face(side)
  graphics.translate(MIDDLE, MIDDLE)
  graphics.rotate(side.angle)
end

---An arrowhead that points down.
---@param x number
---@param y number
---@param reach number
local function chevron(x, y, reach)
  graphics.line(x - reach, y - reach * 0.45, x, y + reach * 0.45, x + reach, y - reach * 0.45)
end

local walls = entryOf('walls')

function walls.drawOver(value)
  for _, side in ipairs(sides.list) do
    if assert(walls.blocks)(value, side.name) then
      local x, y = MIDDLE + side.x * MIDDLE, MIDDLE + side.y * MIDDLE
      images.icon('assets/images/features/wall.svg', x, y, 37, side.x == 0 and 0 or math.pi / 2)
    end
  end
end

local falls = entryOf('falls')

function falls.drawUnder(value)
  face(sides.named[value])
  graphics.setColor(theme.bar, 0.13)
  graphics.rectangle('fill', -MIDDLE + 0.5, -MIDDLE, SIZE - 1, SIZE)
end

---The arrows are in the corners, where they hide no gem.
function falls.drawOver(value)
  face(sides.named[value])
  graphics.setColor(theme.bar)
  graphics.setLineWidth(1.3)
  for _, x in ipairs { -12.5, 12.5 } do
    chevron(x, 12 + 2.4 * clock.pulse(1.6), 2.8)
  end
end

local belt = entryOf('belt')

function belt.drawUnder(value)
  face(sides.named[value])
  graphics.setColor(theme.belt)
  graphics.rectangle('fill', -MIDDLE + 0.5, -MIDDLE, SIZE - 1, SIZE)
  graphics.setColor(theme.night, 0.45)
  for slat = 0, 3 do
    graphics.rectangle('fill', -MIDDLE + 0.5, -MIDDLE + slat * 8 + 3.5, SIZE - 1, 1)
  end
  graphics.setColor(theme.goldShade)
  graphics.rectangle('fill', -MIDDLE, -MIDDLE, 2, SIZE)
  graphics.rectangle('fill', MIDDLE - 2, -MIDDLE, 2, SIZE)
end

function belt.drawOver(value)
  face(sides.named[value])
  local y = 13.5 + 1.5 * clock.pulse(1.2)
  for _, x in ipairs { -11.5, 11.5 } do
    graphics.setColor(theme.night)
    graphics.polygon('fill', x - 4.6, y - 3.6, x + 4.6, y - 3.6, x, y + 3.6)
    graphics.setColor(theme.gold)
    graphics.polygon('fill', x - 3.2, y - 2.8, x + 3.2, y - 2.8, x, y + 2.2)
  end
end

---A ring on the edge that tiles cross. Its number tells it from others where colours can't.
---@param number any
---@param side Side The way that tiles go through it.
---@param y number
local function drawRing(number, side, y)
  number = tonumber(number) or 1
  local color = theme.portals[(number - 1) % #theme.portals + 1]
  face(side)
  graphics.setBlendMode('add')
  graphics.setColor(color, 0.5 + 0.3 * clock.pulse(1.4))
  images.draw(images.LIGHT, 0, y, 44, 22)
  graphics.setBlendMode('alpha')
  graphics.setColor(color)
  images.draw('assets/images/features/portal.svg', 0, y, 33, 10)
  graphics.setColor(theme.white)
  graphics.setLineWidth(1.3)
  chevron(0, y - 1 + 2 * clock.pulse(1.4), 3)
end

entryOf('portal').drawOver = function(value, board, x, y)
  drawRing(value, flow.sideAt(board, x, y), MIDDLE - 1.5)
end

entryOf('portalExit').drawOver = function(value, board, x, y)
  drawRing(value, flow.sideAt(board, x, y), 1.5 - MIDDLE)
end

local spawner = entryOf('spawns')

function spawner.drawOver(value, board, x, y)
  local side, variety =
    flow.sideAt(board, x, y), registry.varieties:get(assert(spawner.brings)(value) or 'plain')
  local atX, atY = MIDDLE - side.x * (MIDDLE + 2), MIDDLE - side.y * (MIDDLE + 2)
  images.icon('assets/images/features/spawner.svg', atX + side.x, atY + side.y, 29, side.angle)
  tiles.drawAt(
    atX,
    atY,
    11,
    tiles.draw,
    Tile(1, 1, not variety.colorless and 2 or nil, variety.name)
  )
end

---Draws a relic over some cells, in the current colour.
---@param x number Where its middle goes.
---@param y number
---@param width number
---@param height number
function looks.drawRelic(x, y, width, height)
  local long, short = math.max(width, height), math.min(width, height)
  local name = long >= 1.5 * short and 'relic-long' or 'relic'
  local isUpright = name == 'relic-long' and height > width
  local path = 'assets/images/blockers/' .. name .. '.svg'
  images.draw(
    path,
    x,
    y,
    isUpright and height or width,
    isUpright and width or height,
    isUpright and math.pi / 2 or 0
  )
end

---The size of the relic whose first cell this is, if it is that.
---@param value any
---@param board Board
---@param x integer
---@param y integer
---@return number? width
---@return number? height
local function relicFrom(value, board, x, y)
  ---@param across integer
  ---@param down integer
  ---@return boolean
  local function isPart(across, down)
    return features.at(board, x + across, y + down, 'relic') == value
  end
  if isPart(-1, 0) or isPart(0, -1) then
    return nil
  end
  local columns, rows = 1, 1
  while isPart(columns, 0) do
    columns = columns + 1
  end
  while isPart(0, rows) do
    rows = rows + 1
  end
  return columns * SIZE, rows * SIZE
end

local relic = entryOf('relic')

function relic.drawUnder(value, board, x, y)
  local width, height = relicFrom(value, board, x, y)
  if width and height then
    looks.drawRelic(width / 2, height / 2, width, height)
  end
end

---Thick ice hides the relic itself, so it also glints through.
function relic.drawOnFloor(value, board, x, y)
  local width, height = relicFrom(value, board, x, y)
  if width and height then
    graphics.setColor(1, 1, 1, 0.45 + 0.15 * clock.pulse(2))
    looks.drawRelic(width / 2, height / 2, width, height)
    graphics.setColor(theme.goldShade)
    graphics.setLineWidth(2)
    graphics.rectangle('line', 1.2, 1.2, width - 2.4, height - 2.4, 4)
  end
end

return looks
