-- What can be painted. All but the first few come from the registry, so a mod's pieces and features
-- are here by themselves.

local Tile = require 'tile'
local bigTiles = require 'engine.bigtiles'
local entries = require 'engine.legend.entries'
local expect = require 'engine.checks.expect'
local features = require 'engine.features'
local joins = require 'editor.model.joins'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local tables = require 'engine.tables'
local values = require 'engine.legend.values'
local wording = require 'engine.wording'

local brushes = {}

---@class Brush
---@field name string
---@field title string
---@field help string
---@field choices any[] Its forms, such as numbers of layers. At least one.
---@field put fun(holds: LegendEntry, choice: any) Also takes out what can't share the cell.
---@field take fun(holds: LegendEntry, choice: any)
---@field feature? string
---@field span? integer It fills so many cells each way.
---@field joins? Join It is painted from one cell to another.

---@param holds LegendEntry
local function takeVariety(holds)
  holds.variety, holds.layers, holds.holds = nil, nil, nil
end

---@param holds LegendEntry
local function takeTile(holds)
  takeVariety(holds)
  holds.color, holds.cover, holds.coverLayers = nil, nil, nil
end

---@param holds LegendEntry
---@param spares? string A hook. The features that have it stay.
local function takeAll(holds, spares)
  for key in pairs(holds) do
    local feature = registry.features.entries[key]
    holds[key] = spares and feature and feature[spares] and holds[key] or nil
  end
end

---@param field string
---@param more? string
---@return fun(holds: LegendEntry)
local function taking(field, more)
  return function(holds)
    holds[field], holds[more or field] = nil, nil
  end
end

---@type Brush
brushes.ERASER = {
  name = 'eraser',
  title = tr('Any gem'),
  help = tr('Clears a cell, which is then dealt a gem by chance. So does a right click.'),
  choices = { true },
  put = function(holds)
    takeAll(holds)
  end,
  take = function() end,
}

---@type Brush[]
local BASICS = {
  brushes.ERASER,
  {
    name = 'hole',
    title = tr('Hole'),
    help = tr('No part of the board. Gems fall past it.'),
    choices = { true },
    put = function(holds)
      takeAll(holds, 'blocks')
      holds.hole = true
    end,
    take = taking('hole'),
  },
  {
    name = 'empty',
    title = tr('Empty cell'),
    help = tr('It starts with no gem.'),
    choices = { true },
    put = function(holds)
      takeTile(holds)
      holds.hole, holds.empty = nil, true
    end,
    take = taking('empty'),
  },
  {
    name = 'color',
    title = tr('Colour'),
    help = tr('A gem that starts in this colour, in every deal.'),
    choices = Tile.COLOR_NAMES,
    put = function(holds, color)
      if (registry.varieties.entries[holds.variety] or {}).colorless then
        takeVariety(holds)
      end
      holds.hole, holds.empty, holds.color = nil, nil, color
    end,
    take = taking('color'),
  },
}

---@param entry Piece|Feature
---@param kind string
---@return table start
local function brushFor(entry, kind)
  local title = entry.title or (tostring(entry.name):gsub('^%l', string.upper))
  return { name = kind .. ' ' .. entry.name, title = title, help = entry.help or '' }
end

---@param piece Variety
---@param kind { key: string, layers: string }
---@return Brush
local function pieceBrush(piece, kind)
  local brush = brushFor(piece, kind.key)
  -- Layers mean nothing to a special, or to what no hit breaks.
  local isLayered = not (piece.blast or piece.unbreakable)
  brush.choices = {}
  brush.take = kind.key == 'variety' and takeVariety or taking(kind.key, kind.layers)
  brush.span = kind.key == 'variety' and bigTiles.spanOf(piece) or nil
  for layers = 1, isLayered and math.max(1, math.min(values.mostLayers(piece), 99)) or 1 do
    brush.choices[layers] = layers
  end
  function brush.put(holds, layers)
    holds.hole, holds[kind.key], holds[kind.layers] = nil, piece.name, layers > 1 and layers or nil
    holds.empty = kind.key == 'floor' and holds.empty or nil
    local variety = registry.varieties.entries[holds.variety] or {}
    holds.color = not variety.colorless and holds.color or nil
    holds.holds = variety.canHold and holds.holds or nil
    if holds.cover and bigTiles.spanOf(variety) then
      (kind.key == 'cover' and takeVariety or taking('cover', 'coverLayers'))(holds)
    end
  end
  return brush
