-- How each thing on the board looks. Every function here draws in one cell, from 0, 0 to 32, 32,
-- and a mod may replace any of them.

local Tile = require 'tile'
local bigTiles = require 'engine.bigtiles'
local clock = require 'view.clock'
local images = require 'view.images'
local places = require 'engine.places'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local text = require 'view.text'
local theme = require 'view.theme'
local wording = require 'engine.wording'

local tiles = {}

local SIZE, MIDDLE = Tile.SIZE, Tile.SIZE / 2
local GEM_SIZE, MARK_SCALE = 29.5, 1.4
local PIPS, MOST_PIPS = 'assets/images/blockers/pips%d.svg', 5

-- A gem of any colour is pictured as three small ones, at these places.
local ANY_GEM = { { 16, 9 }, { 8, 22 }, { 24, 22 } }

---One pixel of the virtual screen in board units, for lines that should not grow with the cells.
tiles.pixel = 1

---The `cellShape` of the board that is being drawn.
---@type number[]?
tiles.shape = nil

---The picture of each colour number.
---@type string[]
tiles.gemImages = {}
for color, name in ipairs(Tile.COLOR_NAMES) do
  tiles.gemImages[color] = 'assets/images/gems/' .. name .. '.svg'
end

---Draws the shape of a cell, in the current colour.
---@param mode DrawMode
---@param inset? number How far inside the cell's edge. With less than 0, it is larger than the cell.
---@param radius? number Of a square's corners.
function tiles.drawShape(mode, inset, radius)
  inset = inset or 0
  if not tiles.shape then
    return graphics.rectangle(mode, inset, inset, SIZE - 2 * inset, SIZE - 2 * inset, radius or 0)
  end
  local corners = {}
  for index, value in ipairs(tiles.shape) do
    corners[index] = MIDDLE + (value - MIDDLE) * (1 - inset / MIDDLE)
  end
  graphics.polygon(mode, corners)
end

---@param layers integer
local function drawLayers(layers)
  graphics.setColor(theme.night)
  graphics.circle('fill', SIZE - 6, SIZE - 6, 5.5)
  text.line(tostring(layers), SIZE - 12, SIZE - 6, 12, { size = 8, bold = true })
end

---@param piece Piece
---@return integer layers How many it has pictures for.
local function picturesOf(piece)
  return type(piece.image) == 'table' and #piece.image or 1
end

