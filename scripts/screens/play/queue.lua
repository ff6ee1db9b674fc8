-- What the player does on the board while a move is in progress. No rule can judge it yet, so it is kept
-- as inputs and the gems that were seen there, and the gesture gets those at rest.

local Tile = require 'tile'
local aim = require 'screens.play.aim'
local sounds = require 'view.sounds'

local queue = {}

local MOST_INPUTS = 1000

---A gem as it was when the player pointed at its cell.
---@class Sighting
---@field tile? Tile
---@field color? integer
---@field variety? string
---@field isStill boolean It has landed.

---A press with all that followed it, or Enter. Two of those that are one move are joined.
---@class QueuedStroke
---@field seen table<string, Sighting> By cell.
---@field isHalf? boolean It is one click or Enter.
---@field [integer] Input

---Kept out of checkpoints, so that a rewind makes no move. The mouse is still down in the `open` one.
---@type table<PlayState, { ready: QueuedStroke?, open: QueuedStroke? }?>
local waiting = setmetatable({}, { __mode = 'k' })

---@type QueuedStroke?
local replayed

---@param x integer
---@param y integer
---@return string
local function keyOf(x, y)
  return x .. ',' .. y
end

---The gem that is drawn in a cell or, in a gap, the one that is on its way.
---@param board Board
---@param x integer
---@param y integer
---@return Sighting
local function sight(board, x, y)
  local seen, nearest, left, top = board:tileAt(x, y), 0.5, board:cellPosition(x, y)
  for _, tile in ipairs(board:tilesIn()) do
    local off = (math.abs(tile.x - left) + math.abs(tile.y - top)) / Tile.SIZE
    if off < nearest then
      seen, nearest = tile, off
    end
  end
  local color, variety = seen and seen.color, seen and seen.variety
  return { tile = seen, color = color, variety = variety, isStill = nearest < 0.1 }
end

---@param board Board
---@param stroke QueuedStroke
---@param at Input
local function extend(board, stroke, at)
  -- A short drag may mean a neighbour that it never reaches.
  local reach = stroke[1] and 0 or 1
  for y = math.max(1, at.cell.y - reach), math.min(board.rows, at.cell.y + reach) do
    for x = math.max(1, at.cell.x - reach), math.min(board.columns, at.cell.x + reach) do
      stroke.seen[keyOf(x, y)] = stroke.seen[keyOf(x, y)] or sight(board, x, y)
    end
  end
  stroke[math.min(#stroke + 1, MOST_INPUTS)] = at
end

---@param board Board
---@param stroke QueuedStroke
---@param gesture? Gesture
---@return Spot[] cells Those that it is about, each once.
local function cellsOf(board, stroke, gesture)
  local cells, isListed, press, flick = {}, {}, nil, gesture and gesture.flick
  for _, at in ipairs(flick and stroke or {}) do
    press = at.kind == 'press' and at or at.kind ~= 'enter' and press or nil
    local across, down = at.x - (press or at).x, at.y - (press or at).y
    if press and at.kind == 'drag' and across ^ 2 + down ^ 2 >= (flick * Tile.SIZE) ^ 2 then
      local to, isSure = aim(board, press.cell, across, down)
      if isSure then
        return { press.cell, to }
      end
    end
  end
  for _, at in ipairs(stroke) do
    local key = keyOf(at.cell.x, at.cell.y)
    cells[#cells + 1] = not isListed[key] and at.kind ~= 'step' and at.cell or nil
    isListed[key] = isListed[key] or at.kind ~= 'step'
  end
  return cells
end

---@param stroke QueuedStroke
---@return Sighting
local function firstSeen(stroke)
  return stroke.seen[keyOf(stroke[1].cell.x, stroke[1].cell.y)]
end

---What is queued once a stroke is over. It takes the place of the one before, unless the two are one move.
---@param board Board
---@param before? QueuedStroke
---@param stroke QueuedStroke
---@param gesture? Gesture That of a drag.
---@return QueuedStroke?
local function afterStroke(board, before, stroke, gesture)
  stroke.isHalf = not cellsOf(board, stroke, gesture)[2]
  local first, second = before and before.isHalf and firstSeen(before).tile, firstSeen(stroke).tile
  if not (gesture and before and first and second and stroke.isHalf) then
    return stroke
  elseif first == second then
    return nil
  elseif gesture.joins and not gesture.joins(board, first, second) then
    return stroke
  elseif not gesture.joins and stroke[1].kind ~= 'enter' then
    return stroke
  end
  for _, at in ipairs(stroke) do
    extend(board, before, at)
  end
  before.isHalf = false
  return before
end

---@param play PlayState
---@param at Input
---@param gesture? Gesture That of a drag.
function queue.add(play, at, gesture)
  local board, own = play.board, waiting[play] or {}
  waiting[play] = own
  if at.kind == 'press' or at.kind == 'enter' then
    own.open = { seen = {} }
    sounds.play('select')
  elseif at.kind == 'lost' then
    own.open = nil
  end
  local stroke = at.kind == 'step' and own.ready and own.ready.isHalf and own.ready or own.open
  if stroke then
    extend(board, stroke, at)
  end
  if own.open and (at.kind == 'release' or at.kind == 'enter') then
    own.ready, own.open = afterStroke(board, own.ready, own.open, gesture), nil
  end
end

---Notes the time that a stroke takes, for a gesture that counts it.
---@param play PlayState
---@param dt number
function queue.pass(play, dt)
  local own = waiting[play] or {}
  local stroke = own.open or own.ready and own.ready.isHalf and own.ready
  if stroke then
    stroke[#stroke].seconds = (stroke[#stroke].seconds or 0) + dt
  end
end

---@param play PlayState
---@return boolean
function queue.isHeld(play)
  return waiting[play] ~= nil and waiting[play].open ~= nil
end

---The cells to mark.
---@param play PlayState
---@param gesture? Gesture That of a drag.
---@return Spot[]?
function queue.cells(play, gesture)
  local stroke = waiting[play] and (waiting[play].open or waiting[play].ready)
  return stroke and cellsOf(play.board, stroke, gesture) or nil
end

---@param play PlayState
function queue.clear(play)
  waiting[play], replayed = nil, nil
end

---@return boolean
function queue.isReplaying()
  return replayed ~= nil
end

---Whether some tiles are what the player saw in their cells, during the stroke that is being made again.
---@param tiles Tile[]
---@return boolean
function queue.areAsSeen(tiles)
  for _, tile in ipairs(tiles) do
    local seen = replayed and replayed.seen[keyOf(tile.gridX, tile.gridY)]
    if seen and (seen.tile ~= tile or seen.color ~= tile.color or seen.variety ~= tile.variety) then
      return false
    end
  end
  return true
end

---Whether the gem that the stroke began on had landed by then.
---@return boolean
function queue.wasStill()
  return not replayed or firstSeen(replayed).isStill
end

---Hands over each stroke that waits, for as long as input stays open.
---@param play PlayState
---@param make fun(stroke: QueuedStroke, isOpen: boolean)
function queue.replay(play, make)
  local own = waiting[play] or {}
  for _, part in ipairs { 'ready', 'open' } do
    local stroke = play.canInput and own[part]
    if stroke then
      local cell = stroke[1].cell
      own[part], replayed = nil, stroke
      if part == 'open' or queue.areAsSeen({ play.board:tileAt(cell.x, cell.y) }) then
        make(stroke, part == 'open')
      end
      replayed = nil
    end
  end
end

return queue
