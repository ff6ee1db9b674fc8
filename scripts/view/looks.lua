-- Gives the built-in cell features their looks, through the hooks that any feature has. Each draws in
-- one cell, from 0, 0 to 32, 32.

local Tile = require 'tile'
local blasts = require 'view.blasts'
local clock = require 'view.clock'
local curves = require 'view.curves'
local effects = require 'view.effects'
local features = require 'engine.features'
local flow = require 'engine.flow'
local images = require 'view.images'
local particles = require 'view.particles'
local portals = require 'view.portals'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local sides = require 'engine.sides'
local strokes = require 'view.strokes'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local looks = {}

---By feature, the effect that follows its event.
---@type table<string, fun(place: Place, board: Board)?>
looks.whenItActs = {}

local SIZE, MIDDLE = Tile.SIZE, Tile.SIZE / 2
local face, chevron = strokes.face, strokes.chevron
local CURRENT = { 0.1, 0.24, 0.29 }

local walls = registry.features:get('walls')

function walls.drawOver(value)
  for _, side in ipairs(sides.list) do
    if assert(walls.blocks)(value, side.name) then
      local x, y = MIDDLE + side.x * MIDDLE, MIDDLE + side.y * MIDDLE
      images.icon('assets/images/features/wall.svg', x, y, 37, side.x == 0 and 0 or math.pi / 2)
    end
  end
end

local falls = registry.features:get('falls')

function falls.drawUnder(value)
  face(sides.named[value])
  graphics.setColor(CURRENT)
  graphics.rectangle('fill', -MIDDLE + 1, -MIDDLE, SIZE - 2, SIZE)
end

function falls.drawOver(value)
  face(sides.named[value])
  for _, stroke in ipairs { { theme.night, 3.4 }, { theme.text, 1.6 } } do
    graphics.setColor(stroke[1])
    graphics.setLineWidth(stroke[2])
    chevron(0, MIDDLE - 1.8 + 2 * clock.pulse(1.6), 4)
  end
end

local belt = registry.features:get('belt')

---It lies on any floor, and is narrower there, so that neither hides the other.
function belt.drawOnFloor(value, board, x, y)
  local width = board and board.cells[y][x].floor and SIZE * 0.4 or SIZE
  graphics.setColor(1, 1, 1)
  images.draw(
    'assets/images/features/belt.svg',
    MIDDLE,
    MIDDLE,
    width,
    SIZE,
    sides.named[value].angle
  )
end

---A rail on each side that no tile crosses, and a tunnel at each end of a run.
function belt.drawOver(value, board, x, y)
  local way, isFedFrom, isFed = sides.named[value], {}, false
  for _, side in ipairs(sides.list) do
    local other = sides.named[features.at(board, x + side.x, y + side.y, 'belt')]
    isFedFrom[side] = side ~= way and other == sides.opposite(side)
    isFed = isFed or isFedFrom[side]
  end
  local ahead = sides.named[features.at(board, x + way.x, y + way.y, 'belt')]
  local goesOn = ahead and ahead ~= sides.opposite(way)
  for _, side in ipairs(sides.list) do
    graphics.push()
    face(side)
    graphics.setColor(theme.goldShade)
    if side == way and not goesOn or side == sides.opposite(way) and not isFed then
      graphics.rectangle('fill', -MIDDLE, MIDDLE - 3, SIZE, 5, 2)
      graphics.setColor(theme.night)
      graphics.rectangle('fill', 2.5 - MIDDLE, MIDDLE - 3, SIZE - 5, 3.4, 1)
    elseif side ~= way and not isFedFrom[side] then
      graphics.rectangle('fill', -MIDDLE, MIDDLE - 1.6, SIZE, 1.6)
    end
    graphics.pop()
  end
  face(way)
  local tip = 10.5 + 1.5 * clock.pulse(1.2)
  for _, at in ipairs { -10.5, 10.5 } do
    graphics.setColor(theme.night)
    graphics.polygon('fill', at - 4.6, tip - 3.6, at + 4.6, tip - 3.6, at, tip + 3.6)
    graphics.setColor(theme.gold)
    graphics.polygon('fill', at - 3.2, tip - 2.8, at + 3.2, tip - 2.8, at, tip + 2.2)
  end
end

-- The way in is a dark hole, and the way out shines.
for name, drawRing in pairs { portal = portals.drawWayIn, portalExit = portals.drawWayOut } do
  local feature = registry.features:get(name)
  feature.drawOnFloor, feature.drawOver = portals.drawCell, drawRing
end

looks.whenItActs.portal = portals.showTrail

