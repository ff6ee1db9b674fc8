-- Draws a level that has not been dealt.

local Tile = require 'tile'
local areas = require 'editor.view.areas'
local featureView = require 'view.features'
local features = require 'engine.features'
local foreground = require 'view.foreground'
local ground = require 'view.ground'
local seating = require 'engine.seating'
local tables = require 'engine.tables'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local sketchView = {}

local SIZE, MIDDLE = Tile.SIZE, Tile.SIZE / 2

---A gem that is left to chance is a grey bead, which is larger under a mark or a chain.
---@param tile Tile
local function drawTile(tile)
  local kind, isBare = tile:kind(), tile.variety == 'plain' and not tile.cover
  if not tile.color and not kind.colorless then
    graphics.setColor(theme.night, 0.39)
    graphics.circle('fill', MIDDLE, MIDDLE + 1, isBare and 6.5 or 13)
    graphics.setColor(theme.boardRim)
    graphics.circle('fill', MIDDLE, MIDDLE, isBare and 5.5 or 12)
    if isBare then
      return
    elseif kind.draw then
      -- It may count on a colour, as every dealt gem has one.
      tile = tables.twinOf(tile)
      tile.color = #Tile.COLOR_NAMES
    end
  end
  tiles.draw(tile)
end

---In board units.
---@param board Board
local function drawBoard(board)
  local all = board:tilesIn()
  seating.follow(board)
  ground.drawCells(board)
  for _, tile in ipairs(all) do
    local isOnFloor = tile:kind().fixed and board.cells[tile.gridY][tile.gridX].floor
    local size = isOnFloor and not tile.__block and SIZE * 0.8 or SIZE
    local x, y = board:cellPosition(tile.gridX, tile.gridY)
    tiles.drawAt(x + MIDDLE, y + MIDDLE, size, drawTile, tile)
  end
  for _, tile in ipairs(all) do
    foreground.drawOnFixed(board, tile)
  end
  foreground.draw(board, all)
end

---@param board Board
---@param room Box
---@param drawOver? fun() Draws in board units.
function sketchView.draw(board, room, drawOver)
  local left, top, size = areas.fit(board, room)
  -- A small picture needs a thin frame.
  tiles.pixel = math.min(SIZE / size, drawOver and math.huge or 0.4)
  graphics.push()
  graphics.translate(left, top)
  graphics.scale(size / SIZE)
  ground.drawFrame(board)
  drawBoard(board)
  if drawOver then
    drawOver()
  end
  graphics.pop()
end

---@param board Board One of a single cell.
local function drawCell(board)
  local cell, tile = board.cells[1][1], board.tiles[1][1]
  graphics.setColor(cell.hole and theme.night or theme.cell)
  graphics.rectangle('fill', 0, 0, SIZE, SIZE, 4)
  if cell.hole then
    graphics.setColor(theme.rim)
    graphics.setLineWidth(2)
    graphics.line(9, 9, 23, 23)
    graphics.line(23, 9, 9, 23)
  elseif not tile then
    graphics.setColor(theme.boardRim)
    graphics.setLineWidth(1.2)
    graphics.circle('line', MIDDLE, MIDDLE, 9)
  end
  local x, y = board:cellPosition(1, 1)
  graphics.push()
  graphics.translate(-x, -y)
  ground.drawCells(board)
  if tile then
    tiles.drawAt(x + MIDDLE, y + MIDDLE, SIZE, drawTile, tile)
  end
  featureView.draw(board, 'drawOver')
  foreground.drawPips(board)
  graphics.pop()
end

---One cell, for a button of the palette.
---@param board Board One of a single cell.
---@param box Box
function sketchView.drawSample(board, box)
  local size = box.height - 14
  tiles.pixel = SIZE / size
  -- What brings new gems is drawn over the cell's top edge.
  local drop = features.ask(board, 1, 1, 'brings') and size * 0.3 or 0
  local x, y = box.x + box.width / 2, box.y + box.height / 2 + drop * 0.75
  tiles.drawAt(x, y, size - drop / 2, drawCell, board)
end

return sketchView
