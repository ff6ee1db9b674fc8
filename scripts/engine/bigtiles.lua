-- A variety that `spans` several cells, as a boulder does, is one tile on each of them. Together they
-- are a block, which acts as one piece. Private.

local wording = require 'engine.wording'

local bigTiles = {}

---How many cells a piece covers each way, if it is a big one. Only what is fixed can be.
---@param piece? Piece
---@return integer?
function bigTiles.spanOf(piece)
  ---@cast piece Variety?
  return piece and piece.fixed and type(piece.spans) == 'number' and piece.spans or nil
end

local NONE = {}

---The other tiles that make up one piece with this one. Most tiles have none.
---@param board Board
---@param tile Tile
---@return Tile[]
function bigTiles.restOf(board, tile)
  if not tile.__block then
    return NONE
  end
  local parts, reach = {}, (bigTiles.spanOf(tile:kind()) or 1) - 1
  local x, y = tile.gridX, tile.gridY
  for _, other in ipairs(board:tilesIn(x - reach, y - reach, x + reach, y + reach)) do
    parts[#parts + 1] = other ~= tile and other.__block == tile.__block and other or nil
  end
  return parts
end

---Whether a tile is part of a piece for which another tile is drawn and counted.
---@param tile Tile
---@return boolean
function bigTiles.isFollower(tile)
  return tile.__block ~= nil and not tile.__leadsBlock
end

---Joins such tiles into blocks, in reading order. Each block takes the highest of its layers.
---@param board Board
---@return string? problem
---@return Spot? spot
function bigTiles.join(board)
  local count = 0
  for _, corner in ipairs(board:tilesIn()) do
    local span, x, y = bigTiles.spanOf(corner:kind()), corner.gridX, corner.gridY
    if span and not corner.__block then
      local parts, layers = {}, 1
      for _, tile in ipairs(board:tilesIn(x, y, x + span - 1, y + span - 1)) do
        parts[#parts + 1] = tile.variety == corner.variety and not tile.__block and tile or nil
        layers = math.max(layers, tile.layers or 1)
      end
      if #parts < span * span then
        -- Translators: %s is a piece, such as 'boulder'.
        local message =
          tr.mark('the %s is broken: it must fill %dx%d cells from here, but fills %d')
        return tr(message, wording.nounOf(corner:kind()), span, span, #parts), { x = x, y = y }
      end
      count, corner.__leadsBlock = count + 1, true
      for _, tile in ipairs(parts) do
        tile.__block, tile.layers = count, layers > 1 and layers or nil
      end
    end
  end
end

return bigTiles
