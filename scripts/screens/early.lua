-- The controls while a move is in flight: a press is kept, and one move is queued for the rest.

local keys = require 'screens.keys'
local layout = require 'view.layout'
local moves = require 'engine.moves'
local queue = require 'screens.queue'

local early = {}

-- A drag goes through a cell only this near its middle, in cells, so that it can pass diagonally.
local REACH = 0.42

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
  local column, row = layout.cellUnderPointer(play.board)
  press.across, press.down = (x - press.x) / size, (y - press.y) / size
  if gesture and gesture.aim then
    if queueToward(play, gesture, trail[1], press.across, press.down) then
      controls.press = nil
      return
    end
  elseif gesture and column and row then
    local off = ((x - left) / size - column + 0.5) ^ 2 + ((y - top) / size - row + 0.5) ^ 2
    if off <= REACH ^ 2 then
      queue.extend(trail, play.board, column, row)
    end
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
  controls.path, controls.armed = nil, nil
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

---Makes the queued move if it still stands, or else the selection.
---@param controls Controls
---@param play PlayState
---@param intent Intent
local function carryOut(controls, play, intent)
  local tiles, gesture = queue.tilesOf(play.board, intent), controls:gesture(play)
  local drag, tap = controls:actions(play)
  if not tiles then
    return
  end
  local move = tiles[2] and drag and gesture and gesture.moveOf(play, drag, tiles)
    or not tiles[2]
      and tap
      and (intent.isClick or not drag)
      and controls:tapOn(play, tap, tiles[1])
  if move and moves.isLegal(play, move) then
    controls:make(play, move)
  elseif not tiles[2] and drag then
    controls:pickAt(play, tiles[1])
  end
end

---Goes on at rest with what was begun before it.
---@param controls Controls
---@param play PlayState
function early.resume(controls, play)
  local intent, press = queue.of(play), controls.press
  if intent then
    queue.set(play, nil)
    carryOut(controls, play, intent)
    controls.press = press
  end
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
