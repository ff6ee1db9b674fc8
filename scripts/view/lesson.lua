-- Draws a lesson over the board, in board units: all is dimmed but some cells, and a hand shows the move.

local curves = require 'view.curves'
local images = require 'view.images'
local layout = require 'view.layout'
local marks = require 'view.marks'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local lessonView = {}

---@class ShownLesson
---@field touched Spot[] The cells of the move, which are not dimmed.
---@field named Spot[] Those of what is new, which are dimmed a little.
---@field way Tile[] The tiles of the move, in order.
---@field age number Seconds since it appeared.
---@field strength number From 0 to 1, as it fades in and out.

local DARKNESS, SHADE, SECONDS_PER_SHOWING, HAND_SIZE = 0.71, 0.43, 1.7, 34

-- From the fingertip to the middle of the picture, as shares of its size.
local HAND_X, HAND_Y = 24 / 128, 52 / 128

---@param board Board
---@param lesson ShownLesson
local function dim(board, lesson)
  local darknessOf = {}
  for _, tier in ipairs { { lesson.named, SHADE }, { lesson.touched, 0 } } do
    for _, cell in ipairs(tier[1]) do
      darknessOf[cell.x .. ' ' .. cell.y] = tier[2]
    end
  end
  for y = 1, board.rows do
    for x = 1, board.columns do
      if not board.cells[y][x].hole then
        local darkness = darknessOf[x .. ' ' .. y] or DARKNESS
        graphics.setColor(
          theme.night,
          darkness * lesson.strength * (theme.hasHighContrast and 0.6 or 1)
        )
        tiles.inCell(board, x, y, tiles.drawShape, 'fill')
      end
    end
  end
end

---@param lesson ShownLesson
local function drawHand(lesson)
  local way, showing = lesson.way, lesson.age / SECONDS_PER_SHOWING % 1
  -- It comes, presses, moves along the way, and lifts.
  local along = curves.smooth((showing - 0.3) / 0.35) * (#way - 1)
  local x, y = layout.middleOf(way[math.floor(along) + 1])
  local nextX, nextY = layout.middleOf(way[math.ceil(along) + 1])
  x, y = x + (nextX - x) * (along % 1), y + (nextY - y) * (along % 1)
  local alpha = lesson.strength * curves.clamp(math.min(showing, 1 - showing) * 8)
  local size = HAND_SIZE * (1.15 - 0.15 * curves.clamp(math.min(showing - 0.1, 0.9 - showing) * 8))
  graphics.setColor(1, 1, 1, alpha)
  images.draw('assets/images/ui/hand.svg', x + HAND_X * size, y + HAND_Y * size + 2, size)
end

---@param board Board
---@param lesson ShownLesson
function lessonView.draw(board, lesson)
  dim(board, lesson)
  graphics.setColor(theme.gold, lesson.strength)
  graphics.setLineWidth(1.6)
  for _, tile in ipairs(lesson.way) do
    marks.outline(board, tile.gridX, tile.gridY)
  end
  if lesson.way[1] then
    drawHand(lesson)
  end
end

return lessonView
