-- What lies under and around the tiles, in board units: the frame, the cells, floors and exits.

local Tile = require 'tile'
local featureView = require 'view.features'
local flow = require 'engine.flow'
local places = require 'engine.places'
local registry = require 'registry'
local standIns = require 'view.standins'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local ground = {}

local SIZE = Tile.SIZE

---Boxes that cover a board of squares: one for each run of cells that lie side by side.
---@param board Board
---@return Box[]
local function stretchesOf(board)
  local stretches = {}
  for row = 1, board.rows do
    local stretch
    for column = 1, board.columns do
      local x, y = board:cellPosition(column, row)
      if board.cells[row][column].hole then
        stretch = nil
      elseif stretch and stretch.y == y and stretch.x + stretch.width == x then
        stretch.width = stretch.width + SIZE
      else
        stretch = { x = x, y = y, width = SIZE, height = SIZE }
        stretches[#stretches + 1] = stretch
      end
    end
  end
  return stretches
end

---Draws the `cellShape` of each cell but the holes.
---@param board Board
---@param inset number
local function fillShapes(board, inset)
  for y = 1, board.rows do
    for x = 1, board.columns do
      if not board.cells[y][x].hole then
        tiles.inCell(board, x, y, tiles.drawShape, 'fill', inset)
      end
    end
  end
end

---Each part is drawn a little too large, so together they outline any board.
---@param board Board
function ground.drawFrame(board)
  local boxes = board.viewport and { board.viewport } or not board.cellShape and stretchesOf(board)
  local margin = math.min(8 * tiles.pixel, 6)
  for _, coat in ipairs { { theme.boardRim, margin * 1.35 }, { theme.board, margin } } do
    local grow = coat[2]
    graphics.setColor(coat[1])
    if not boxes then
      fillShapes(board, -grow)
    end
    for _, box in ipairs(boxes or {}) do
      local width, height = box.width + 2 * grow, box.height + 2 * grow
      graphics.rectangle('fill', box.x - grow, box.y - grow, width, height, grow * theme.roundness)
    end
  end
end

---@param board Board
local function chequer(board)
  for y = 1, board.rows do
    for x = 1 + y % 2, board.columns, 2 do
      if not board.cells[y][x].hole then
        local left, top = board:cellPosition(x, y)
        graphics.rectangle('fill', left, top, SIZE, SIZE, 3 * theme.roundness)
      end
    end
  end
end

---In high contrast a floor is a bright frame, so that the gem on it keeps a dark ground.
---@param cell Cell
local function drawFloor(cell)
  tiles.drawFloor(cell)
  if theme.hasHighContrast then
    graphics.setColor(theme.night, 0.7)
    tiles.drawShape('fill', 2, 2)
    graphics.setColor(registry.floors:get(cell.floor).tint or theme.rim)
    graphics.setLineWidth(1.4)
    tiles.drawShape('line', 1.4, 3)
  end
end

---@param board Board
function ground.drawCells(board)
  graphics.setColor(theme.cell)
  if board.cellShape then
    fillShapes(board, 0.8)
  else
    chequer(board)
  end
  featureView.draw(board, 'drawUnder')
  for y = 1, board.rows do
    for x = 1, board.columns do
      local cell = standIns.lookOf(board.cells[y][x])
      if cell.floor then
        tiles.inCell(board, x, y, drawFloor, cell)
      end
    end
  end
  featureView.draw(board, 'drawOnFloor')
end

---Marks each cell from which a piece like `leaver` would leave, by asking its variety.
---@param board Board
---@param leaver Tile
function ground.drawExits(board, leaver)
  local leaves = assert(leaver:kind().leaves)
  local probe = setmetatable({}, { __index = leaver })
  for y = 1, board.rows do
    for x = 1, board.columns do
      probe.gridX, probe.gridY = x, y
      if not board.cells[y][x].hole and leaves(board, probe) then
        graphics.push()
        graphics.translate(places.middle(board, x, y))
        graphics.rotate(flow.sideAt(board, x, y).angle)
        tiles.drawAt(0, 0, SIZE, tiles.drawExit)
        graphics.pop()
      end
    end
  end
end

return ground
