-- The fields that modes and mods add to a game, a board, a cell or a tile. The host packs them in
-- the way that a reload carries them.

local Board = require 'board'
local PlayState = require 'playstate'
local Tile = require 'tile'
local levels = require 'engine.levels'

local extras = {}

---@param names string Separated by spaces.
---@return table<string, boolean>
local function setOf(names)
  local set = {}
  for name in names:gmatch('%S+') do
    set[name] = true
  end
  return set
end

-- What a save has a place of its own for, or does not need.
local PLAY_FIELDS = [[
  mode board seed score level movesMade wave canInput boardHighlightX boardHighlightY
  highlightedTile swapped result rewound __random
]]
local BOARD_FIELDS = 'columns rows colors tiles cells matches __slides __isFresh __tally'
local CELL_FIELDS = 'hole floor layers __features'
local TILE_FIELDS = [[
  gridX gridY x y color variety layers cover __coverLayers __block __leadsBlock __holds
]]

---@param x integer
---@param y integer
---@return string
function extras.nameOfCell(x, y)
  return x .. ',' .. y
end

---@param board Board
---@param play? PlayState
---@return table<string, ObjectGroup>
local function groupsOf(board, play)
  local tiles, cells, rows = {}, {}, { tiles = board.tiles, cells = board.cells }
  for y = 1, board.rows do
    rows['tiles ' .. y], rows['cells ' .. y] = board.tiles[y], board.cells[y]
    for x = 1, board.columns do
      local name = extras.nameOfCell(x, y)
      tiles[name], cells[name] = board.tiles[y][x], board.cells[y][x]
    end
  end
  return {
    play = { objects = { play = play }, builtIn = setOf(PLAY_FIELDS), class = PlayState },
    board = { objects = { board = board }, builtIn = setOf(BOARD_FIELDS), class = Board },
    cell = { objects = cells, builtIn = setOf(CELL_FIELDS) },
    tile = { objects = tiles, builtIn = setOf(TILE_FIELDS), class = Tile },
    row = { objects = rows },
  }
end

---@param play PlayState
---@param madeLevel? Level
---@return table<string, ObjectGroup>
local function groupsToSave(play, madeLevel)
  local groups = groupsOf(play.board, play)
  -- A level is saved by its name, unless a mod has put one of its own making in its place.
  groups.play.builtIn.stage = levels.isOnListedLevel(play) or madeLevel ~= nil
  return groups
end

---@param play PlayState
---@param madeLevel? Level Its level, if the save already has that whole.
---@return table
function extras.of(play, madeLevel)
  return storage.__pack(groupsToSave(play, madeLevel))
end

---Offers the fields one more at a time, and leaves out each with which they are not taken.
---@param play PlayState
---@param madeLevel? Level
---@param take fun(packed: table): boolean
function extras.offerInTurn(play, madeLevel, take)
  local groups, fields = groupsToSave(play, madeLevel), {}
  for _, group in pairs(groups) do
    for _, object in pairs(group.builtIn and group.objects or {}) do
      for name in pairs(object) do
        fields[#fields + 1] = not group.builtIn[name] and { group.builtIn, name } or nil
        group.builtIn[name] = true
      end
    end
  end
  for _, field in ipairs(fields) do
    local leftOut, name = field[1], field[2]
    leftOut[name] = nil
    leftOut[name] = not take(storage.__pack(groups))
  end
end

---Gives a board its fields before there is a game, since a mod's `init` may read them.
---@param packed table
---@param board Board
function extras.preview(packed, board)
  if packed.objects.board or packed.objects.cell or packed.objects.tile then
    storage.__preview(packed, groupsOf(board))
  end
end

---@param packed table
---@param build fun(): PlayState Makes the game without its extra fields.
---@return PlayState
function extras.restore(packed, build)
  local play
  storage.__unpack(packed, function()
    play = build()
    local groups, own = groupsOf(play.board, play), packed.objects.play and packed.objects.play.play
    groups.play.builtIn.stage = levels.areNumbered(play.mode) and not (own and own.stage)
    return groups
  end)
  return play
end

return extras
