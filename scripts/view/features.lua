-- Draws the features of cells, through their hooks.

local Board = require 'board'
local Tile = require 'tile'
local features = require 'engine.features'
local registry = require 'registry'
local tiles = require 'view.tiles'

local featureView = {}

---Calls one hook of each feature of each cell. One that has none shows its picture or initial.
---@param board Board
---@param hook 'drawUnder'|'drawOnFloor'|'drawOver'
function featureView.draw(board, hook)
  for _, feature in ipairs(features.areOn(board) and registry.features.list or {}) do
    local isUndrawn = hook == 'drawOnFloor'
      and not (feature.drawUnder or feature[hook] or feature.drawOver)
    for _, place in
      ipairs((feature[hook] or isUndrawn) and features.places(board, feature.name) or {})
    do
      graphics.push()
      graphics.translate(board:cellPosition(place.x, place.y))
      graphics.setColor(1, 1, 1)
      if isUndrawn then
        tiles.drawPiece(feature --[[@as Piece]])
      else
        feature[hook](place.value, board, place.x, place.y)
      end
      graphics.pop()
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
