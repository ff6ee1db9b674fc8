-- A recipe describes a tile that is still to come, out of a crate or a spawner. A level writes it as
-- 'bomb', 'red' or { variety = 'bomb', color = 'red' }. Private.

local Tile = require 'tile'
local games = require 'engine.games'
local registry = require 'registry'
local tables = require 'engine.tables'
local values = require 'engine.legend.values'
local wording = require 'engine.wording'

local recipes = {}

---@class Recipe
---@field variety string
---@field color? integer Without one, a gem's colour is left to chance.
---@field layers? integer

---@param written string|table
---@return table
local function fieldsOf(written)
  if type(written) == 'table' then
    return written
  end
  local isColor = not registry.varieties.entries[written] and values.colorNumber(written)
  return isColor and { color = written } or { variety = written }
end

---@param written string|table
---@return Recipe
function recipes.read(written)
  local fields = fieldsOf(written)
  return {
    variety = fields.variety or 'plain',
    color = values.colorNumber(fields.color),
    layers = fields.layers ~= 1 and fields.layers or nil,
  }
end

---Says what is wrong with a recipe as it is written, if anything is.
---@param written any
---@param field string The one that it is written in, such as 'holds'.
---@param refusal fun(name: string): string The fault of a variety that does not fall.
---@param more? string[] Other fields that it may have.
---@return string?
function recipes.problemWith(written, field, refusal, more)
  local unnamed = "%s must name a variety or a colour, such as 'bomb' or 'red'"
  if type(written) ~= 'string' and type(written) ~= 'table' then
    return unnamed:format(field) .. ', not ' .. wording.value(written)
  end
  local fields = fieldsOf(written)
  local known = { 'variety', 'color', 'layers', unpack(more or {}) }
  for key in pairs(fields) do
    if type(key) ~= 'string' then
      return ('a piece in %s has fields such as `variety`, and is not a list'):format(field)
    elseif not tables.setOf(known)[key] then
      return tr(
        'a piece in %s has no `%s`; the fields are %s',
        field,
        key,
        table.concat(known, ', ')
      )
    end
  end
  local variety = registry.varieties.entries[fields.variety or 'plain']
  if not fields.variety and not fields.color then
    return unnamed:format(field)
  elseif not variety then
    return values.unknown(registry.varieties, fields.variety)
  elseif variety.fixed then
    return refusal(variety.name)
  elseif fields.color and variety.colorless then
    return tr('a %s has no colour', variety.name)
  elseif fields.layers and not fields.variety then
    return tr('`layers` needs a variety')
  end
  return values.colorProblem(fields.color) or values.layersProblem(variety, fields.layers)
end

---What a recipe comes to on a board. Where its game has no specials, only its colour is left.
---@param recipe Recipe
---@param board Board
---@return Recipe?
function recipes.allowed(recipe, board)
  if not registry.varieties:get(recipe.variety).blast or games.hasSpecialsOn(board) then
    return recipe
  end
  return recipe.color and { variety = 'plain', color = recipe.color }
end

---Makes a tile what a recipe says.
---@param recipe Recipe
---@param tile Tile
---@return Tile
function recipes.apply(recipe, tile)
  tile.variety, tile.layers = recipe.variety, recipe.layers or tile.layers
  tile.color = not tile:kind().colorless and (recipe.color or tile.color) or nil
  return tile
end

---The recipes of one word, for the editor: each variety that falls, each colour, and any gem.
---@return string[]
function recipes.choices()
  local names = {}
  for _, variety in ipairs(registry.varieties.list) do
    names[#names + 1] = variety.name ~= 'plain' and not variety.fixed and variety.name or nil
  end
  for _, color in ipairs(Tile.COLOR_NAMES) do
    names[#names + 1] = color
  end
  names[#names + 1] = 'plain'
  return names
end

return recipes
