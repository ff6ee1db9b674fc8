-- The gesture 'path': drag through tiles, or pick the first, walk on, and pick the last again.

local layout = require 'view.layout'
local moves = require 'engine.search.moves'
local pair = require 'screens.play.gestures.pair'
local sounds = require 'view.sounds'

---@type GestureHandler
local path = {}

-- A drag takes a tile only this near its middle, in cells, so that it can pass between two to a
-- third that lies diagonally.
local REACH = 0.42

-- A quick drag jumps cells, so the way between two places is walked in steps of this many cells.
local STRIDE = 0.2

---@param play PlayState
---@param action Action
---@param last Tile
---@param tile Tile
---@return boolean
local function joins(play, action, last, tile)
  if action.joins then
    return action.joins(play.board, last, tile)
  end
  for _, move in ipairs(moves.of(play, action)) do
    for index = 2, #move do
      if
        move[index - 1] == last and move[index] == tile
        or move[index - 1] == tile and move[index] == last
      then
        return true
      end
    end
  end
  return false
end

---Adds a tile to the path, or steps back onto it.
---@param controls Controls
---@param play PlayState
---@param action Action
---@param tile? Tile
---@return boolean hasChanged
local function reach(controls, play, action, tile)
  local tiles = controls.path
  if not tiles or not tile then
    return false
  end
  for index, taken in ipairs(tiles) do
    if taken == tile then
      return index == #tiles - 1 and table.remove(tiles) ~= nil
    end
  end
  if not joins(play, action, tiles[#tiles], tile) then
    return false
  end
  tiles[#tiles + 1] = tile
  sounds.play('select')
  return true
end

function path.pick(controls, play, action, tile)
  local tiles = controls.path
  if tiles and tile == tiles[#tiles] then
    local move = pair.eitherWay(play, action, tiles)
    if move then
      controls:make(play, move)
    elseif #tiles == 1 then
      controls.path = nil
    else
      -- It may only be too short, so it stays.
      sounds.play('error')
    end
  elseif not reach(controls, play, action, tile) then
    controls.path = { tile }
    sounds.play('select')
  end
end

function path.press(controls, play, action, tile)
  local isLast = controls.path and tile == controls.path[#controls.path]
  if not isLast then
    path.pick(controls, play, action, tile)
  end
  return not isLast
end

path.step, path.moveOf = reach, pair.eitherWay

---The cell that a drag takes at a place, which is in cells from the board's corner.
---@param x number
---@param y number
---@return integer? column
---@return integer? row
function path.cellNear(x, y)
  if (x % 1 - 0.5) ^ 2 + (y % 1 - 0.5) ^ 2 <= REACH ^ 2 then
    return math.floor(x) + 1, math.floor(y) + 1
  end
end

function path.drag(controls, play, action, _, x, y)
  local press, left, top, size = assert(controls.press), layout.placeBoard(play.board)
  local wayX, wayY = x - press.across, y - press.down
  local strides = math.ceil(math.min(math.sqrt(wayX ^ 2 + wayY ^ 2) / STRIDE, 400))
  for stride = 1, strides do
    local atX = (press.x - left) / size + press.across + wayX * stride / strides
    local atY = (press.y - top) / size + press.down + wayY * stride / strides
    local column, row = path.cellNear(atX, atY)
    if column and row and reach(controls, play, action, play.board:tileAt(column, row)) then
      play:moveCursorTo(column - 1, row - 1)
    end
    press.isDrag = press.isDrag
      or math.floor(atX) + 1 ~= press.column
      or math.floor(atY) + 1 ~= press.row
  end
end

function path.release(controls, play, action)
  local tiles = controls.path or {}
  if #tiles > 1 then
    controls:make(play, pair.eitherWay(play, action, tiles))
  else
    controls.path = nil
  end
end

function path.mark(controls, _, marks)
  marks.path = controls.path
end

return path
