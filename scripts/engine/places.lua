-- All that follows from `Board:cellPosition`: the places between cells, the cell at a point, and the
-- room that a board takes. Lengths are in board units. Private.

local Tile = require 'tile'
local blame = require 'engine.checks.blame'
local isUnedited = require 'engine.checks.isunedited'
local wording = require 'engine.wording'

local places = {}

local SIZE, HALF = Tile.SIZE, Tile.SIZE / 2
local SQUARE = { x = 0, y = 0, width = SIZE, height = SIZE }

-- In cells: the step with which `spotAt` feels its way, and what it takes for no distance at all.
local PROBE, NOTHING = 1 / 64, 1e-6

---@param value any
---@return boolean
local function isFinite(value)
  return type(value) == 'number' and value * 0 == 0
end

---The top left of each cell, in reading order, as `{ x1, y1, x2, y2, ... }`.
---@param board Board
---@return number[]
function places.all(board)
  local points = {}
  for row = 1, board.rows do
    for column = 1, board.columns do
      local x, y = board:cellPosition(column, row)
      if not isFinite(x) or not isFinite(y) then
        local message = 'must return two numbers, x and y, but gave %s and %s for column %d, row %d'
        blame(board.cellPosition, message:format(wording.value(x), wording.value(y), column, row))
      end
      points[#points + 1], points[#points + 2] = x, y
    end
  end
  return points
end

---A place in one row of cells, between two of them or beyond its end.
---@param board Board
---@param column number
---@param row integer
---@return number x
---@return number y
local function alongRow(board, column, row)
  if board.cells[row][column] then
    return board:cellPosition(column --[[@as integer]], row)
  end
  local left = math.max(1, math.min(math.floor(column), board.columns - 1))
  local x, y = board:cellPosition(left, row)
  local nextX, nextY = x + SIZE, y
  if left < board.columns then
    nextX, nextY = board:cellPosition(left + 1, row)
  end
  return x + (nextX - x) * (column - left), y + (nextY - y) * (column - left)
end

---`Board:cellPosition`, also for a place between cells or off the board.
---@param board Board
---@param column number
---@param row number
---@return number x
---@return number y
function places.at(board, column, row)
  if isUnedited(board.cellPosition) then
    -- The square grid's own sum holds for any place.
    return board:cellPosition(column --[[@as integer]], row --[[@as integer]])
  elseif board.cells[row] then
    return alongRow(board, column, row --[[@as integer]])
  end
  local top = math.max(1, math.min(math.floor(row), board.rows - 1))
  local x, y = alongRow(board, column, top)
  local nextX, nextY = x, y + SIZE
  if top < board.rows then
    nextX, nextY = alongRow(board, column, top + 1)
  end
  return x + (nextX - x) * (row - top), y + (nextY - y) * (row - top)
end

---@param board Board
---@param column number
---@param row number
---@return number x
---@return number y
function places.middle(board, column, row)
  local x, y = places.at(board, column, row)
  return x + HALF, y + HALF
end

---@param value number
---@return number
local function tidied(value)
  local whole = math.floor(value + 0.5)
  return math.abs(value - whole) < NOTHING and whole or value
end

---The other way round: the column and row, whole or not, whose top left is a point.
---@param board Board
---@param x number
---@param y number
---@param column number A place near it, from which to search.
---@param row number
---@return number column
---@return number row
function places.spotAt(board, x, y, column, row)
  if isUnedited(board.cellPosition) then
    return tidied(x / SIZE + 1), tidied(y / SIZE + 1)
  end
  for _ = 1, 4 do
    local atX, atY = places.at(board, column, row)
    local offX, offY = x - atX, y - atY
    if math.abs(offX) + math.abs(offY) < NOTHING then
      break
    end
    -- How far a step along the row, and one down the column, would take the point.
    local rightX, rightY = places.at(board, column + PROBE, row)
    local downX, downY = places.at(board, column, row + PROBE)
    rightX, rightY, downX, downY = rightX - atX, rightY - atY, downX - atX, downY - atY
    local area = rightX * downY - rightY * downX
    if math.abs(area) < NOTHING then
      break
    end
    column = column + PROBE * (offX * downY - offY * downX) / area
    row = row + PROBE * (offY * rightX - offX * rightY) / area
  end
  return tidied(column), tidied(row)
end

---Where a tile is drawn, as a column and a row.
---@param board Board
---@param tile Tile
---@return number column
---@return number row
function places.spotOf(board, tile)
  return places.spotAt(board, tile.x, tile.y, tile.gridX, tile.gridY)
end

---@param points number[]
---@param box Box What lies at each of them.
---@return Box
local function boxRound(points, box)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for index = 1, #points, 2 do
    left, right = math.min(left, points[index]), math.max(right, points[index])
    top, bottom = math.min(top, points[index + 1]), math.max(bottom, points[index + 1])
  end
  local width, height = right - left + box.width, bottom - top + box.height
  return { x = left + box.x, y = top + box.y, width = width, height = height }
end

---The box round a cell's shape, from the cell's top left.
---@param board Board
---@return Box
function places.cellBox(board)
  local shape = board.cellShape
  if not shape then
    return SQUARE
  end
  local isSound = type(shape) == 'table' and #shape >= 6 and #shape % 2 == 0
  for index = 1, isSound and #shape or 0 do
    isSound = isSound and isFinite(shape[index])
  end
  if not isSound then
    error(
      "a board's `cellShape` must list three corners or more, as in { 16, 0, 32, 32, 0, 32 }",
      0
    )
  end
  return boxRound(shape, { x = 0, y = 0, width = 0, height = 0 })
end

---@type table<Board, { box: Box, by: function, columns: integer, rows: integer }>
local measured = setmetatable({}, { __mode = 'k' })

---The room that a board takes. It is measured once, or else cells that move would seem to stand still.
---@param board Board
---@return Box
function places.extent(board)
  local box, last = board.viewport, measured[board] or {}
  if box then
    local isSound = type(box) == 'table' and isFinite(box.x) and isFinite(box.y)
    if not (isSound and isFinite(box.width) and isFinite(box.height)) then
      error("a board's `viewport` must be like { x = 0, y = 0, width = 192, height = 352 }", 0)
    end
    return box
  elseif
    last.by ~= board.cellPosition
    or last.columns ~= board.columns
    or last.rows ~= board.rows
  then
    box = boxRound(places.all(board), places.cellBox(board))
    if box.width * box.height < board.columns * board.rows * HALF * HALF then
      blame(board.cellPosition, 'puts the cells on top of each other: a gem is 32 board units wide')
    end
    measured[board] =
      { box = box, by = board.cellPosition, columns = board.columns, rows = board.rows }
  end
  return measured[board].box
end

---@param box Box
---@param x number
---@param y number
---@return boolean
local function isIn(box, x, y)
  return x >= box.x and x < box.x + box.width and y >= box.y and y < box.y + box.height
end

---The cell whose middle is nearest to a point.
---@param board Board
---@param x number
---@param y number
---@return Spot cell
---@return boolean isOnIt
function places.nearest(board, x, y)
  local least, nearestX, nearestY = math.huge, 1, 1
  for row = 1, board.rows do
    for column = 1, board.columns do
      local left, top = board:cellPosition(column, row)
      local distance = (x - left - HALF) ^ 2 + (y - top - HALF) ^ 2
      -- The line between two cells belongs to the later one.
      if distance <= least then
        least, nearestX, nearestY = distance, column, row
      end
    end
  end
  local left, top = board:cellPosition(nearestX, nearestY)
  local isShown = not board.viewport or isIn(places.extent(board), x, y)
  return { x = nearestX, y = nearestY }, isShown and isIn(places.cellBox(board), x - left, y - top)
end

return places