end

---@param holder Variety What it paints on a cell that has nothing that can hold.
---@return Brush
local function holdsBrush(holder)
  local putHolder = pieceBrush(holder, entries.PIECES[1]).put
  return {
    name = 'holds',
    -- Translators: A brush, which puts a piece into a crate.
    title = tr('Piece inside'),
    help = tr('What a crate or the like leaves behind when it breaks.'),
    choices = recipes.choices(),
    put = function(holds, choice)
      if not (registry.varieties.entries[holds.variety] or {}).canHold then
        putHolder(holds, 1)
      end
      holds.holds = choice
    end,
    take = taking('holds'),
  }
end

---@param text? string
---@param unwanted string
---@return string[]
local function wordsBut(text, unwanted)
  local words = {}
  for word in (text or ''):gmatch('[^%s,]+') do
    words[#words + 1] = word ~= unwanted and word or nil
  end
  return words
end

---@param feature Feature
---@return Brush
local function featureBrush(feature)
  local brush, name = brushFor(feature, 'feature'), assert(feature.name)
  local listed = feature.choices and expect.table(feature.choices(), feature.choices, 'a list')
  brush.choices, brush.feature, brush.joins = {}, name, joins[name]
  for _, choice in ipairs(listed or {}) do
    brush.choices[#brush.choices + 1] = not features.problemWith(feature, choice) and choice or nil
  end
  brush.choices[1] = brush.choices[1] or feature.example or true
  if feature.withChoice then
    -- Translators: A form is one of the variants of a brush, such as a colour or a direction.
    brush.help = wording.sentences(brush.help, tr('Paint on more forms to mix them.'))
  end
  function brush.take(holds, choice)
    if feature.withoutChoice and holds[name] then
      holds[name] = feature.withoutChoice(holds[name], choice)
    else
      local others = feature.combines and wordsBut(holds[name], choice) or {}
      holds[name] = others[1] and table.concat(others, ' ')
    end
  end
  function brush.put(holds, value)
    holds.hole = feature.blocks and holds.hole or nil
    if feature.withChoice and holds[name] then
      holds[name] = feature.withChoice(holds[name], value)
    elseif not (feature.combines and holds[name]) then
      holds[name] = value
    elseif #wordsBut(holds[name], value) == #wordsBut(holds[name], '') then
      holds[name] = holds[name] .. ' ' .. value
    end
  end
  return brush
end

local SIDES = {
  up = tr.context('direction', 'up'),
  down = tr.context('direction', 'down'),
  left = tr.context('direction or side', 'left'),
  right = tr.context('direction or side', 'right'),
  top = tr.context('side', 'top'),
  bottom = tr.context('side', 'bottom'),
}

---What one form of a brush is called. A colour, or a word of a mod's own, is translated as it is.
---@param choice any
---@return string
function brushes.titleOfChoice(choice)
  local variety = registry.varieties.entries[choice]
  return variety and wording.nounOf(variety) or SIDES[choice] or tr(tables.spell(choice))
end

---@type Brush[]?
local all

---@return Brush[]
function brushes.all()
  if not all then
    local list = { unpack(BASICS) }
    for _, kind in ipairs(entries.PIECES) do
      for _, piece in ipairs(kind.catalog.list) do
        list[#list + 1] = piece.name ~= 'plain' and pieceBrush(piece, kind) or nil
      end
    end
    for _, feature in ipairs(registry.features.list) do
      local isPainted = not feature.__isUnlisted or joins[feature.name]
      list[#list + 1] = isPainted and featureBrush(feature) or nil
    end
    for _, variety in ipairs(registry.varieties.list) do
      if variety.canHold then
        list[#list + 1] = holdsBrush(variety)
        break
      end
    end
    all = list
  end
  return all
end

---An edit may have taken a brush away, and then it is the first.
---@param name string
---@return Brush
---@return integer number
function brushes.named(name)
  for number, brush in ipairs(brushes.all()) do
    if brush.name == name then
      return brush, number
    end
  end
  return brushes.ERASER, 1
end

return brushes
