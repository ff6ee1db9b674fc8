-- Draws the features of cells, through their hooks.

local Board = require 'board'
local Tile = require 'tile'
local features = require 'engine.features'
local registry = require 'registry'
local tiles = require 'view.tiles'

local featureView = {}

---Whether one hook is when a feature is drawn. One that has none shows its picture or initial.
---@param feature Feature
---@param hook string
---@return any
local function isDrawnBy(feature, hook)
  return feature[hook] or hook == 'drawOnFloor' and not (feature.drawUnder or feature.drawOver)
end

---@param feature Feature
---@param hook string
---@param board Board
---@param place Place
---@param left number
---@param top number
local function drawAt(feature, hook, board, place, left, top)
  graphics.push()
  graphics.translate(left, top)
  graphics.setColor(1, 1, 1)
  if feature[hook] then
    feature[hook](place.value, board, place.x, place.y)
  else
    tiles.drawPiece(feature --[[@as Piece]])
  end
  graphics.pop()
end

---Calls one hook of each feature of each cell.
---@param board Board
---@param hook 'drawUnder'|'drawOnFloor'|'drawOver'
function featureView.draw(board, hook)
  for _, feature in ipairs(features.areOn(board) and registry.features.list or {}) do
    for _, place in ipairs(isDrawnBy(feature, hook) and features.places(board, feature.name) or {}) do
      drawAt(feature, hook, board, place, board:cellPosition(place.x, place.y))
    end
  end
end

---One feature of one cell, from 0, 0 to 32, 32.
---@param feature Feature
---@param board Board
---@param place Place
function featureView.drawAlone(feature, board, place)
  if feature.image then
    return tiles.drawPiece(feature --[[@as Piece]])
  end
  for _, hook in ipairs { 'drawUnder', 'drawOnFloor', 'drawOver' } do
    if isDrawnBy(feature, hook) then
      drawAt(feature, hook, board, place, 0, 0)
    end
  end
end

---A gem on a cell that has a feature's `example`.
---@param feature Feature
function featureView.drawExample(feature)
  local board = Board(1, 1)
  features.set(board, 1, 1, assert(feature.name), feature.example)
  featureView.draw(board, 'drawUnder')
  featureView.draw(board, 'drawOnFloor')
  tiles.draw(Tile(1, 1, 1))
  featureView.draw(board, 'drawOver')
end

return featureView
