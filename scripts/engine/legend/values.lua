-- The colours and layers that a level may write. Private.

local Tile = require 'tile'
local bounds = require 'engine.checks.bounds'
local wording = require 'engine.wording'

local values = {}

local MOST_LAYERS = 5

---@param color any A name or a number.
---@return integer?
function values.colorNumber(color)
  for number, name in ipairs(Tile.COLOR_NAMES) do
    if color == name or color == number then
      return number
    end
  end
end

---@param color any
---@return string?
function values.colorProblem(color)
  if color and not values.colorNumber(color) then
    local names = table.concat(Tile.COLOR_NAMES, ', ')
    return ('the color is %s, but the colours are %s'):format(wording.value(color), names)
  end
end

---@param piece Piece
---@return number
function values.mostLayers(piece)
  return tonumber(piece.mostLayers) or MOST_LAYERS
end

---@param piece Piece
---@param layers any
---@return string?
function values.layersProblem(piece, layers)
  if values.mostLayers(piece) == 1 and layers and layers ~= 1 then
    return ("'%s' has no layers"):format(piece.name)
  end
  local range = { least = 1, most = values.mostLayers(piece), isWhole = true }
  return bounds.rangeProblem("the layers of '" .. piece.name .. "'", layers or 1, range)
end

return values
