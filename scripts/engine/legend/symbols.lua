-- What one character of a layout means by itself. Private.

local Catalog = require 'engine.catalog'
local registry = require 'registry'

local symbols = {}

symbols.COLOR_LETTERS = 'RBGYOPCW'
symbols.PATTERN = '[^\128-\191][\128-\191]*'

local CATALOGS = { registry.varieties, registry.covers, registry.floors }

---One thing on a cell.
---@class Meaning
---@field hole? boolean
---@field empty? boolean
---@field color? integer
---@field piece? Piece
---@field catalog? Catalog The one that holds the piece.
---@field layers? integer
---@field holds? string|table What the piece holds, as the level writes it.
---@field feature? string
---@field value? any Of the feature.

---What each symbol meant when a level was registered. A copy of the level is known by its layout.
---@type table<table, table<string, Meaning>>
local meantBy = setmetatable({}, { __mode = 'k' })

---@param text string
---@return string[]
function symbols.split(text)
  local characters = {}
  for character in text:gmatch(symbols.PATTERN) do
    characters[#characters + 1] = character
  end
  return characters
end

---@param symbol string
---@return Meaning?
local function reservedMeaning(symbol)
  local color = symbols.COLOR_LETTERS:find(symbol, 1, true)
  return (color or symbol == '.' or symbol == '#') and { color = color, hole = symbol == '#' }
    or nil
end

---Each piece that has this symbol, the last to be registered first.
---@param symbol string
---@return Meaning[]
local function claimsOn(symbol)
  local claims = {}
  for _, catalog in ipairs(CATALOGS) do
    for _, piece in ipairs(catalog.list) do
      local at = type(piece.symbols) == 'string' and piece.symbols:find(symbol, 1, true)
      local layers = at and #symbols.split(piece.symbols:sub(1, at))
      claims[#claims + 1] = at and { piece = piece, catalog = catalog, layers = layers } or nil
    end
  end
  table.sort(claims, function(a, b)
    return Catalog.isLater(a.piece, b.piece)
  end)
  return claims
end

---@param symbol string
---@param level? Level Its symbols keep the first meaning that it has seen.
---@return Meaning?
function symbols.meaningOf(symbol, level)
  local meant = level and (meantBy[level] or meantBy[level.layout]) or {}
  local meaning = meant[symbol] or reservedMeaning(symbol) or claimsOn(symbol)[1]
  if level then
    meant[symbol], meantBy[level], meantBy[level.layout] = meaning, meant, meant
  end
  -- A mod may have replaced the piece since.
  if meaning and meaning.piece then
    meaning.piece = meaning.catalog.entries[meaning.piece.name] or meaning.piece
  end
  return meaning
end

---All the symbols, for a message.
---@return string
function symbols.known()
  -- Translators: What the characters of a level's layout stand for.
  local known = { tr('. (any gem), # (hole), %s (colours)', symbols.COLOR_LETTERS) }
  for _, catalog in ipairs(CATALOGS) do
    for _, piece in ipairs(catalog.list) do
      known[#known + 1] = piece.symbols and ('%s (%s)'):format(piece.symbols, piece.name)
    end
  end
  return table.concat(known, ', ')
end

local TAKES = "%s '%s' takes the character '%s' from %s '%s', in the levels that are registered "
  .. 'after it: choose another in `symbols`'
local IS_RESERVED = "%s '%s' can't have the character '%s', which is a colour, a gem or a hole: "
  .. 'choose another in `symbols`'

---A warning for each symbol that a piece has taken while it was in use.
---@return string[]
function symbols.clashes()
  local warnings = {}
  for _, catalog in ipairs(CATALOGS) do
    for _, piece in ipairs(catalog.list) do
      for _, symbol in
        ipairs(type(piece.symbols) == 'string' and symbols.split(piece.symbols) or {})
      do
        local taker, loser = unpack(claimsOn(symbol))
        if reservedMeaning(symbol) then
          warnings[#warnings + 1] = IS_RESERVED:format(catalog.noun, piece.name, symbol)
        elseif loser and taker.piece == piece then
          warnings[#warnings + 1] =
            TAKES:format(catalog.noun, piece.name, symbol, loser.catalog.noun, loser.piece.name)
        end
      end
    end
  end
  return warnings
end

return symbols
