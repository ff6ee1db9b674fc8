-- What the editor draws over a board, in board units.

local Tile = require 'tile'
local features = require 'engine.features'
local forecast = require 'editor.model.forecast'
local grid = require 'editor.model.grid'
local parts = require 'editor.view.parts'
local places = require 'engine.places'
local text = require 'view.text'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local overlays = {}

local SIZE, MIDDLE = Tile.SIZE, Tile.SIZE / 2
local HEAT = { 1, 0.16, 0.05 }

-- On smaller cells than this, in pixels, a number can't be read.
local SMALLEST_FOR_TEXT = 34

---@param board Board
---@param spot Spot|FlowCell
---@return number x
---@return number y
local function middleOf(board, spot)
  return places.middle(board, spot.x, spot.y)
end

---The least box round some cells, wherever the board has them.
---@param board Board
---@param area Relic
---@return Box
local function boxOf(board, area)
  local boxes = {}
  for index, spot in ipairs(grid.spotsIn(area)) do
    local x, y = board:cellPosition(spot.x, spot.y)
    boxes[index] = { x = x, y = y, width = SIZE, height = SIZE }
  end
  return grid.around(boxes) --[[@as Box]]
end

---An arrowhead, with a dark edge that keeps it in sight on anything.
---@param x number
---@param y number
---@param way Spot|Side One step in the direction that it points.
---@param reach number
---@param color Color
local function arrowhead(x, y, way, reach, color)
  for _, coat in ipairs { { theme.night, reach + 1.1 }, { color, reach } } do
    local stepX, stepY = way.x * coat[2], way.y * coat[2]
    local backX, backY = x - stepX * 0.55, y - stepY * 0.55
    graphics.setColor(coat[1])
    graphics.polygon(
      'fill',
      x + stepX,
      y + stepY,
      backX - stepY,
      backY + stepX,
      backX + stepY,
      backY - stepX
    )
  end
end

---Holes are outlined, since they can be painted too.
---@param board Board
function overlays.holes(board)
  graphics.setLineWidth(tiles.pixel)
  graphics.setColor(theme.quiet, 0.5)
  for y, row in ipairs(board.cells) do
    for x, cell in ipairs(row) do
      if cell.hole then
        tiles.inCell(board, x, y, tiles.drawShape, 'line', 4, 3)
      end
    end
  end
end

---Where each cell's gem goes, where new ones come in, and where gems slide.
---@param board Board
---@param map FlowMap
function overlays.flow(board, map)
  for _, cell in ipairs(map.order) do
    local side, x, y = cell.side, middleOf(board, cell)
    if cell.jumpsBy and cell.next then
      local toX, toY = middleOf(board, cell.next)
      local way = cell.next.side
      graphics.setColor(theme.bar, 0.7)
      graphics.setLineWidth(1)
      graphics.line(x + side.x * 13, y + side.y * 13, toX - way.x * 13, toY - way.y * 13)
    elseif cell.next or cell.isExit then
      arrowhead(x + side.x * 11.5, y + side.y * 11.5, side, 2.2, theme.bar)
    end
    -- A spawner shows that by itself.
    if cell.isSource and not features.ask(board, cell.x, cell.y, 'brings') then
      arrowhead(x - side.x * MIDDLE, y - side.y * MIDDLE, side, 3.2, theme.done)
    end
    for _, donor in ipairs(cell.donors) do
      local way = { x = (cell.x - donor.x) * 0.7, y = (cell.y - donor.y) * 0.7 }
      local fromX, fromY = middleOf(board, donor)
      arrowhead((x + fromX) / 2, (y + fromY) / 2, way, 2.4, theme.gold)
    end
  end
end

---@param board Board
---@param moves integer
function overlays.heat(board, moves)
  local style = { size = 8, bold = true, align = 'left' }
  for y = 1, board.rows do
    for x = 1, board.columns do
      local left, top = board:cellPosition(x, y)
      local share, most = forecast.heatAt(moves, x, y)
      if share >= 0.005 then
        graphics.setColor(HEAT, 0.62 * (share / most) ^ 1.3)
        tiles.inCell(board, x, y, tiles.drawShape, 'fill', 1, 3)
      end
      if share >= 0.095 and SIZE / tiles.pixel >= SMALLEST_FOR_TEXT then
        local words = parts.percent(share)
        graphics.setColor(theme.night, 0.68)
        graphics.rectangle('fill', left + 1, top + 1, text.font(8, true):getWidth(words) + 3, 9, 2)
        text.line(words, left + 2.5, top + 5.5, SIZE, style)
      end
    end
  end
end

---@param board Board
---@param faults Fault[]
function overlays.faults(board, faults)
  -- The fatal ones come first, and must lie on top.
  for index = #faults, 1, -1 do
    local fault = faults[index]
    if fault.x and fault.y then
      local x, y = middleOf(board, fault --[[@as Spot]])
      graphics.setColor(fault.isFatal and theme.urgent or theme.gold)
      graphics.setLineWidth(1.6)
      graphics.rectangle('line', x - 15, y - 15, 30, 30, 4)
      graphics.circle('fill', x + 10, y - 10, 5.5)
      graphics.setColor(theme.night)
      graphics.rectangle('fill', x + 9.2, y - 13.5, 1.6, 4.4)
      graphics.rectangle('fill', x + 9.2, y - 8.1, 1.6, 1.6)
    end
  end
end

---@param board Board
---@param mirror Flip
function overlays.mirror(board, mirror)
  if not next(mirror) then
    return
  end
  local box = boxOf(board, { x = 1, y = 1, width = board.columns, height = board.rows })
  local x, y = box.x + box.width / 2, box.y + box.height / 2
  graphics.setColor(theme.white, 0.7)
  graphics.setLineWidth(1.5 * tiles.pixel)
  if mirror.across then
    graphics.line(x, box.y - 4, x, box.y + box.height + 4)
  end
  if mirror.upright then
    graphics.line(box.x - 4, y, box.x + box.width + 4, y)
  end
end

---A selection, or a relic that is half drawn.
---@param board Board
---@param area Relic
function overlays.area(board, area)
  graphics.setColor(theme.bar, 0.27)
  for _, spot in ipairs(grid.spotsIn(area)) do
    tiles.inCell(board, spot.x, spot.y, tiles.drawShape, 'fill')
  end
  local box = boxOf(board, area)
  -- Gold would look like a warning.
  graphics.setColor(theme.white)
  graphics.setLineWidth(1.6)
  graphics.rectangle('line', box.x, box.y, box.width, box.height, 4)
end

---A portal that is half drawn.
---@param board Board
---@param from Spot
---@param to Spot
function overlays.joining(board, from, to)
  local x, y = middleOf(board, from)
  local toX, toY = middleOf(board, to)
  graphics.setColor(theme.gold)
  graphics.setLineWidth(2)
  graphics.circle('line', x, y, 9)
  graphics.line(x, y, toX, toY + 0.01)
end

---@param board Board
---@param spot Spot
function overlays.cursor(board, spot)
  tiles.inCell(board, spot.x, spot.y, tiles.drawCursor)
end

return overlays
