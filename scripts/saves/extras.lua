-- The fields that modes and mods add to a game, a board, a cell or a tile. The host packs them in
-- the way that a reload carries them.

local Board = require 'board'
local PlayState = require 'playstate'
local Tile = require 'tile'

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
  highlightedTile swapped result rewound
]]
local BOARD_FIELDS = 'columns rows colors tiles cells matches'
local CELL_FIELDS = 'hole floor layers'
local TILE_FIELDS = 'gridX gridY x y color variety layers cover'

---@param x integer
---@param y integer
---@return string
function extras.nameOfCell(x, y)
  return x .. ',' .. y
end

---@param play PlayState
---@return table<string, ObjectGroup>
local function groupsOf(play)
  local board = play.board
  local tiles, cells, rows = {}, {}, { tiles = board.tiles, cells = board.cells }
  for y = 1, board.rows do
    rows['tiles ' .. y], rows['cells ' .. y] = board.tiles[y], board.cells[y]
    for x = 1, board.columns do
      local name = extras.nameOfCell(x, y)
      tiles[name], cells[name] = board.tiles[y][x], board.cells[y][x]
    end
  end
  local playFields = setOf(PLAY_FIELDS)
  playFields.stage = play.mode.hasLevels
  return {
    play = { objects = { play = play }, builtIn = playFields, class = PlayState },
    board = { objects = { board = board }, builtIn = setOf(BOARD_FIELDS), class = Board },
    cell = { objects = cells, builtIn = setOf(CELL_FIELDS) },
    tile = { objects = tiles, builtIn = setOf(TILE_FIELDS), class = Tile },
    row = { objects = rows },
  }
end

---@param play PlayState
---@return table
function extras.of(play)
  return storage.__pack(groupsOf(play))
end

---The same without each field that is by itself too large for a save.
---@param play PlayState
---@return table
function extras.thatFit(play)
  local groups = groupsOf(play)
  for _, group in pairs(groups) do
    for _, object in pairs(group.builtIn and group.objects or {}) do
      for name, value in pairs(object) do
        local alone = { field = { objects = { field = { value } }, builtIn = {} } }
        local isOwn = not group.builtIn[name] and name ~= '__birth'
        group.builtIn[name] = not isOwn or not storage.canKeep(storage.__pack(alone))
      end
    end
  end
  return storage.__pack(groups)
end

---@param packed table
---@param build fun(): PlayState Makes the game without its extra fields.
---@return PlayState
function extras.restore(packed, build)
  local play
  storage.__unpack(packed, function()
    play = build()
    return groupsOf(play)
  end)
  return play
end

return extras
