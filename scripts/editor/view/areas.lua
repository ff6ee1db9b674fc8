-- Where the parts of the editor go. The two panels are the same size on a wide screen and a tall one.

local Tile = require 'tile'
local layout = require 'view.layout'
local places = require 'engine.places'
local sides = require 'engine.sides'

local areas = {}

local box = layout.box

local LARGEST_CELL, EDGE_BUTTON = 76, 30

local WIDE = {
  bar = box(16, 12, 1248, 46),
  palette = box(16, 72, 290, 634),
  dials = box(900, 72, 364, 634),
  tools = box(316, 72, 234, 30),
  clipboard = box(656, 72, 234, 30),
  board = box(366, 118, 474, 474),
  status = box(316, 646, 574, 60),
}

local TALL = {
  bar = box(12, 12, 696, 46),
  palette = box(22, 636, 290, 634),
  dials = box(334, 636, 364, 634),
  tools = box(22, 68, 280, 34),
  clipboard = box(418, 68, 280, 34),
  board = box(62, 116, 596, 400),
  status = box(22, 568, 676, 60),
}

---@return table<string, Box>
function areas.all()
  return layout.isTall() and TALL or WIDE
end

---A strip across a panel.
---@param panel Box
---@param top number From the panel's top.
---@param height number
---@return Box
function areas.strip(panel, top, height)
  return box(panel.x + 12, panel.y + top, panel.width - 24, height)
end

---Cuts a strip into boxes of these widths. One of width 0 takes what is left.
---@param strip Box
---@param widths number[]
---@return Box[]
function areas.cut(strip, widths)
  local boxes, x, left = {}, strip.x, strip.width + 6
  for _, width in ipairs(widths) do
    left = left - width - 6
  end
  for index, width in ipairs(widths) do
    boxes[index] = box(x, strip.y, width > 0 and width or left, strip.height)
    x = x + boxes[index].width + 6
  end
  return boxes
end

---Where a board lies in the middle of some room.
---@param board Board
---@param room Box
---@return number left
---@return number top
---@return number cellSize
function areas.fit(board, room)
  return layout.fitBoard(board, room, LARGEST_CELL)
end

---The pointer, in board units.
---@param board Board
---@return number x
---@return number y
local function pointerOn(board)
  return layout.pointerFrom(areas.fit(board, areas.all().board))
end

---@param board Board
---@return Spot?
function areas.cellUnderPointer(board)
  local cell, isOnIt = places.nearest(board, pointerOn(board))
  return isOnIt and cell or nil
end

---The edge of a cell that the pointer is near, if any.
---@param board Board
---@param spot Spot
---@return Side?
function areas.edgeUnderPointer(board, spot)
  local x, y = pointerOn(board)
  local left, top = board:cellPosition(spot.x, spot.y)
  local offX, offY = (x - left) / Tile.SIZE - 0.5, (y - top) / Tile.SIZE - 0.5
  local edge = math.abs(offX) > math.abs(offY) and sides.toward(offX, 0) or sides.toward(0, offY)
  return math.max(math.abs(offX), math.abs(offY)) > 0.25 and edge or nil
end

---The button that adds a line on one side, or takes one off. It stays put, so it can be clicked again.
---@param side Side
---@param step integer
---@return Box
function areas.edgeButton(side, step)
  local room, along = areas.all().board, step * (EDGE_BUTTON / 2 + 5)
  local x = room.x + room.width / 2 + side.x * (room.width / 2 + 31) + math.abs(side.y) * along
  local y = room.y + room.height / 2 + side.y * (room.height / 2 + 31) - math.abs(side.x) * along
  return box(x - EDGE_BUTTON / 2, y - EDGE_BUTTON / 2, EDGE_BUTTON, EDGE_BUTTON)
end

return areas
