-- Reads one entry of a legend, be it text such as 'Ix' or a table such as { floor = 'ice' }. Private.

local bigTiles = require 'engine.bigtiles'
local features = require 'engine.features'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local symbols = require 'engine.legend.symbols'
local values = require 'engine.legend.values'
local wording = require 'engine.wording'

local entries = {}

entries.PIECES = {
  { key = 'variety', layers = 'layers', catalog = registry.varieties },
  { key = 'cover', layers = 'coverLayers', catalog = registry.covers },
  { key = 'floor', layers = 'floorLayers', catalog = registry.floors },
}

local OWN_KEYS = 'color variety layers holds cover coverLayers floor floorLayers empty hole'

---@param key any
---@return boolean
local function isOwnKey(key)
  return (' ' .. OWN_KEYS .. ' '):find(' ' .. tostring(key) .. ' ', 1, true) ~= nil
end

---@param entry table
---@return string?
local function keyProblem(entry)
  local unknown = {}
  for key in pairs(entry) do
    local isKnown = isOwnKey(key) or registry.features.entries[key]
    unknown[#unknown + 1] = not isKnown and tostring(key) or nil
  end
  if not unknown[1] then
    return nil
  end
  local known = { (OWN_KEYS:gsub(' ', ', ')) }
  for _, feature in ipairs(registry.features.list) do
    known[#known + 1] = not feature.__isUnlisted and feature.name or nil
  end
  table.sort(unknown)
  -- Translators: In the faults of a level's file, what is in backticks, and each %s, is a name from
  -- that file.
  return tr('a cell has no `%s`; the fields are %s', unknown[1], table.concat(known, ', '))
end

---@param entry table
---@return string?
local function conflictIn(entry)
  local variety = registry.varieties.entries[entry.variety] or {}
  for _, key in ipairs { 'empty', 'hole' } do
    if entry[key] ~= nil and type(entry[key]) ~= 'boolean' then
      return ('%s must be true or false, not %s'):format(key, wording.value(entry[key]))
    elseif entry[key] and (entry.color or entry.variety or entry.cover) then
      return tr('with `%s` it has no tile, so it takes no color, variety or cover', key)
    end
  end
  for _, feature in ipairs(entry.hole and registry.features.list or {}) do
    if entry.floor or entry[feature.name] and not feature.blocks then
      -- Translators: %s is a field of a level's file, such as floor or belt.
      return tr('a hole may have walls, but no %s', entry.floor and 'floor' or feature.name)
    end
  end
  if entry.color and variety.colorless then
    return tr('a %s has no colour', variety.name)
  elseif entry.cover and bigTiles.spanOf(variety) then
    return tr("a %s can't have a cover", variety.name)
  end
end

---@param entry table
---@return string?
local function holdsProblem(entry)
  local holders = {}
  for _, variety in ipairs(registry.varieties.list) do
    if variety.canHold and variety.name == entry.variety then
      return recipes.problemWith(entry.holds, 'holds', function(held)
        return tr("a %s can't hold a %s, which does not fall", variety.name, held)
      end)
    end
    holders[#holders + 1] = variety.canHold and variety.name or nil
  end
  local message = tr.mark("a %s can't hold anything; the varieties that take `holds` are %s")
  return tr(message, entry.variety or tr('gem'), table.concat(holders, ', '))
end

---@param entry table
---@param meanings Meaning[] Is added to.
---@return string? problem
local function readPieces(entry, meanings)
  -- On a plain gem, the layers can only be those of its cover.
  local isCovers = entry.cover and not entry.variety and not entry.coverLayers
  local given = {
    layers = not isCovers and entry.layers or nil,
    coverLayers = isCovers and entry.layers or entry.coverLayers,
    floorLayers = entry.floorLayers,
  }
  for _, kind in ipairs(entries.PIECES) do
    local name, layers = entry[kind.key], given[kind.layers]
    local piece = kind.catalog.entries[name]
    if name and not piece then
      return values.unknown(kind.catalog, name)
    elseif layers and not piece then
      return entry.floor
          and kind.key == 'variety'
          and tr('`layers` needs a variety; a floor has `floorLayers`')
        -- Translators: Both are fields of a level's file, such as coverLayers and cover.
        or tr('`%s` needs a %s', kind.layers, kind.key)
    elseif piece then
      local problem = values.layersProblem(piece, layers)
      if problem then
        return problem
      end
      meanings[#meanings + 1] = { piece = piece, catalog = kind.catalog, layers = layers or 1 }
      meanings[#meanings].holds = kind.key == 'variety' and entry.holds or nil
    end
  end
end

---@param entry table
---@return Meaning[]?
---@return string? problem
local function readTable(entry)
  local meanings =
    { { color = values.colorNumber(entry.color), hole = entry.hole, empty = entry.empty } }
  local problem = values.colorProblem(entry.color)
    or keyProblem(entry)
    or conflictIn(entry)
    or readPieces(entry, meanings)
    or entry.holds and holdsProblem(entry)
  for _, feature in ipairs(registry.features.list) do
    local value = entry[feature.name]
    if value then
      problem = problem
        or not storage.canKeep(value) and ('%s must be plain data'):format(feature.name)
        or features.problemWith(feature, value)
      meanings[#meanings + 1] = { feature = feature.name, value = value }
    end
  end
  return not problem and meanings or nil, problem or nil
end

---@param text string
---@param level? Level
---@return Meaning[]?
---@return string? problem
---@return string? symbol The one that is unknown.
local function readText(text, level)
  local meanings, meaningOf = {}, {}
  for _, symbol in ipairs(symbols.split(text)) do
    local meaning = symbols.meaningOf(symbol, level)
    if not meaning then
      return nil, tr("unknown character '%s'", symbol), symbol
    elseif meaningOf[meaning.piece] then
      -- A piece that is named again gains layers, so 'xxx' is a crate of three.
      meaningOf[meaning.piece].layers = meaningOf[meaning.piece].layers + meaning.layers
    elseif meaning.piece then
      meanings[#meanings + 1] =
        { piece = meaning.piece, catalog = meaning.catalog, layers = meaning.layers }
      meaningOf[meaning.piece] = meanings[#meanings]
    else
      meanings[#meanings + 1] = meaning
    end
  end
  return meanings
end

---All that an entry puts on a cell, in order, or else what is wrong with it.
---@param entry any
---@param level? Level Whose symbols it is written in.
---@return Meaning[]?
---@return string? problem
---@return string? symbol The one that is unknown, if that is the problem.
function entries.read(entry, level)
  if type(entry) == 'string' then
    return readText(entry, level)
  elseif type(entry) == 'table' then
    return readTable(entry)
  end
  return nil, "it must be text such as 'Ix', or a table, not " .. wording.value(entry)
end

return entries
