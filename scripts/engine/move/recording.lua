-- A move as plain data, which the host keeps so that a reload, F6 or a replay can make it again.

local isTile = require 'engine.checks.istile'
local wording = require 'engine.wording'

local recording = {}

local MOST_TILES, MOST_VALUES, DEEPEST = 1024, 10000, 8

---Stands for a tile among the arguments, with its place in the list of cells.
local TILE = '__tile'

---@param action string
---@param cause string
local function refuse(action, cause)
  error(("the arguments of '%s' must be tiles or plain data, but %s"):format(action, cause), 0)
end

---What `live.beginMove` takes. It is as strict where nothing records as it is in the window.
---@param action string
---@param ... any
---@return string action
---@return integer[][] cells
---@return table? details Nil if the arguments are just those tiles.
function recording.of(action, ...)
  local count, cells, values, hasData = select('#', ...), {}, 0, false
  ---@param value any
  ---@param depth integer
  ---@return any
  local function withoutTiles(value, depth)
    values = values + 1
    if isTile(value) then
      cells[#cells + 1] = { value.gridX, value.gridY }
      return { [TILE] = #cells }
    elseif depth > DEEPEST or values > MOST_VALUES then
      refuse(action, ('they are over %d deep or %d values'):format(DEEPEST, MOST_VALUES))
    end
    hasData = true
    if type(value) ~= 'table' or getmetatable(value) then
      return storage.canKeep(value) and value
        or value and refuse(action, 'one is ' .. wording.value(value) .. ' that no save can keep')
    end
    local copy = {}
    for key, item in pairs(value) do
      copy[key] = withoutTiles(item, depth + 1)
    end
    return copy
  end

  local arguments = { ... }
  for index = 1, count do
    arguments[index] = withoutTiles(arguments[index], 1)
  end
  if #cells > MOST_TILES then
    refuse(action, ('they hold over %d tiles'):format(MOST_TILES))
  elseif hasData and not storage.canKeep(arguments) then
    refuse(action, 'a key is no plain data, or they are too large')
  end
  return action, cells, hasData and { count = count, arguments = arguments } or nil
end

---@param value any
---@param tiles Tile[]
---@return any
local function withTiles(value, tiles)
  if type(value) ~= 'table' then
    return value
  elseif value[TILE] then
    return tiles[value[TILE]]
  end
  for key, item in pairs(value) do
    value[key] = withTiles(item, tiles)
  end
  return value
end

---The move again, unless one of its cells now has no tile.
---@param board Board
---@param action string
---@param cells integer[][]
---@param details? table
---@return Move?
---@return integer? count Of its arguments, some of which may be nil.
function recording.read(board, action, cells, details)
  local tiles = {}
  for index, cell in ipairs(cells) do
    tiles[index] = board:tileAt(cell[1], cell[2])
    if not tiles[index] then
      return nil
    end
  end
  local move = details and withTiles(details.arguments, tiles) or tiles
  move.action = action
  return move, details and details.count or #tiles
end

---What a move has left, for a replay to compare.
---@class Outcome
---@field score number
---@field result? string
---@field board string Replays hold its checksum, so its form must not change.

---@param play PlayState
---@return Outcome
function recording.outcomeOf(play)
  local board, parts = play.board, {}
  for y = 1, board.rows do
    for x = 1, board.columns do
      local tile, cell = board.tiles[y][x] or {}, board.cells[y][x]
      local piece = ('%s %s %s %s'):format(tile.color, tile.variety, tile.layers, tile.cover)
      parts[#parts + 1] = cell.floor and ('%s %s %s'):format(piece, cell.floor, cell.layers)
        or piece
    end
  end
  local score = storage.canKeep(play.score) and tonumber(play.score) or 0
  return {
    score = score,
    result = play.result and tostring(play.result),
    board = table.concat(parts, ','),
  }
end

return recording
