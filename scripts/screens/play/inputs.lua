-- The keys, the gamepad and the mouse on the board, as a list of what happened at which cell.

local keys = require 'screens.keys'
local layout = require 'view.layout'
local places = require 'engine.places'
local pointer = require 'screens.pointer'
local rules = require 'rules'
local sounds = require 'view.sounds'
local stepPastHoles = require 'screens.play.stepping'

local inputs = {}

---@class Input
---@field kind 'press'|'drag'|'release'|'lost'|'enter'|'step' With 'lost', the button is up, and no release came.
---@field cell Spot The nearest.
---@field x number In board units.
---@field y number
---@field seconds? number In a queue: the time that passed after it.

---@param play PlayState
---@param kind string
---@return Input
function inputs.atCursor(play, kind)
  local cell = { x = play.boardHighlightX + 1, y = play.boardHighlightY + 1 }
  local x, y = places.middle(play.board, cell.x, cell.y)
  return { kind = kind, cell = cell, x = x, y = y }
end

---@param play PlayState
---@param stepX integer
---@param stepY integer
---@param isDragging any A drag goes cell by cell, as the mouse does.
local function step(play, stepX, stepY, isDragging)
  local from = inputs.atCursor(play, 'step').cell
  play:moveCursorTo(from.x - 1 + stepX, from.y - 1 + stepY)
  local to = inputs.atCursor(play, 'step').cell
  if play.board.cells[to.y][to.x].hole and not isDragging then
    to = stepPastHoles(play.board, from, stepX, stepY) or to
    play:moveCursorTo(to.x - 1, to.y - 1)
  end
end

---Shift and an arrow are a drag by one cell.
---@param play PlayState
---@param stepX integer
---@param stepY integer
---@return Input[]
local function push(play, stepX, stepY)
  local press = inputs.atCursor(play, 'press')
  local x, y = places.middle(play.board, press.cell.x + stepX, press.cell.y + stepY)
  play:moveCursorTo(play.boardHighlightX + stepX, play.boardHighlightY + stepY)
  local cell = inputs.atCursor(play, 'drag').cell
  if play.board.cells[cell.y][cell.x].hole then
    play:moveCursorTo(press.cell.x - 1, press.cell.y - 1)
  end
  return {
    press,
    { kind = 'drag', cell = cell, x = x, y = y },
    { kind = 'release', cell = cell, x = x, y = y },
  }
end

---@param play PlayState
---@param isHeld boolean
---@return Input[]
local function ofTheMouse(play, isHeld)
  if not isHeld and not pointer.isActive() then
    return {}
  end
  local x, y = layout.pointerFrom(layout.placeBoard(play.board))
  local cell, isOnIt = places.nearest(play.board, x, y)
  ---@param kind string
  ---@return Input
  local function here(kind)
    return { kind = kind, cell = cell, x = x, y = y }
  end
  if isHeld and not input.wasMousePressed() then
    local isOver = input.wasMouseReleased()
    return {
      here((isOver or input.isMouseDown()) and 'drag' or 'lost'),
      isOver and here 'release' or nil,
    }
  elseif not isOnIt or play.board.cells[cell.y][cell.x].hole then
    return { isHeld and here 'lost' or nil }
  end
  play:moveCursorTo(cell.x - 1, cell.y - 1)
  return { input.wasMousePressed() and here 'press' or nil }
end

---Moves the cursor, and gives what has happened in this update.
---@param play PlayState
---@param holder? 'mouse'|'keys' What has a press that is not yet released.
---@param mayPush any Whether Shift and an arrow drag.
---@return Input[]
function inputs.read(play, holder, mayPush)
  local stepX, stepY = keys.direction()
  if (stepX ~= 0 or stepY ~= 0) and holder ~= 'mouse' then
    if mayPush and not holder and rules.assists and keys.isHeld('push') then
      return push(play, stepX, stepY)
    end
    step(play, stepX, stepY, holder)
    sounds.play('cursor')
    return { inputs.atCursor(play, 'step') }
  elseif keys.wasPressed('confirm') and holder ~= 'mouse' then
    return { inputs.atCursor(play, 'enter') }
  elseif holder == 'keys' and not input.wasMousePressed() then
    return {}
  end
  return ofTheMouse(play, holder == 'mouse')
end

return inputs
