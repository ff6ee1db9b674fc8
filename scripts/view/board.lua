-- Draws the board of a game, back to front.

local Tile = require 'tile'
local clock = require 'view.clock'
local cues = require 'view.cues'
local curves = require 'view.curves'
local effects = require 'view.effects'
local floors = require 'engine.clearing.floors'
local foreground = require 'view.foreground'
local ground = require 'view.ground'
local layout = require 'view.layout'
local lessonView = require 'view.lesson'
local marks = require 'view.marks'
local particles = require 'view.particles'
local routes = require 'engine.routes'
local standIns = require 'view.standins'
local tiles = require 'view.tiles'

local boardView = {}

local SIZE, HALF = Tile.SIZE, Tile.SIZE / 2
local HINT_REACH, SIZE_ON_A_FLOOR, CHARGED_SIZE = 3.5, 0.84, 1.3

-- Where the board is in this frame. The scissor needs it, since it ignores the transform.
local left, top, cellSize = 0, 0, SIZE

---@param x integer
---@param y integer
---@param columns integer
---@param rows integer
local function clipToCells(x, y, columns, rows)
  local width, height = columns * cellSize, rows * cellSize
  graphics.setScissor(left + (x - 1) * cellSize, top + (y - 1) * cellSize, width, height)
end

---@param board Board
---@param x integer
---@param y integer
---@return boolean
local function isOpen(board, x, y)
  local cell = board.cells[y] and board.cells[y][x]
  return cell ~= nil and not cell.hole
end

---A sliding tile lies across two cells. It is hidden in either that is a hole or off the board.
---@param board Board
---@param tile Tile
---@param atX number
---@param atY number
local function drawSliding(board, tile, atX, atY)
  local column, row = atX / SIZE + 1, atY / SIZE + 1
  local x, y, nextX, nextY = math.floor(column), math.floor(row), math.ceil(column), math.ceil(row)
  local isFirstOpen, isNextOpen = isOpen(board, x, y), isOpen(board, nextX, nextY)
  local isFlying = x ~= nextX and y ~= nextY
  if isFirstOpen and isNextOpen or isFlying then
    tiles.drawAt(atX + HALF, atY + HALF, SIZE * routes.scaleOf(tile), tiles.draw, tile)
  elseif isFirstOpen or isNextOpen then
    clipToCells(isFirstOpen and x or nextX, isFirstOpen and y or nextY, 1, 1)
    tiles.drawAt(atX + HALF, atY + HALF, SIZE, tiles.draw, tile)
    clipToCells(1, 1, board.columns, board.rows)
  end
end

---A tile that is on its way through a portal shows in part at each end.
---@param board Board
---@param tile Tile
---@param glimpses Glimpse[]
local function drawJumping(board, tile, glimpses)
  for _, glimpse in ipairs(glimpses) do
    clipToCells(glimpse.cell.x, glimpse.cell.y, 1, 1)
    tiles.drawAt(glimpse.x + HALF, glimpse.y + HALF, SIZE, tiles.draw, tile)
  end
  clipToCells(1, 1, board.columns, board.rows)
end

---A hinted tile leans toward the one that it should swap with.
---@param tile Tile
---@param other Tile
local function drawHinted(tile, other)
  local reach = clock.isRunning() and HINT_REACH * clock.pulse(0.9) ^ 2 or 0
  local x = tile.x + (other.gridX - tile.gridX) * reach
  local y = tile.y + (other.gridY - tile.gridY) * reach
  tiles.drawAt(x + HALF, y + HALF, SIZE, tiles.draw, tile)
end

---What is pulled off one end of a line comes in at the other.
---@param board Board
---@param shift Shift
local function drawShifted(board, shift)
  local width, height = board.columns * SIZE, board.rows * SIZE
  clipToCells(1, 1, board.columns, board.rows)
  for _, tile in ipairs(shift.tiles) do
    local x, y = shift.positions[tile].x % width, shift.positions[tile].y % height
    drawSliding(board, tile, x, y)
    drawSliding(board, tile, shift.isRow and x - width or x, shift.isRow and y or y - height)
  end
end

---A tile that is not moving. A crate is drawn small on ice, so that the ice shows.
---@param board Board
---@param tile Tile
local function drawStill(board, tile)
  local x, y = tile.x + HALF, tile.y + HALF
  local cell = standIns.lookOf(board.cells[tile.gridY][tile.gridX])
  local hidesFloor = tile:kind().fixed and floors.wears(cell) and not tile.__block
  tiles.drawAt(x, y, hidesFloor and SIZE * SIZE_ON_A_FLOOR or SIZE, tiles.draw, tile)
