-- What lies over the tiles, in board units, on a board in play and on one in the editor.

local Tile = require 'tile'
local featureView = require 'view.features'
local features = require 'engine.features'
local ground = require 'view.ground'
local images = require 'view.images'
local registry = require 'registry'
local standIns = require 'view.standins'

local foreground = {}

local SIZE = Tile.SIZE

---Ice creeps over the edges of a crate, which would otherwise hide it.
---@param board Board
---@param tile Tile
function foreground.drawCreep(board, tile)
  local cell = standIns.lookOf(board.cells[tile.gridY][tile.gridX])
  local floor = tile:kind().fixed and registry.floors.entries[cell.floor]
  if floor and type(floor.imageOver) == 'string' then
    images.icon(floor.imageOver, tile.x + SIZE / 2, tile.y + SIZE / 2, SIZE)
  end
end

---A tile of each variety that leaves by itself, and that is in view, is held or will be brought.
---@param board Board
---@param shown Tile[]
---@return table<string, Tile>
local function leaversOn(board, shown)
  local leavers = {}
  ---@param recipe? Recipe
  local function await(recipe)
    if recipe and registry.varieties:get(recipe.variety).leaves then
      leavers[recipe.variety] = leavers[recipe.variety] or Tile(1, 1, nil, recipe.variety)
    end
  end
  for _, tile in ipairs(shown) do
    leavers[tile.variety] = tile:kind().leaves and tile or nil
    await(tile.__holds)
  end
  for _, feature in ipairs(registry.features.list) do
    for _, place in ipairs(feature.brings and features.places(board, feature.name) or {}) do
      for _, recipe in ipairs(features.broughtBy(feature, place.value)) do
        await(recipe)
      end
    end
  end
  return leavers
end

---The features of the cells, and the ways out of the board.
---@param board Board
---@param shown Tile[] Those that are drawn.
function foreground.draw(board, shown)
  featureView.draw(board, 'drawOver')
  for _, leaver in pairs(leaversOn(board, shown)) do
    ground.drawExits(board, leaver)
  end
end

return foreground
