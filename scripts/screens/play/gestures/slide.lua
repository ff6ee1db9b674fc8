-- The gesture 'slide': drag a row or a column, or pick a tile and then the cell that it slides to.

local Tile = require 'tile'
local moves = require 'engine.search.moves'
local pair = require 'screens.play.gestures.pair'
local rules = require 'rules'

---@type GestureHandler
local slide = { press = pair.press }

-- How far the pointer must go before the line follows it, in cells.
local SLACK = 0.15

---The tiles that can move in the row or the column of one. They pass over holes and fixed tiles.
---@param board Board
---@param from Tile
---@param isRow boolean
---@return Tile[] line
---@return table<Tile, integer> places In the line.
local function lineOf(board, from, isRow)
  local line, places = {}, {}
  local all = isRow and board:tilesIn(1, from.gridY, board.columns, from.gridY)
    or board:tilesIn(from.gridX, 1, from.gridX, board.rows)
  for _, tile in ipairs(all) do
    if not tile:isFixed() then
      line[#line + 1], places[tile] = tile, #line + 1
    end
  end
  return line, places
end

---Equal for two slides that shift one line equally far round.
---@param board Board
---@param from Tile
---@param to Tile
---@return string?
local function effectOf(board, from, to)
  local isRow = from.gridY == to.gridY
  local line, places = lineOf(board, from, isRow)
  if places[from] and places[to] then
    local name = isRow and 'row ' .. from.gridY or 'column ' .. from.gridX
    return name .. ' by ' .. (places[to] - places[from]) % #line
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
  if (from.gridX == to.gridX or from.gridY == to.gridY) and moves.allows(play, own) then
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

---The place in a line, whole or between two, that a column or a row stands for.
---@param line Tile[]
---@param axis string 'gridX' or 'gridY'
---@param position number
---@return number
local function placeAt(line, axis, position)
  for place = 1, #line - 1 do
    local here, after = line[place][axis], line[place + 1][axis]
    if position < after then
      return place + math.max(0, position - here) / (after - here)
    end
  end
  return #line
end

---Where a place in a line is, in board units. Beyond its end, the line starts again.
---@param line Tile[]
---@param axis string
---@param span integer The board's cells along the line.
---@param place number
---@return number
local function positionAt(line, axis, span, place)
  local whole = math.floor(place)
  local here, after = line[(whole - 1) % #line + 1][axis], line[whole % #line + 1][axis]
  return (here - 1 + (after - here) % span * (place - whole)) * Tile.SIZE
end

---How far the line of the selected tile is pulled: by the pointer, or else by the cursor.
---@param controls Controls
---@param play PlayState
---@param isDropped? boolean To the nearest place.
---@return Shift?
---@return Tile? target The tile whose cell the selected one is nearest to.
local function shiftOf(controls, play, isDropped)
  local board, from, press = play.board, play.highlightedTile, controls.press
  if not from or from:isFixed() then
    return nil
  end
  local x, y = play.boardHighlightX + 1 - from.gridX, play.boardHighlightY + 1 - from.gridY
  if press and press.isDrag then
    local isAcross = math.abs(press.across) >= math.abs(press.down)
    x, y = isAcross and press.across or 0, isAcross and 0 or press.down
  end
  if (x == 0) == (y == 0) then
    return nil
  end

  local isRow = x ~= 0
  local axis, span = isRow and 'gridX' or 'gridY', isRow and board.columns or board.rows
  local line, places = lineOf(board, from, isRow)
  local reached = placeAt(line, axis, from[axis] + x + y)
  local nearest = math.floor(reached + 0.5)
  local shift = { tiles = line, isRow = isRow, positions = {} }
  for place, tile in ipairs(line) do
    local along =
      positionAt(line, axis, span, place + (isDropped and nearest or reached) - places[from])
    shift.positions[tile] = { x = isRow and along or tile.x, y = isRow and tile.y or along }
  end
  return shift, line[nearest]
end

---@param controls Controls
---@param play PlayState
---@param action Action
---@param to Tile
local function finish(controls, play, action, to)
  local shift = shiftOf(controls, play, true)
  play:moveCursorTo(to.gridX - 1, to.gridY - 1)
  controls:make(play, slideOf(play, action, assert(play.highlightedTile), to))
  -- The line has been seen to slide, so it does not start again from where it was.
  for tile, seen in pairs(shift and shift.positions or {}) do
    local x, y = tile:restPosition()
    if seen.x == x and seen.y == y then
      tile.x, tile.y = x, y
    end
  end
end

function slide.joins(_, from, to)
  return from.gridX == to.gridX or from.gridY == to.gridY
end

function slide.moveOf(play, action, tiles)
  local from, to = tiles[1], tiles[#tiles]
  return slide.joins(play.board, from, to) and slideOf(play, action, from, to) or nil
end

function slide.pick(controls, play, action, tile, isClick)
  local selected = play.highlightedTile
  if selected and isClick and rules.assists and not slide.joins(play.board, selected, tile) then
    play.highlightedTile, selected = nil, nil
  end
  if selected and selected ~= tile then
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
  local _, to = shiftOf(controls, play)
  if to and to ~= from then
    finish(controls, play, action, to)
  else
    play.highlightedTile = nil
  end
end

function slide.mark(controls, play, marks)
  marks.shift = shiftOf(controls, play)
end

return slide
