-- What lies over the tiles, in board units, on a board in play and on one in the editor.

local Tile = require 'tile'
local featureView = require 'view.features'
local features = require 'engine.features'
local flow = require 'engine.flow'
local ground = require 'view.ground'
local images = require 'view.images'
local registry = require 'registry'
local standIns = require 'view.standins'
local tiles = require 'view.tiles'

local foreground = {}

local SIZE = Tile.SIZE

---What lies on a fixed tile. Ice creeps over the edges of a crate, which would otherwise hide it. And
---where fixed tiles hold gems up, the first that they would meet has a roof.
---@param board Board
---@param tile Tile
function foreground.drawOnFixed(board, tile)
  local x, y = tile.gridX, tile.gridY
  local floor = tile:kind().fixed
    and registry.floors.entries[standIns.lookOf(board.cells[y][x]).floor]
  if floor and type(floor.imageOver) == 'string' then
    images.icon(floor.imageOver, tile.x + SIZE / 2, tile.y + SIZE / 2, SIZE)
  end
  local side = board.__slides and tile:isFixed() and flow.sideAt(board, x, y)
  local above = side and board:tileAt(x - side.x, y - side.y)
  if side and not (above and above:isFixed()) then
    graphics.push()
    graphics.translate(tile.x + SIZE / 2, tile.y + SIZE / 2)
    graphics.rotate(side.angle)
    tiles.drawAt(0, 0, SIZE, tiles.drawRoof)
    graphics.pop()
  end
end

---@param board Board
function foreground.drawPips(board)
  for y = 1, board.rows do
    for x, cell in ipairs(board.cells[y]) do
      local look = standIns.lookOf(cell)
      if look.floor and (look.layers or 1) > 1 then
        tiles.inCell(board, x, y, tiles.drawPips, look.layers)
      end
    end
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

---The features of the cells, the ways out of the board, and the layers of the floors.
---@param board Board
---@param shown Tile[] Those that are drawn.
function foreground.draw(board, shown)
  featureView.draw(board, 'drawOver')
  for _, leaver in pairs(leaversOn(board, shown)) do
    ground.drawExits(board, leaver)
  end
  foreground.drawPips(board)
end

return foreground
