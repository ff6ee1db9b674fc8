-- Draws a level that has not been dealt.

local Tile = require 'tile'
local areas = require 'view.editor.areas'
local featureView = require 'view.features'
local features = require 'engine.features'
local ground = require 'view.ground'
local images = require 'view.images'
local plain = require 'engine.plain'
local registry = require 'registry'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local sketchView = {}

local SIZE, MIDDLE = Tile.SIZE, Tile.SIZE / 2

---A gem that is left to chance is a grey bead, which is larger under a mark or a chain.
---@param tile Tile
local function drawTile(tile)
  local kind, isBare = tile:kind(), tile.variety == 'plain' and not tile.cover
  if not tile.color and not kind.colorless then
    graphics.setColor(theme.night, 0.5)
    graphics.circle('fill', MIDDLE, MIDDLE + 1, isBare and 6.5 or 13)
    graphics.setColor(theme.boardRim)
    graphics.circle('fill', MIDDLE, MIDDLE, isBare and 5.5 or 12)
    if isBare then
      return
    elseif kind.draw then
      -- It may count on a colour, as every dealt gem has one.
      tile = setmetatable(plain.fieldsOf(tile), getmetatable(tile))
      tile.color = #Tile.COLOR_NAMES
    end
  end
  tiles.draw(tile)
end

---In board units.
---@param board Board
local function drawBoard(board)
  local leavers = {}
  ground.drawCells(board)
  for _, tile in ipairs(board:tilesIn()) do
    local isOnFloor = tile:kind().fixed and board.cells[tile.gridY][tile.gridX].floor
    local size = isOnFloor and not tile.__block and SIZE * 0.8 or SIZE
    tiles.drawAt(tile.x + MIDDLE, tile.y + MIDDLE, size, drawTile, tile)
    leavers[tile.variety] = tile:kind().leaves and tile
  end
  for _, tile in ipairs(board:tilesIn()) do
    local floor = tile.__block
      and registry.floors.entries[board.cells[tile.gridY][tile.gridX].floor]
    if floor and type(floor.imageOver) == 'string' then
      images.icon(floor.imageOver, tile.x + MIDDLE, tile.y + MIDDLE, SIZE)
    end
  end
  featureView.draw(board, 'drawOver')
  featureView.addLeavers(board, leavers)
  for _, leaver in pairs(leavers) do
    ground.drawExits(board, leaver)
  end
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

---One cell, for a button of the palette.
---@param board Board One of a single cell.
---@param box Box
function sketchView.drawSample(board, box)
  local size = box.height - 14
  tiles.pixel = SIZE / size
  -- What brings new gems is drawn over the cell's top edge.
  local drop = features.ask(board, 1, 1, 'brings') and size * 0.3 or 0
  tiles.drawAt(
    box.x + box.width / 2,
    box.y + (box.height + drop) / 2 + drop / 4,
    size - drop / 2,
    function()
      graphics.setColor(board.cells[1][1].hole and theme.night or theme.cell)
      graphics.rectangle('fill', 0, 0, SIZE, SIZE, 4)
      if board.cells[1][1].hole then
        graphics.setColor(theme.rim)
        graphics.setLineWidth(2)
        graphics.line(9, 9, 23, 23)
        graphics.line(23, 9, 9, 23)
      elseif not board.tiles[1][1] then
        graphics.setColor(theme.boardRim)
        graphics.setLineWidth(1.2)
        graphics.circle('line', MIDDLE, MIDDLE, 9)
      end
      featureView.draw(board, 'drawUnder')
      if board.cells[1][1].floor then
        tiles.drawFloor(board.cells[1][1])
      end
      featureView.draw(board, 'drawOnFloor')
      if board.tiles[1][1] then
        tiles.drawAt(MIDDLE, MIDDLE, SIZE, drawTile, board.tiles[1][1])
      end
      featureView.draw(board, 'drawOver')
    end
  )
end

return sketchView
