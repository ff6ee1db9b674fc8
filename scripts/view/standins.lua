-- A wave changes the board at once, but its blasts take a while to arrive. Until they do, these are
-- drawn in place of what has changed.

local cues = require 'view.cues'
local events = require 'events'
local tables = require 'engine.tables'

local standIns = {}

---@class StandIn
---@field tile Tile A copy, as it was.
---@field ends number On the clock of the cues.
---@field charge? { start: number, finish: number } It swells and trembles meanwhile.

---@type table<Board, StandIn[]>
local byBoard = setmetatable({}, { __mode = 'k' })

---@type table<Tile, number>, table<Cell, { look: Cell, ends: number }>
local hiddenUntil, oldCells = setmetatable({}, { __mode = 'k' }), setmetatable({}, { __mode = 'k' })

events.__onSeen('rest', function(play)
  -- This drops those that are over. A wave that locks nothing may have some left.
  standIns.on(play.board)
end)

---Keeps a tile and the floor under it as they look now.
---@param board Board
---@param tile Tile
---@param seconds number
---@return StandIn
function standIns.add(board, tile, seconds)
  local standIn = { tile = tables.twinOf(tile), ends = cues.now() + seconds }
  local cell = board.cells[tile.gridY][tile.gridX]
  byBoard[board] = byBoard[board] or {}
  table.insert(byBoard[board], standIn)
  hiddenUntil[tile], oldCells[cell] =
    standIn.ends, { look = tables.twinOf(cell), ends = standIn.ends }
  return standIn
end

---A tile that is still on a board is not drawn again.
---@param tile Tile
function standIns.hideForGood(tile)
  hiddenUntil[tile] = math.huge
end

---A new tile is not drawn until the blast that frees it has arrived.
---@param tile Tile
---@param seconds number
function standIns.hideFor(tile, seconds)
  hiddenUntil[tile] = cues.now() + seconds
end

---The tiles that are drawn as they are.
---@param board Board
---@return Tile[]
function standIns.shownOn(board)
  local shown = {}
  for _, tile in ipairs(board:tilesIn()) do
    shown[#shown + 1] = (hiddenUntil[tile] or 0) <= cues.now() and tile or nil
  end
  return shown
end

---@param cell Cell
---@return Cell
function standIns.lookOf(cell)
  local old = oldCells[cell]
  return old and old.ends > cues.now() and old.look or cell
end

---@param board Board
---@return StandIn[]
function standIns.on(board)
  local shown = {}
  for _, standIn in ipairs(byBoard[board] or {}) do
    shown[#shown + 1] = standIn.ends > cues.now() and standIn or nil
  end
  byBoard[board] = shown[1] and shown or nil
  return shown
end

return standIns
