-- What is in a cell, in the words of the registry's entries.

local Tile = require 'tile'
local featureView = require 'view.features'
local features = require 'engine.features'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local sides = require 'engine.sides'
local tables = require 'engine.tables'
local theme = require 'view.theme'
local tiles = require 'view.tiles'
local wording = require 'engine.wording'

local contents = {}

---One thing that a tip tells of.
---@class Thing
---@field title string
---@field detail? string Such as '2 layers left'.
---@field help string It may be empty.
---@field draw fun() Draws it in a cell from 0, 0 to 32, 32.

---@param entry Piece|Feature
---@return string
local function titleOf(entry)
  return (tostring(entry.title or entry.name):gsub('^%l', string.upper))
end

---@param entry Piece|Feature
---@param layers? integer
---@param draw fun()
---@return Thing
local function thingOf(entry, layers, draw)
  local hasLayers = (layers or 1) > 1 or type(entry.image) == 'table'
  return {
    title = titleOf(entry),
    detail = hasLayers and tr.plural('%s layer left', '%s layers left', layers or 1) or nil,
    help = tostring(entry.help or ''),
    draw = draw,
  }
end

---@param thing Thing
---@param sentence string
local function addTo(thing, sentence)
  thing.help = wording.sentences(thing.help, sentence)
end

---A special's own help is about matches on squares. A mode that has none explains it in its guide,
---beside the picture of one of its family.
---@param mode Mode
---@param special Variety
---@return string?
local function helpInGuide(mode, special)
  for _, topic in ipairs(type(mode.guide) == 'table' and mode.guide or {}) do
    for _, other in ipairs(type(topic) == 'table' and topic.image and registry.varieties.list or {}) do
      local isKin = (other.family or other.name) == (special.family or special.name)
      if isKin and other.image == topic.image then
        return wording.now(topic.help)
      end
    end
  end
end

---Such as 'Inside: red bomb.'
---@param recipe Recipe
---@return string
local function describeInside(recipe)
  local kind, color = registry.varieties:get(recipe.variety), Tile.COLOR_NAMES[recipe.color]
  local noun = wording.nounOf(kind)
  -- Translators: A colour and a piece, as in 'Inside: red bomb.' The colour has only the one form.
  return color and tr('Inside: %s %s.', tr(color), noun) or tr('Inside: %s.', noun)
end

---@param play PlayState
---@param tile Tile
---@return Thing
local function varietyOf(play, tile)
  local kind, mode = tile:kind(), play.mode
  local thing = thingOf(kind, tile.layers, function()
    -- It is shown bare, and in one cell even if it spans several.
    local bare = tables.twinOf(tile)
    bare.cover, bare.__block = nil, nil
    tiles.draw(bare)
  end)
  if kind.blast and (mode.matches == false or mode.boardClass) then
    thing.help = tostring(helpInGuide(mode, kind) or thing.help)
  end
  local held = tile.__holds and recipes.allowed(tile.__holds, play.board)
  if held then
    addTo(thing, describeInside(held))
  end
  return thing
end

---@param play PlayState
---@param tile Tile
---@return Thing[]
local function ofTile(play, tile)
  local things, board = {}, play.board
  if tile.cover then
    local cover = registry.covers:get(tile.cover)
    things[1] = thingOf(cover, tile.__coverLayers, function()
      tiles.drawPiece(cover, tile.__coverLayers)
    end)
  end
  if tile.variety ~= 'plain' then
    things[#things + 1] = varietyOf(play, tile)
  end
  if tile:isFixed() and things[1] and board.hasGravity ~= false then
    addTo(
      things[1],
      board.__slides and tr('It holds gems up, and they slide round it.')
        or tr('Gems fall past it.')
    )
  end
  return things
end

---Whether cells lie on both sides of a hole. If not, it is only the sky round the board.
---@param board Board
---@param x integer
---@param y integer
---@return boolean
local function isAmidCells(board, x, y)
  local isClosed = {}
  for _, side in ipairs(sides.list) do
    local column, row = x, y
    while board.cells[row] and board.cells[row][column] and not isClosed[side.name] do
      isClosed[side.name] = not board.cells[row][column].hole
      column, row = column + side.x, row + side.y
    end
  end
  return isClosed.up and isClosed.down or isClosed.left and isClosed.right
end

---@param title string
---@param help string
---@return Thing
local function gap(title, help)
  local function draw()
    graphics.setColor(theme.boardRim)
    graphics.setLineWidth(1.5)
    tiles.drawShape('line', 3, 5)
  end
  return { title = title, help = help, draw = draw }
end

---A cell's feature, if it has it. A wall is as much its neighbour's.
---@param board Board
---@param x integer
---@param y integer
---@param feature Feature
---@return Place?
local function placeOf(board, x, y, feature)
  local name = assert(feature.name)
  local value = features.at(board, x, y, name)
  if value then
    return { x = x, y = y, value = value }
  end
  for _, side in ipairs(feature.blocks and sides.list or {}) do
    value = features.at(board, x - side.x, y - side.y, name)
    if value and feature.blocks(value, side.name) then
      return { x = x - side.x, y = y - side.y, value = value }
    end
  end
end

---From the top down. A plain gem on a plain cell has nothing.
---@param play PlayState
---@param x integer
---@param y integer
---@return Thing[]
function contents.of(play, x, y)
  local board = play.board
  local cell, tile = board.cells[y] and board.cells[y][x], board:tileAt(x, y)
  if not cell or cell.hole then
    local isInside = cell and isAmidCells(board, x, y)
    return { isInside and gap(tr('Hole'), tr('No gem rests here. Gems fall past it.')) or nil }
  end
  local things = tile and ofTile(play, tile) or {}
  if not tile and not board.allowsGaps and board.hasGravity ~= false then
    things[1] = gap(tr('Empty cell'), tr('It fills when a falling gem can reach it.'))
  end
  if cell.floor then
    things[#things + 1] = thingOf(registry.floors:get(cell.floor), cell.layers, function()
      tiles.drawFloor(cell)
    end)
  end
  for _, feature in ipairs(registry.features.list) do
    local place = placeOf(board, x, y, feature)
    if place then
      things[#things + 1] = thingOf(feature, nil, function()
        featureView.drawAlone(feature, board, place)
      end)
    end
  end
  return things
end

return contents
