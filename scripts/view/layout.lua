-- Where things go on the virtual screen, which is wide or tall to suit the window.

local Tile = require 'tile'
local games = require 'engine.games'
local places = require 'engine.places'

---@class Box
---@field x number
---@field y number
---@field width number
---@field height number

local layout = {}

local LONG_SIDE, SHORT_SIDE = 1280, 720
local LARGEST_CELL = 112

---@param x number
---@param y number
---@param width number
---@param height number
---@return Box
function layout.box(x, y, width, height)
  return { x = x, y = y, width = width, height = height }
end

layout.wide = {
  board = layout.box(328, 48, 624, 624),
  left = layout.box(32, 36, 260, 648),
  right = layout.box(988, 190, 260, 400),
  banner = layout.box(32, 36, 260, 142),
  tip = layout.box(980, 20, 276, 590),
  buttons = layout.box(988, 620, 260, 60),
}

layout.tall = {
  board = layout.box(32, 424, 656, 656),
  top = layout.box(20, 28, 680, 368),
  bottom = layout.box(20, 1102, 680, 84),
  banner = layout.box(100, 20, 520, 116),
  tip = layout.box(20, 12, 680, 384),
  buttons = layout.box(170, 1196, 380, 60),
}

---The foot of a tall screen, when it has a button in each corner. Private.
layout.tallFoot = {
  middle = layout.box(222, 1196, 276, 60),
  corners = { layout.box(20, 1196, 190, 60), layout.box(510, 1196, 190, 60) },
}

---Turns the virtual screen to match the window.
function layout.fitWindow()
  local width, height = window.getSize()
  if height > width then
    graphics.setDimensions(SHORT_SIDE, LONG_SIDE)
  else
    graphics.setDimensions(LONG_SIDE, SHORT_SIDE)
  end
end

---@return boolean
function layout.isTall()
  local width, height = graphics.getDimensions()
  return height > width
end

---The areas of the play screen.
---@return table<string, Box>
function layout.areas()
  return layout.isTall() and layout.tall or layout.wide
end

---A box in the middle of the screen.
---@param width number
---@param height number
---@return Box
function layout.centered(width, height)
  local screenWidth, screenHeight = graphics.getDimensions()
  return layout.box((screenWidth - width) / 2, (screenHeight - height) / 2, width, height)
end

---One of the equal parts of a box, which are counted in reading order.
---@param box Box
---@param index integer
---@param columns integer
---@param rows integer
---@param gap number
---@return Box
function layout.part(box, index, columns, rows, gap)
  local stepX, stepY = (box.width + gap) / columns, (box.height + gap) / rows
  local column, row = (index - 1) % columns, math.floor((index - 1) / columns)
  return layout.box(box.x + column * stepX, box.y + row * stepY, stepX - gap, stepY - gap)
end

---Where the buttons of a mode's moves go. They take their room from the notes.
---@param count integer
---@return Box[] buttons
---@return Box? room What is left of it, if anything is.
function layout.moveButtons(count)
  local area, columns, room = layout.tall.bottom, math.min(count, 4), nil
  if count == 0 then
    return {}, layout.isTall() and area or layout.wide.right
  elseif not layout.isTall() then
    local right, bottom = layout.wide.right, layout.wide.buttons.y - 18
    columns = count > 4 and 2 or 1
    local height = math.min(math.ceil(count / columns) * 74 - 10, 286)
    area = layout.box(right.x, bottom - height, right.width, height)
    room = layout.box(right.x, right.y, right.width, area.y - 14 - right.y)
  end
  local boxes = {}
  for index = 1, count do
    boxes[index] = layout.part(area, index, columns, math.ceil(count / columns), 10)
  end
  return boxes, room
end

---@param box Box
---@return boolean
function layout.isPointerIn(box)
  local x, y = input.getMousePosition()
  return x >= box.x and x < box.x + box.width and y >= box.y and y < box.y + box.height
end

---Where a board lies in the middle of an area. Private.
---@param board Board
---@param area Box
---@param largestCell number
---@return number left
---@return number top
---@return number cellSize Whole, so that all cells are equally sharp.
function layout.fitBoard(board, area, largestCell)
  local extent, unit = places.extent(board), Tile.SIZE
  local columns, rows = extent.width / unit, extent.height / unit
  local size =
    math.max(1, math.floor(math.min(area.width / columns, area.height / rows, largestCell)))
  local left = area.x + math.floor((area.width - size * columns) / 2 - size * extent.x / unit)
  local top = area.y + math.floor((area.height - size * rows) / 2 - size * extent.y / unit)
  return left, top, size
end

---The last one that was placed on the screen.
---@type Board?
local shownBoard

---Where a board's 0, 0 is on the screen, and the size there of 32 board units.
---@param board Board
---@return number left
---@return number top
---@return number cellSize
function layout.placeBoard(board)
  shownBoard = board
  return layout.fitBoard(board, layout.areas().board, LARGEST_CELL)
end

---@param board Board
---@param x number The column, from 1.
---@param y number The row, from 1.
---@return number x
---@return number y
function layout.cellCenter(board, x, y)
  local left, top, size = layout.placeBoard(board)
  x, y = places.middle(board, x, y)
  return left + x * size / Tile.SIZE, top + y * size / Tile.SIZE
end

---Where the pointer is, in the units of a board that has this place on the screen. Private.
---@param left number
---@param top number
---@param cellSize number
---@return number x
---@return number y
function layout.pointerFrom(left, top, cellSize)
  local x, y = input.getMousePosition()
  return (x - left) * Tile.SIZE / cellSize, (y - top) * Tile.SIZE / cellSize
end

---The cell under the pointer, or nothing if the pointer is off the board.
---@param board Board
---@return integer? x
---@return integer? y
function layout.cellUnderPointer(board)
  local cell, isOnIt = places.nearest(board, layout.pointerFrom(layout.placeBoard(board)))
  if isOnIt then
    return cell.x, cell.y
  end
end

---The middle of a tile's cell, in board units.
---@param tile Tile
---@return number x
---@return number y
function layout.middleOf(tile)
  -- A tile that has been cleared is on no board any more.
  local board = games.boardOf(tile) or shownBoard
  if board then
    return places.middle(board, tile.gridX, tile.gridY)
  end
  return tile.x + Tile.SIZE / 2, tile.y + Tile.SIZE / 2
end

return layout
