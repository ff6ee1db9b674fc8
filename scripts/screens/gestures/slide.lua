-- The gesture 'slide': drag a row or a column, or pick a tile and then the cell that it slides to.

local Tile = require 'tile'
local moves = require 'engine.moves'
local pair = require 'screens.gestures.pair'

---@type GestureHandler
local slide = { press = pair.press }

-- How far the pointer must go before the line follows it, in cells.
local SLACK = 0.15

---Equal for two slides that shift one line equally far round.
---@param board Board
---@param from Tile
---@param to Tile
---@return string?
local function effectOf(board, from, to)
  if from.gridY == to.gridY then
    return ('row %d by %d'):format(from.gridY, (to.gridX - from.gridX) % board.columns)
  elseif from.gridX == to.gridX then
    return ('column %d by %d'):format(from.gridX, (to.gridY - from.gridY) % board.rows)
  end
end

---A player may take hold of any tile of a line, where `moves` need list only one.
---@param play PlayState
---@param action Action
---@param from Tile
---@param to Tile
---@return Move?
local function slideOf(play, action, from, to)
  local own, effect = { action = action.name, from, to }, effectOf(play.board, from, to)
  if effect and moves.allows(play, own) then
    return own
  end
  for _, move in ipairs(effect and moves.of(play, action) or {}) do
    if
      #moves.tilesOf(move) == 2 and effectOf(play.board, unpack(moves.tilesOf(move))) == effect
    then
      return move
    end
  end
end

---How far the line of the selected tile is pulled: by the pointer, or else by the cursor.
---@param controls Controls
---@param play PlayState
---@return Shift?
local function shiftOf(controls, play)
  local board, from, press = play.board, play.highlightedTile, controls.press
  if not from then
    return nil
  end
  local x, y = play.boardHighlightX + 1 - from.gridX, play.boardHighlightY + 1 - from.gridY
  if press and press.isDrag then
    x = math.max(1 - from.gridX, math.min(press.across, board.columns - from.gridX))
    y = math.max(1 - from.gridY, math.min(press.down, board.rows - from.gridY))
    x, y =
      math.abs(press.across) >= math.abs(press.down) and x or 0,
      math.abs(press.across) < math.abs(press.down) and y or 0
  end
  if (x == 0) ~= (y == 0) then
    local line = x ~= 0 and board:tilesIn(1, from.gridY, board.columns, from.gridY)
      or board:tilesIn(from.gridX, 1, from.gridX, board.rows)
    return { tiles = line, x = x, y = y }
  end
end

---@param controls Controls
---@param play PlayState
---@param action Action
---@param to? Tile
local function finish(controls, play, action, to)
  local from, shift = assert(play.highlightedTile), shiftOf(controls, play)
  local move = to and slideOf(play, action, from, to)
  controls:make(play, move)
  if not move or not shift then
    return
  end
  -- The line has been seen to slide, so it does not start again from where it was.
  for _, tile in ipairs(shift.tiles) do
    local x, y = tile:restPosition()
    local stepX, stepY =
      math.floor(shift.x + 0.5) * Tile.SIZE, math.floor(shift.y + 0.5) * Tile.SIZE
    local isThere = (tile.x + stepX - x) % (play.board.columns * Tile.SIZE) == 0
      and (tile.y + stepY - y) % (play.board.rows * Tile.SIZE) == 0
    if isThere then
      tile.x, tile.y = x, y
    end
  end
end

function slide.pick(controls, play, action, tile)
  if play.highlightedTile and play.highlightedTile ~= tile then
    finish(controls, play, action, tile)
  else
    pair.pick(controls, play, action, tile)
  end
end

function slide.drag(controls, play, _, from, x, y)
  if x ^ 2 + y ^ 2 >= SLACK ^ 2 and not from:isFixed() then
    controls.press.isDrag, play.highlightedTile = true, from
  end
end

function slide.release(controls, play, action, from)
  local shift = shiftOf(controls, play) or { x = 0, y = 0 }
  local x, y = from.gridX + math.floor(shift.x + 0.5), from.gridY + math.floor(shift.y + 0.5)
  if x == from.gridX and y == from.gridY then
    play.highlightedTile = nil
  else
    finish(controls, play, action, play.board:tileAt(x, y))
  end
end

function slide.mark(controls, play, marks)
  marks.shift = shiftOf(controls, play)
end

return slide