---Draws a variety, cover or floor. One that has no picture shows its initial, and layers that have
---none of their own show as a number.
---@param piece Piece
---@param layers? integer
function tiles.drawPiece(piece, layers)
  local image = piece.image
  if type(image) == 'table' then
    image = image[math.min(layers or 1, #image)]
  end
  if image then
    images.icon(image, MIDDLE, MIDDLE, SIZE)
  else
    local initial = (piece.title or piece.name or '?'):match('^.[\128-\191]*') or '?'
    text.line(
      wording.heading(initial),
      0,
      MIDDLE,
      SIZE,
      { size = 14, bold = true, outlined = true }
    )
  end
  if layers and layers > picturesOf(piece) then
    drawLayers(layers)
  end
end

---@param tile Tile One that has a colour.
function tiles.drawGem(tile)
  images.icon(tiles.gemImages[(tile.color - 1) % #tiles.gemImages + 1], MIDDLE, MIDDLE, GEM_SIZE)
end

---The light behind a special.
---@param tile Tile
function tiles.drawAura(tile)
  images.shine(MIDDLE, MIDDLE, SIZE * 1.9, theme.colorOf(tile), 0.42 + 0.22 * clock.pulse(1.6))
end

---A tile that is still to come, as a crate or a spawner shows it.
---@param recipe Recipe
function tiles.drawRecipe(recipe)
  local kind = registry.varieties:get(recipe.variety)
  if recipe.color or kind.colorless then
    tiles.draw(recipes.apply(recipe, Tile(1, 1)))
  elseif kind.image then
    -- A special shows as its mark alone, since it comes in any colour.
    tiles.drawAt(MIDDLE, MIDDLE, SIZE * MARK_SCALE, tiles.drawPiece, kind)
  elseif recipe.variety ~= 'plain' then
    tiles.draw(Tile(1, 1, 3, recipe.variety))
  else
    for color, at in ipairs(ANY_GEM) do
      tiles.drawAt(at[1], at[2], SIZE * 0.58, tiles.draw, Tile(1, 1, color))
    end
  end
end

---What a crate holds shows in a window. That hides the marks of its layers, so they get a number.
---@param tile Tile
local function drawHeld(tile)
  images.icon('assets/images/blockers/window.svg', MIDDLE, MIDDLE, 22)
  tiles.drawAt(MIDDLE, MIDDLE, 15.5, tiles.drawRecipe, tile.__holds)
  if (tile.layers or 1) > 1 then
    drawLayers(tile.layers)
  end
end

---A whole tile: its gem, then its variety and what that holds, then its cover.
---@param tile Tile
function tiles.draw(tile)
  local kind = tile:kind()
  if bigTiles.isFollower(tile) then
    return
  elseif tile.__block then
    graphics.scale(bigTiles.spanOf(kind) or 1)
  end
  if kind.blast then
    tiles.drawAura(tile)
  end
  if tile.color then
    tiles.drawGem(tile)
  end
  if kind.draw then
    graphics.setColor(1, 1, 1)
    kind.draw(tile)
  elseif kind.image or tile.variety ~= 'plain' then
    tiles.drawPiece(kind, tile.layers)
  end
  if tile.__holds then
    drawHeld(tile)
  end
  if tile.cover then
    tiles.drawPiece(registry.covers:get(tile.cover), tile.__coverLayers)
  end
end

---@param cell Cell One that has a floor.
function tiles.drawFloor(cell)
  local floor, layers = registry.floors:get(cell.floor), cell.layers or 1
  if not tiles.shape or not floor.tint then
    -- The pips count its layers, so it needs no number here.
    return tiles.drawPiece(floor, math.min(layers, picturesOf(floor)))
  end
  -- Its picture is square, so here it is a coat of its colour, and a white rim for each further layer.
  graphics.setColor(floor.tint, math.min(0.89, 0.3 + 0.18 * layers))
  tiles.drawShape('fill', 0.8)
  graphics.setLineWidth(0.9)
  for layer = 1, math.min(layers, 5) do
    graphics.setColor(layer == 1 and floor.tint or theme.white)
    tiles.drawShape('line', layer * 1.3 - 0.3)
  end
end

---Counts the layers of a floor that has several. It is drawn last, so that nothing hides it.
---@param layers integer
function tiles.drawPips(layers)
  if layers > MOST_PIPS then
    return drawLayers(layers)
  end
  images.icon(PIPS:format(layers), MIDDLE, tiles.shape and SIZE or SIZE - 2, SIZE)
end

---Drawn on a fixed tile that holds gems up, on a board where they slide round it.
function tiles.drawRoof()
  images.icon('assets/images/blockers/roof.svg', MIDDLE, 1.5, SIZE)
end

---Of the lines that mark a cell.
---@return number
local function boldness()
  return theme.hasHighContrast and 2 or 1
end

---Drawn over the selected tile.
---@param _ Tile
function tiles.drawSelection(_)
  if not theme.hasHighContrast then
    graphics.setColor(theme.gold, 0.25 + 0.11 * clock.pulse(0.9))
    tiles.drawShape('fill', 0.5, 5)
  end
  graphics.setColor(theme.gold)
  graphics.setLineWidth(math.max(1.8, 2 * tiles.pixel) * boldness())
  tiles.drawShape('line', 0.5, 5)
end

local CURSOR_CORNER = { -15.5, -8, -15.5, -12, -15, -13.8, -13.8, -15, -12, -15.5, -8, -15.5 }

local function drawCorners()
  graphics.push()
  graphics.translate(MIDDLE, MIDDLE)
  for _ = 1, 4 do
    graphics.line(CURSOR_CORNER)
    graphics.rotate(math.pi / 2)
  end
  graphics.pop()
end

function tiles.drawCursor()
  local width = math.max(1.4, 1.5 * tiles.pixel) * boldness()
  -- The dark edge keeps it in sight on a pale floor.
  for _, stroke in ipairs { { theme.night, 2.4 * width }, { theme.white, width } } do
    graphics.setColor(stroke[1])
    graphics.setLineWidth(stroke[2])
    if tiles.shape then
      tiles.drawShape('line', 0.8)
    else
      drawCorners()
    end
  end
end

---Drawn behind each of the two tiles of a hint.
function tiles.drawHint()
  graphics.setColor(theme.goldShine, 0.29 + 0.29 * clock.pulse(0.9))
  graphics.circle('fill', MIDDLE, MIDDLE, MIDDLE + 1)
  graphics.setColor(theme.goldShine)
  graphics.setLineWidth(math.max(1, 1.5 * tiles.pixel) * boldness())
  graphics.circle('line', MIDDLE, MIDDLE, MIDDLE + 1)
end

---Drawn on a cell from which a piece will leave the board.
function tiles.drawExit()
  images.icon('assets/images/blockers/exit.svg', MIDDLE, SIZE + 1.5 + clock.pulse(1.4) * 1.5, 14)
end

---Calls one of the functions above for a cell whose middle is at x, y, at any size.
---@param x number
---@param y number
---@param size number
---@param draw fun(subject: any)
---@param subject? any
function tiles.drawAt(x, y, size, draw, subject)
  graphics.push()
  graphics.translate(x - size / 2, y - size / 2)
  if size ~= SIZE then
    graphics.scale(size / SIZE)
  end
  draw(subject)
  graphics.pop()
end

---Calls `draw` in a cell of a board. Private.
---@param board Board
---@param x integer
---@param y integer
---@param draw function
---@param ... any
function tiles.inCell(board, x, y, draw, ...)
  local outer = tiles.shape
  tiles.shape = board.cellShape
  graphics.push()
  graphics.translate(places.at(board, x, y))
  draw(...)
  graphics.pop()
  tiles.shape = outer
end

return tiles
