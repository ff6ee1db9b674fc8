-- What specials take among hexagons: a bomb a ring, and a row gem both slanting lines.

local areas = require 'engine.areas'
local blasts = require 'view.blasts'
local images = require 'view.images'
local tiles = require 'view.tiles'

---How many lines apart two tiles are, in each of the three directions.
---@param a Tile
---@param b Tile
---@return integer columns
---@return integer falling
---@return integer rising
local function apart(a, b)
  local columns = a.gridX - b.gridX
  local falling = a.gridY - math.ceil(a.gridX / 2) - b.gridY + math.ceil(b.gridX / 2)
  return math.abs(columns), math.abs(falling), math.abs(falling + columns)
end

---@param HexBoard HexBoard
return function(HexBoard)
  ---@param name string Of a function of `engine.areas`.
  ---@param distance fun(columns: integer, falling: integer, rising: integer): integer
  local function reshape(name, distance)
    local onSquares = areas[name]
    areas[name] = function(board, center, reach)
      if getmetatable(board) ~= HexBoard then
        return onSquares(board, center, reach)
      end
      local found = {}
      for _, tile in ipairs(board:tilesIn()) do
        found[#found + 1] = distance(apart(tile, center)) <= reach and tile or nil
      end
      return found
    end
  end
  reshape('square', math.max)
  reshape('rows', function(_, falling, rising)
    return math.min(falling, rising)
  end)

  local drawPiece = tiles.drawPiece
  function tiles.drawPiece(piece, layers)
    if piece.name ~= 'row' or tiles.shape ~= HexBoard.cellShape then
      return drawPiece(piece, layers)
    end
    images.icon(piece.image --[[@as string]], 16, 16, 32, -math.pi / 6)
    images.icon(piece.image --[[@as string]], 16, 16, 32, math.pi / 6)
  end

  -- A prism's rays go to each tile, whatever shape those make.
  local row = blasts.byName.row
  function blasts.byName.row(blast, board)
    local show = getmetatable(board) == HexBoard and blasts.byName.prism or row
    show(blast, board)
  end
end
