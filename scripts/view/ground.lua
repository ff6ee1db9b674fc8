-- What lies under and around the tiles, in board units: the frame, the cells, floors and exits.

local Tile = require 'tile'
local featureView = require 'view.features'
local flow = require 'engine.flow'
local standIns = require 'view.standins'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local ground = {}

local SIZE = Tile.SIZE

---The unbroken stretches of each row.
---@param board Board
---@return { x: integer, y: integer, length: integer }[]
local function stretchesOf(board)
  local stretches = {}
  for y = 1, board.rows do
    local stretch
    for x = 1, board.columns do
      if board.cells[y][x].hole then
        stretch = nil
      elseif stretch then
        stretch.length = stretch.length + 1
      else
        stretch = { x = x, y = y, length = 1 }
        stretches[#stretches + 1] = stretch
      end
    end
  end
  return stretches
end

---Each stretch is drawn a little too large, so together they outline any board.
---@param board Board
function ground.drawFrame(board)
  local stretches = stretchesOf(board)
  local margin = math.min(8 * tiles.pixel, 6)
  for _, coat in ipairs { { theme.boardRim, margin * 1.35 }, { theme.board, margin } } do
    local grow = coat[2]
    graphics.setColor(coat[1])
    for _, stretch in ipairs(stretches) do
      local x, y = (stretch.x - 1) * SIZE - grow, (stretch.y - 1) * SIZE - grow
      graphics.rectangle(
        'fill',
        x,
        y,
        stretch.length * SIZE + 2 * grow,
        SIZE + 2 * grow,
        grow * theme.roundness
      )
    end
  end
end

---@param board Board
function ground.drawCells(board)
  graphics.setColor(theme.cell)
  for y = 1, board.rows do
    for x = 1 + y % 2, board.columns, 2 do
      if not board.cells[y][x].hole then
        graphics.rectangle('fill', (x - 1) * SIZE, (y - 1) * SIZE, SIZE, SIZE, 3 * theme.roundness)
      end
    end
  end
  featureView.draw(board, 'drawUnder')
  for y = 1, board.rows do
    for x = 1, board.columns do
      local cell = standIns.lookOf(board.cells[y][x])
      if cell.floor then
        tiles.drawAt((x - 0.5) * SIZE, (y - 0.5) * SIZE, SIZE, tiles.drawFloor, cell)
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
        graphics.translate((x - 0.5) * SIZE, (y - 0.5) * SIZE)
        graphics.rotate(flow.sideAt(board, x, y).angle)
        tiles.drawAt(0, 0, SIZE, tiles.drawExit)
        graphics.pop()
      end
    end
  end
end

return ground
