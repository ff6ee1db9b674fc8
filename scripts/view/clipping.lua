-- Clips what is drawn on a board. The scissor ignores the transform, so it must be told where the board is.

local Tile = require 'tile'
local places = require 'engine.places'

local clipping = {}

local left, top, scale = 0, 0, 1

---@param board Board
---@param box Box In board units.
local function clipTo(board, box)
  local limit = board.viewport or box
  local x, y = math.max(box.x, limit.x), math.max(box.y, limit.y)
  local width = math.max(0, math.min(box.x + box.width, limit.x + limit.width) - x)
  local height = math.max(0, math.min(box.y + box.height, limit.y + limit.height) - y)
  graphics.setScissor(left + x * scale, top + y * scale, width * scale, height * scale)
end

---@param x number Where the board's 0, 0 is on the screen.
---@param y number
---@param cellSize number
function clipping.place(x, y, cellSize)
  left, top, scale = x, y, cellSize / Tile.SIZE
end

---@param board Board
---@param cell Spot
function clipping.toCell(board, cell)
  local box, x, y = places.cellBox(board), board:cellPosition(cell.x, cell.y)
  clipTo(board, { x = x + box.x, y = y + box.y, width = box.width, height = box.height })
end

---Back to the board's viewport or, with none, to no clipping.
---@param board Board
function clipping.reset(board)
  if board.viewport then
    clipTo(board, board.viewport)
  else
    graphics.setScissor()
  end
end

return clipping
