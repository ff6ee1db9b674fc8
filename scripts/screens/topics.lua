-- What the how-to-play screen says. All but the basics comes from the registry.

local Tile = require 'tile'
local images = require 'view.images'
local registry = require 'registry'
local rules = require 'rules'

local topics = {}

---@class Topic
---@field title string
---@field help string
---@field image? string
---@field tiles? Tile[] Shown side by side, in place of an image.
---@field floor? string Shown under the tiles.

---@class Chapter
---@field title string
---@field topics Topic[]

---@param variety Variety
---@param color integer
---@return Tile
local function sampleOf(variety, color)
  return Tile(1, 1, not variety.colorless and color or nil, variety.name)
end

---A tile that fits one side of a combo.
---@param family string
---@param color integer
---@return Tile
local function sampleOfFamily(family, color)
  for _, variety in ipairs(registry.varieties.list) do
    if family == (variety.family or variety.name) or family == 'special' and variety.blast then
      return sampleOf(variety, color)
    end
  end
  return Tile(1, 1, color)
end

---@return Topic[]
function topics.basics()
  return {
    {
      title = 'Match',
      help = ('Swap two neighbours to line up %s or more of a colour.'):format(rules.matchLength),
      tiles = { Tile(1, 1, 1), Tile(1, 1, 1), Tile(1, 1, 1) },
    },
    {
      title = 'Cascade',
      help = 'Falling gems may match again'
        .. (rules.waveBonus > 0 and ', for more points each time.' or '.'),
      image = images.STAR,
    },
    {
      title = 'Mouse',
      help = 'Drag a gem onto its neighbour, or click one and then the other.',
      image = 'assets/images/ui/mouse.svg',
    },
    {
      title = 'Keyboard',
      help = 'Arrows or WASD move. Enter or Space picks a gem, then its neighbour.',
      image = 'assets/images/ui/keys.svg',
    },
    {
      title = 'Hint',
      help = 'Press H to see a move. A board with none shuffles itself.',
      image = images.HINT,
    },
    {
      title = 'Pause',
      help = 'Press Escape. Your game is saved after every move.',
      image = images.PAUSE,
    },
  }
end

---@param list Topic[]
---@param piece Piece
---@param tile Tile
---@param floor? string
local function addPiece(list, piece, tile, floor)
  if piece.help then
    local title = piece.title or piece.name or ''
    list[#list + 1] = { title = title, help = piece.help, tiles = { tile }, floor = floor }
  end
end

---@return Topic[]
local function pairTopics()
  local list = {}
  for index, combo in ipairs(registry.combos.list) do
    list[#list + 1] = combo.help
      and {
        title = (combo.first .. ' + ' .. combo.second):gsub('^%l', string.upper),
        help = combo.help,
        tiles = {
          sampleOfFamily(combo.first, index % 6 + 1),
          sampleOfFamily(combo.second, (index + 2) % 6 + 1),
        },
      }
  end
  return list
end

local GESTURES = {
  swap = 'Drag a gem onto another, or press Enter on each.',
  tap = 'Click, or press Enter.',
  path = 'Drag through the gems. Or Enter, arrows, Enter.',
  slide = 'Drag the line. Or Enter, arrows, Enter.',
  button = 'Click its button, or press its number.',
}

---The moves that mods have added.
---@return Topic[]
local function moveTopics()
  local list = {}
  for _, action in ipairs(registry.actions.list) do
    if type(action.help) == 'string' and GESTURES[action.gesture] then
      list[#list + 1] = {
        title = action.title or action.name,
        help = action.help:gsub('%w$', '%0.') .. ' ' .. GESTURES[action.gesture],
        image = action.image or 'assets/images/ui/mouse.svg',
      }
    end
  end
  return list
end

---@return Chapter[]
function topics.chapters()
  local specials, others = {}, {}
  for index, variety in ipairs(registry.varieties.list) do
    addPiece(variety.blast and specials or others, variety, sampleOf(variety, (index + 4) % 6 + 1))
  end
  for _, floor in ipairs(registry.floors.list) do
    addPiece(others, floor, Tile(1, 1, 5), floor.name)
  end
  for _, cover in ipairs(registry.covers.list) do
    local tile = Tile(1, 1, 3)
    tile.cover = cover.name
    addPiece(others, cover, tile)
  end
  return {
    { title = 'New moves', topics = moveTopics() },
    { title = 'How to play', topics = topics.basics() },
    { title = 'Special gems', topics = rules.specials and specials or {} },
    { title = 'Swap a pair', topics = rules.specials and pairTopics() or {} },
    { title = 'On the board', topics = others },
  }
end

return topics