local spawner = registry.features:get('spawns')

---Several kinds share a wide window, in one line or two along the cell's edge.
---@param brought Recipe[]
---@param isUpright boolean
local function drawKinds(brought, isUpright)
  local rows = #brought > 4 and 2 or 1
  local columns = math.ceil(#brought / rows)
  local size = math.min(12, 28 / columns, 16 / rows)
  if isUpright then
    columns, rows = rows, columns
  end
  for _, coat in ipairs(brought[2] and { { theme.goldShade, 2 }, { theme.night, 0.9 } } or {}) do
    local width, height = columns * size + 2 * coat[2], rows * size + 2 * coat[2]
    graphics.setColor(coat[1])
    graphics.rectangle('fill', -width / 2, -height / 2, width, height, 3 + coat[2])
  end
  for index, recipe in ipairs(brought) do
    local column, row = (index - 1) % columns, math.floor((index - 1) / columns)
    local x, y = (column - (columns - 1) / 2) * size, (row - (rows - 1) / 2) * size
    tiles.drawAt(x, y, size, tiles.drawRecipe, recipe)
  end
end

function spawner.drawOver(value, board, x, y)
  local side, brought = flow.sideAt(board, x, y), {}
  for _, recipe in ipairs(features.broughtBy(spawner, value)) do
    brought[#brought + 1] = recipes.allowed(recipe, board)
  end
  graphics.translate(MIDDLE - side.x * (MIDDLE + 2), MIDDLE - side.y * (MIDDLE + 2))
  images.icon('assets/images/features/spawner.svg', side.x, side.y, 32, side.angle)
  drawKinds(brought[1] and brought or { { variety = 'plain' } }, side.x ~= 0)
end

local exit = registry.features:get('exit')

function exit.drawOnFloor(_, board, x, y)
  face(flow.sideAt(board, x, y))
  images.icon('assets/images/features/exit.svg', 0, 0, SIZE)
end

---It has the arrows that mark a way out at the edge.
function exit.drawOver(_, board, x, y)
  face(flow.sideAt(board, x, y))
  images.icon('assets/images/features/exit-gate.svg', 0, MIDDLE - 1, SIZE)
  tiles.drawAt(0, 0, SIZE, tiles.drawExit)
end

---@param place Place
---@param board Board
function looks.whenItActs.exit(place, board)
  local left, top = board:cellPosition(place.x, place.y)
  blasts.shockWave(left + MIDDLE, top + MIDDLE, SIZE * 2.4, theme.goldShine)
  particles.burst(particles.sparks, left + MIDDLE, top + MIDDLE, theme.goldShine, 10)
end

---Draws a relic over some cells, in the current colour.
---@param x number Where its middle goes.
---@param y number
---@param width number
---@param height number
local function drawRelic(x, y, width, height)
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

local relic = registry.features:get('relic')

function relic.drawUnder(value, board, x, y)
  local width, height = relicFrom(value, board, x, y)
  if width and height then
    -- Bright gold would wash the ice out.
    graphics.setColor(0.66, 0.62, 0.58)
    drawRelic(width / 2, height / 2, width, height)
  end
end

---Thick ice hides the relic itself, so it also glints through.
function relic.drawOnFloor(value, board, x, y)
  local width, height = relicFrom(value, board, x, y)
  if width and height then
    graphics.setColor(1, 1, 1, 0.07 + 0.13 * clock.pulse(2))
    drawRelic(width / 2, height / 2, width, height)
    for _, stroke in ipairs { { theme.onGold, 3 }, { theme.gold, 1.6 } } do
      graphics.setColor(stroke[1])
      graphics.setLineWidth(stroke[2])
      graphics.rectangle('line', 0.3, 0.3, width - 0.6, height - 0.6, 4)
    end
  end
end

---One that is free rises out of the board.
---@param place Place
---@param board Board
function looks.whenItActs.relic(place, board)
  local width, height = place.value.width * SIZE, place.value.height * SIZE
  local x, y = board:cellPosition(place.x, place.y)
  x, y = x + width / 2, y + height / 2
  effects.add('pieces', 0.9, function(progress)
    local scale = 1 + 0.3 * curves.slowing(progress)
    graphics.setColor(1, 1, 1, curves.clamp((1 - progress) * 3))
    drawRelic(x, y - SIZE * progress ^ 2, width * scale, height * scale)
  end)
  blasts.shockWave(x, y, 2 * math.max(width, height), theme.gold)
  particles.burst(particles.sparks, x, y, theme.goldShine, 14)
end

return looks
