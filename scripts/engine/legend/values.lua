-- The names, colours and layers that a level may write. Private.

local Tile = require 'tile'
local bounds = require 'engine.checks.bounds'
local wording = require 'engine.wording'

local values = {}

local MOST_LAYERS = 5

local UNKNOWN = {
  -- Translators: A variety is a kind of piece. Each %s is written as in a level's file.
  variety = tr.mark("there is no variety named '%s'; the choices are %s"),
  -- Translators: A cover lies over a gem, as a chain does.
  cover = tr.mark("there is no cover named '%s'; the choices are %s"),
  -- Translators: A floor lies under a gem, as ice does.
  floor = tr.mark("there is no floor named '%s'; the choices are %s"),
  goal = tr.mark("there is no goal named '%s'; the choices are %s"),
}

---`Catalog:unknown` in the player's language, for a level that names what a missing mod had.
---@param catalog Catalog
---@param name any
---@return string
function values.unknown(catalog, name)
  return tr(UNKNOWN[catalog.noun], tostring(name), table.concat(catalog:names(), ', '))
end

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
    -- Translators: Each %s is written as in a level's file.
    return type(color) == 'string'
        and tr("the color is the text '%.40s', but the colours are %s", color, names)
      or ('the color is %s, but the colours are %s'):format(wording.value(color), names)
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
    return tr("'%s' has no layers", piece.name)
  end
  local range = { least = 1, most = values.mostLayers(piece), isWhole = true }
  -- Translators: The subject of "%s must be a whole number from %s to %s, not %s".
  return bounds.rangeProblem(tr("the layers of '%s'", piece.name), layers or 1, range)
end

return values
