-- The controls while a move is in progress: a press is kept, and one move is queued for the rest.

local keys = require 'screens.keys'
local layout = require 'view.layout'
local moves = require 'engine.search.moves'
local path = require 'screens.play.gestures.path'
local queue = require 'screens.play.queue'

local early = {}

---Queues a swap, once the way of a drag or a key says with what.
---@param play PlayState
---@param gesture GestureHandler
---@param from Sighting
---@param x number
---@param y number
---@return Spot? to
local function queueToward(play, gesture, from, x, y)
  local tile = play.board:tileAt(from.x, from.y)
  local to = tile and gesture.aim(play.board, tile, x, y)
  if to then
    queue.set(play, { from, queue.sight(play.board, to.x, to.y) })
  end
  return to
end

---@param controls Controls
---@param play PlayState
---@param gesture? GestureHandler
local function followPress(controls, play, gesture)
  local press, left, top, size = assert(controls.press), layout.placeBoard(play.board)
  local trail, x, y = assert(press.trail), input.getMousePosition()
  local column, row = path.cellNear((x - left) / size, (y - top) / size)
  press.across, press.down = (x - press.x) / size, (y - press.y) / size
  if gesture and gesture.aim then
    if queueToward(play, gesture, trail[1], press.across, press.down) then
      controls.press = nil
      return
    end
  elseif gesture and column and row and layout.cellUnderPointer(play.board) then
    queue.extend(trail, play.board, column, row)
  end
  if input.wasMouseReleased() and trail[2] then
    queue.set(play, trail)
  elseif input.wasMouseReleased() then
    queue.pick(play, gesture, trail[1], true)
  end
  controls.press = input.isMouseDown() and press or nil
end

---@param controls Controls
---@param play PlayState
function early.update(controls, play)
  local gesture, stepX, stepY = controls:gesture(play), keys.direction()
  local x, y = play.boardHighlightX + 1, play.boardHighlightY + 1
  if stepX ~= 0 or stepY ~= 0 then
    if gesture and gesture.aim and keys.isHeld('shift') then
      queueToward(play, gesture, queue.sight(play.board, x, y), stepX, stepY)
    end
    controls:stepCursor(play, stepX, stepY)
  elseif keys.wasPressed('confirm') then
    queue.pick(play, gesture, queue.sight(play.board, x, y))
  elseif controls.press and controls.press.trail then
    followPress(controls, play, gesture)
  else
    controls.press = controls:followPointer(play)
    if controls.press then
      controls.press.trail = { queue.sight(play.board, controls.press.column, controls.press.row) }
    end
  end
end

---@param controls Controls
---@param play PlayState
---@param intent Intent
---@param tile Tile
local function tapOrSelect(controls, play, intent, tile)
  local drag, tap = controls:actions(play)
  -- The second half of a double click must not tap the gem that is falling in, or a special that was left.
  local isMeant = intent[1].isStill and tile ~= controls.lastTile
  local isTap = tap and isMeant and (intent.isClick or not drag)
  local move = tap and isTap and controls:tapOn(play, tap, tile) or nil
  if move and moves.isLegal(play, move) then
    controls:make(play, move)
  elseif drag then
    controls:pickAt(play, tile)
  end
end

---@param controls Controls
---@param play PlayState
---@param intent Intent
---@param tiles Tile[]
local function makeIfLegal(controls, play, intent, tiles)
  local drag, gesture = controls:actions(play), controls:gesture(play)
  local move = drag and gesture and gesture.moveOf(play, drag, tiles)
  if not gesture or not move or not moves.isLegal(play, move) then
    return
  elseif gesture.push and not controls:takeHold(play, tiles[1]) then
    return
  elseif gesture.push and intent.isPicked then
    controls:pickAt(play, tiles[2])
  else
    controls:make(play, move)
  end
end

---Goes on at rest with what was begun before it.
---@param controls Controls
---@param play PlayState
function early.resume(controls, play)
  local intent, press = queue.of(play), controls.press
  local queued = intent and queue.tilesOf(play.board, intent)
  queue.set(play, nil)
  -- The press is kept out of the queued move's checkpoint.
  controls.press = nil
  if intent and queued and queued[2] then
    makeIfLegal(controls, play, intent, queued)
  elseif intent and queued then
    tapOrSelect(controls, play, intent, queued[1])
  end
  controls.press = press
  local trail = press and play.canInput and press.trail
  if not press or not trail then
    return
  end
  local tiles = trail[2] and queue.tilesOf(play.board, trail)
  controls.press, press.trail, press.isDrag = nil, nil, trail[2] ~= nil
  if tiles or not trail[2] then
    controls:startPress(play, press)
  end
  local drag, gesture = controls:actions(play), controls:gesture(play)
  for _, tile in ipairs(tiles or {}) do
    if drag and gesture and gesture.step then
      gesture.step(controls, play, drag, tile)
    end
  end
end

return early