end

---@param board Board
local function drawStandIns(board)
  local shown = standIns.on(board)
  for _, standIn in ipairs(shown) do
    if not standIn.charge then
      drawStill(board, standIn.tile)
    end
  end
  for _, standIn in ipairs(shown) do
    local tile, charge = standIn.tile, standIn.charge
    foreground.drawCreep(board, tile)
    if charge then
      local share = curves.clamp((cues.now() - charge.start) / (charge.finish - charge.start))
      local tremble = effects.isMotionReduced() and 0 or share * math.sin(cues.now() * 90)
      local size = SIZE * (1 + (CHARGED_SIZE - 1) * curves.slowing(share))
      tiles.drawAt(tile.x + HALF + tremble, tile.y + HALF, size, tiles.draw, tile)
    end
  end
end

---@param play PlayState
---@param inView Tile[]
---@param hint Tile[] Two that lean toward each other, or none.
---@param shift? Shift
local function drawTiles(play, inView, hint, shift)
  local board, fixed, isShifted = play.board, {}, {}
  for _, tile in ipairs(shift and shift.tiles or {}) do
    isShifted[tile] = true
  end
  if not play.canInput then
    clipToCells(1, 1, board.columns, board.rows)
  end
  for _, tile in ipairs(inView) do
    local glimpses, restX, restY =
      not play.canInput and routes.glimpsesOf(tile), tile:restPosition()
    if glimpses then
      drawJumping(board, tile, glimpses)
    elseif tile:isFixed() then
      fixed[#fixed + 1] = tile
    elseif tile == hint[1] or tile == hint[2] then
      drawHinted(tile, tile == hint[1] and hint[2] or hint[1])
    elseif not play.canInput and (tile.x ~= restX or tile.y ~= restY) then
      drawSliding(board, tile, tile.x, tile.y)
    elseif not play.canInput or not isShifted[tile] then
      tiles.drawAt(tile.x + HALF, tile.y + HALF, SIZE, tiles.draw, tile)
    end
  end
  if shift then
    drawShifted(board, shift)
  end
  -- Falling tiles pass behind these.
  for _, tile in ipairs(fixed) do
    drawStill(board, tile)
  end
  for _, tile in ipairs(fixed) do
    foreground.drawCreep(board, tile)
  end
  graphics.setScissor()
  drawStandIns(board)
end

---@param play PlayState
---@param shift? Shift
local function drawCursor(play, shift)
  local selected = play.highlightedTile
  if selected then
    local shown = shift and shift.positions[selected] or selected
    tiles.drawAt(shown.x + HALF, shown.y + HALF, SIZE, tiles.drawSelection, selected)
  end
  local x, y = play.boardHighlightX, play.boardHighlightY
  if not play.result and not (selected and selected == play.board:tileAt(x + 1, y + 1)) then
    tiles.drawAt(x * SIZE + HALF, y * SIZE + HALF, SIZE, tiles.drawCursor)
  end
end

---Does nothing. Replace it to draw over the tiles, in board units.
---@param _ PlayState
function boardView.drawOverlay(_) end

---@param play PlayState
---@param hint? Tile[] The tiles to point out.
---@param shown? Marks
function boardView.draw(play, hint, shown)
  hint, shown = hint or {}, shown or {}
  local board, isPair = play.board, #hint == 2 and not shown.isHintAWay
  local shakeX, shakeY = effects.shakeOffset()
  left, top, cellSize = layout.placeBoard(board)
  left, top = left + shakeX, top + shakeY
  tiles.pixel = SIZE / cellSize

  graphics.push()
  graphics.translate(left, top)
  graphics.scale(cellSize / SIZE)
  ground.drawFrame(board)
  ground.drawCells(board)
  if shown.hidesTiles then
    return graphics.pop()
  end
  marks.drawUnder(shown)
  for _, tile in ipairs(hint) do
    tiles.drawAt(tile.x + HALF, tile.y + HALF, SIZE, tiles.drawHint)
  end
  local inView = standIns.shownOn(board)
  drawTiles(play, inView, isPair and hint or {}, shown.shift)
  foreground.draw(board, inView)
  boardView.drawOverlay(play)
  marks.drawOver(shown, hint)
  if shown.lesson then
    lessonView.draw(board, shown.lesson)
  end
  drawCursor(play, shown.shift)

  effects.draw('pieces')
  particles.draw('pieces')
  graphics.setBlendMode('add')
  effects.draw('light')
  particles.draw('light')
  graphics.setBlendMode('alpha')
  graphics.pop()
end

return boardView
