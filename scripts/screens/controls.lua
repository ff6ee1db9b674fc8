local keys = require 'screens.keys'
local layout = require 'view.layout'
local pointer = require 'screens.pointer'
local search = require 'engine.search'
local sounds = require 'view.sounds'

---A press of the mouse on the board, which will turn out to be a click or a drag.
---@class Press
---@field column integer
---@field row integer
---@field x number Where the pointer was.
---@field y number
---@field selectsOnRelease boolean

---Turns keys and the mouse into moves.
---@class Controls
---@field press? Press
---@overload fun(): Controls
local Controls = Class {}

-- How far the pointer must go to make a drag, in cells.
local DRAG_DISTANCE = 0.45

function Controls:init() end

---Selects the tile under the cursor, unless it can't move.
---@param play PlayState
local function choose(play)
  local tile = play.board:tileAt(play.boardHighlightX + 1, play.boardHighlightY + 1)
  local selected = play.highlightedTile
  if tile and tile:isFixed() and not (selected and play.board:canSwap(selected, tile)) then
    play.highlightedTile = nil
    sounds.play('error')
  else
    play:select()
  end
end

---Of the ways in which a tile may swap, the one nearest to that of a drag.
---@param x number
---@param y number
---@return integer stepX
---@return integer stepY
local function nearestDirection(x, y)
  local best, stepX, stepY = 0, 0, 0
  for _, direction in ipairs(search.directions) do
    local along = (x * direction[1] + y * direction[2])
      / math.sqrt(direction[1] ^ 2 + direction[2] ^ 2)
    if math.abs(along) > best then
      local sign = along > 0 and 1 or -1
      best, stepX, stepY = math.abs(along), sign * direction[1], sign * direction[2]
    end
  end
  return stepX, stepY
end

---@param play PlayState
---@param press Press
---@param stepX integer
---@param stepY integer
local function drag(play, press, stepX, stepY)
  local from = play.board:tileAt(press.column, press.row)
  local to = play.board:tileAt(press.column + stepX, press.row + stepY)
  play.highlightedTile = nil
  if from and to and play.board:canSwap(from, to) then
    play:moveCursorTo(to.gridX - 1, to.gridY - 1)
    play:perform('swap', from, to)
  else
    sounds.play('error')
  end
end

---@param play PlayState
function Controls:followPress(play)
  local press = assert(self.press)
  local x, y = input.getMousePosition()
  local _, _, cellSize = layout.placeBoard(play.board)
  x, y = (x - press.x) / cellSize, (y - press.y) / cellSize
  local isHeld, isReleased = input.isMouseDown(), input.wasMouseReleased()

  -- The press is forgotten before any move, or a rewind to that move would bring it back.
  if not isHeld and not isReleased then
    self.press = nil
  elseif x ^ 2 + y ^ 2 >= DRAG_DISTANCE ^ 2 then
    self.press = nil
    drag(play, press, nearestDirection(x, y))
  elseif isReleased then
    self.press = nil
    if press.selectsOnRelease then
      play:moveCursorTo(press.column - 1, press.row - 1)
      choose(play)
    end
  end
end

---@param play PlayState
function Controls:followPointer(play)
  local column, row = layout.cellUnderPointer(play.board)
  local isPress = input.wasMousePressed()
  if not column or not row or play.board.cells[row][column].hole then
    return
  elseif pointer.isActive() then
    play:moveCursorTo(column - 1, row - 1)
  end
  if isPress and play.canInput then
    -- With a tile selected, this press may be its partner or a fresh drag. The release tells.
    local hasSelection = play.highlightedTile ~= nil
    if not hasSelection then
      choose(play)
    end
    if play.highlightedTile then
      local x, y = input.getMousePosition()
      self.press = { column = column, row = row, x = x, y = y, selectsOnRelease = hasSelection }
    end
  end
end

---@param play PlayState
function Controls:update(play)
  local stepX, stepY = keys.direction()
  if not play.canInput or input.wasMousePressed() then
    self.press = nil
  end
  if stepX ~= 0 or stepY ~= 0 then
    play:moveCursorTo(play.boardHighlightX + stepX, play.boardHighlightY + stepY)
    sounds.play('cursor')
  elseif keys.wasPressed('confirm') and play.canInput then
    self.press = nil
    choose(play)
  elseif self.press then
    self:followPress(play)
  else
    self:followPointer(play)
  end
end

return Controls
