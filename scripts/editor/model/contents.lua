-- What one cell holds, in the one form that the editor paints, and in the shortest form for a file.

local Catalog = require 'engine.catalog'
local Tile = require 'tile'
local entries = require 'engine.legend.entries'
local features = require 'engine.features'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local symbols = require 'engine.legend.symbols'
local tables = require 'engine.tables'

local contents = {}

---What an entry of a legend puts on a cell, with every field spelt out. Nil if it can't be read.
---@param entry string|LegendEntry
---@param level? Level Whose symbols it is written in.
---@return LegendEntry?
function contents.of(entry, level)
  local meanings, holds = entries.read(entry, level), {}
  for _, meaning in ipairs(meanings or {}) do
    holds.hole, holds.empty = holds.hole or meaning.hole or nil, holds.empty or meaning.empty or nil
    holds.color = Tile.COLOR_NAMES[meaning.color] or holds.color
    holds.holds = meaning.holds or holds.holds
    if meaning.feature then
      holds[meaning.feature] = meaning.value
    end
    for _, kind in ipairs(entries.PIECES) do
      if meaning.catalog == kind.catalog and meaning.piece.name ~= 'plain' then
        holds[kind.key] = meaning.piece.name
        holds[kind.layers] = meaning.layers > 1 and meaning.layers or nil
      end
    end
  end
  if (registry.varieties.entries[holds.variety] or {}).colorless then
    holds.color = nil
  end
  return meanings and holds
end

---The characters of a level's layout, each once.
---@param level Level
---@return string[]
function contents.charactersOf(level)
  local characters, isSeen = {}, {}
  for character in table.concat(level.layout):gmatch(symbols.PATTERN) do
    characters[#characters + 1] = not isSeen[character] and character or nil
    isSeen[character] = true
  end
  return characters
end

---What a character of a level's layout puts on a cell.
---@param level Level
---@param character string
---@return LegendEntry?
function contents.ofCharacter(level, character)
  return contents.of(level.legend and level.legend[character] or character, level)
end

---Text such as 'Ix' where the game's own symbols can say it, and else a table. A mod's symbols are
---never used, since they depend on which mods are on.
---@param holds LegendEntry
---@return string|LegendEntry
function contents.shortest(holds)
  local text = holds.hole and '#' or ''
  for number, name in ipairs(Tile.COLOR_NAMES) do
    text = holds.color == name and symbols.COLOR_LETTERS:sub(number, number) or text
  end
  for _, kind in ipairs(entries.PIECES) do
    local piece = kind.catalog.entries[holds[kind.key]]
    local own = piece and not Catalog.modOf(piece) and piece.symbols or ''
    local symbol = symbols.split(own)[holds[kind.layers] or 1] or ''
    text = kind.key == 'floor' and symbol .. text or text .. symbol
  end
  text = text == '' and '.' or text
  return tables.same(contents.of(text), holds) and text or holds
end

---The entries of the registry that a cell's contents name.
---@param holds LegendEntry
---@return table[]
function contents.partsOf(holds)
  local parts = {}
  for _, kind in ipairs(entries.PIECES) do
    parts[#parts + 1] = kind.catalog.entries[holds[kind.key]]
  end
  for _, feature in ipairs(registry.features.list) do
    local value = holds[feature.name]
    parts[#parts + 1] = value and feature or nil
    for _, recipe in ipairs(features.broughtBy(feature, value)) do
      parts[#parts + 1] = registry.varieties.entries[recipe.variety]
    end
  end
  parts[#parts + 1] = holds.holds and registry.varieties.entries[recipes.read(holds.holds).variety]
  return parts
end

return contents
