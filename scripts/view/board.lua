-- Draws the board of a game, back to front.

local Tile = require 'tile'
local clipping = require 'view.clipping'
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
local places = require 'engine.places'
local preview = require 'view.preview'
local routes = require 'engine.routes'
local seating = require 'engine.seating'
local standIns = require 'view.standins'
local tiles = require 'view.tiles'

local boardView = {}

local SIZE, HALF = Tile.SIZE, Tile.SIZE / 2
local HINT_REACH, SIZE_ON_A_FLOOR, CHARGED_SIZE, LIFTED_SIZE = 3.5, 0.84, 1.3, 1.2

---@param tile Tile
---@param at { x: number, y: number } Its top left, which its picture may still be gliding to.
---@param draw fun(tile: Tile)
---@param scale? number
local function drawAt(tile, at, draw, scale)
  local lagX, lagY = seating.lagOf(tile)
  tiles.drawAt(at.x + lagX + HALF, at.y + lagY + HALF, SIZE * (scale or 1), draw, tile)
end

---@param board Board
---@param x integer
---@param y integer
---@return boolean
local function isOpen(board, x, y)
  local cell = board.cells[y] and board.cells[y][x]
  return cell ~= nil and not cell.hole
end

---@param board Board
---@param cell Spot
---@param tile Tile
---@param at { x: number, y: number }
local function drawInCell(board, cell, tile, at)
  clipping.toCell(board, cell)
  drawAt(tile, at, tiles.draw)
  clipping.reset(board)
end

---A sliding tile lies across two cells. It is hidden in either that is a hole or off the board.
---@param board Board
---@param tile Tile
---@param at { x: number, y: number }
---@param column number The same place, in cells.
---@param row number
local function drawSliding(board, tile, at, column, row)
  local x, y, nextX, nextY = math.floor(column), math.floor(row), math.ceil(column), math.ceil(row)
  if nextX < 1 or nextY < 1 or x > board.columns or y > board.rows then
    return
  end
  local isFirstOpen, isNextOpen = isOpen(board, x, y), isOpen(board, nextX, nextY)
  local isFlying = x ~= nextX and y ~= nextY
  if isFirstOpen and isNextOpen or isFlying then
    drawAt(tile, at, tiles.draw, routes.scaleOf(tile))
  elseif isFirstOpen or isNextOpen then
    drawInCell(board, isFirstOpen and { x = x, y = y } or { x = nextX, y = nextY }, tile, at)
  end
end

---@param board Board
---@param tile Tile
---@return boolean
local function isOffItsCell(board, tile)
  local x, y = board:cellPosition(tile.gridX, tile.gridY)
  return tile.x ~= x or tile.y ~= y
end

---A hinted tile leans toward the one that it should swap with.
---@param tile Tile
---@param other Tile
local function drawHinted(tile, other)
  local reach = clock.isRunning() and HINT_REACH * clock.pulse(0.9) ^ 2 / SIZE or 0
  local x, y = tile.x + (other.x - tile.x) * reach, tile.y + (other.y - tile.y) * reach
  drawAt(tile, { x = x, y = y }, tiles.draw)
end

---What is pulled off one end of a line comes in at the other.
---@param board Board
---@param tile Tile
---@param spot Spot
---@param by Spot
local function drawWrapped(board, tile, spot, by)
  for turn = 0, 1 do
    local column, row = spot.x - turn * by.x, spot.y - turn * by.y
    local x, y = places.at(board, column, row)
    drawSliding(board, tile, { x = x, y = y }, column, row)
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
    foreground.drawOnFixed(board, tile)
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
---@param shown Marks
---@param positions table<Tile, { x: number, y: number }>
local function drawTiles(play, inView, hint, shown, positions)
  local board, fixed, wrapped = play.board, {}, shown.wrapsBy and shown.places or {}
  for _, tile in ipairs(inView) do
    local glimpses = not play.canInput and routes.glimpsesOf(tile)
    if glimpses then
      -- A tile that is on its way through a portal shows in part at each end.
      for _, glimpse in ipairs(glimpses) do
        drawInCell(board, glimpse.cell, tile, glimpse)
      end
    elseif wrapped[tile] then
      drawWrapped(board, tile, wrapped[tile], shown.wrapsBy)
    elseif tile:isFixed() and not positions[tile] then
      fixed[#fixed + 1] = tile
    elseif tile == hint[1] or tile == hint[2] then
      drawHinted(tile, tile == hint[1] and hint[2] or hint[1])
    elseif not play.canInput and isOffItsCell(board, tile) then
      drawSliding(board, tile, tile, places.spotOf(board, tile))
    elseif tile ~= shown.lifted then
      drawAt(tile, positions[tile] or tile, tiles.draw)
    end
  end
  -- Falling tiles pass behind these.
  for _, tile in ipairs(fixed) do
    drawStill(board, tile)
  end
  for _, tile in ipairs(fixed) do
    foreground.drawOnFixed(board, tile)
  end
  drawStandIns(board)
end

---@param play PlayState
---@param shown Marks
local function drawCursor(play, shown)
  local board, selected = play.board, play.highlightedTile
  if selected then
    local spot = shown.places and shown.places[selected]
    if spot then
      return tiles.inCell(board, spot.x, spot.y, tiles.drawSelection, selected)
    end
    drawAt(selected, selected, tiles.drawSelection)
  end
  local x, y = play.boardHighlightX + 1, play.boardHighlightY + 1
  if not play.result and not (selected and selected == board:tileAt(x, y)) then
    tiles.inCell(board, x, y, tiles.drawCursor)
  end
end

---Does nothing. Replace it to draw over the tiles, in board units.
---@param _ PlayState
function boardView.drawOverlay(_) end

---All that a viewport clips.
---@param play PlayState
---@param hint Tile[]
---@param shown Marks
---@param positions table<Tile, { x: number, y: number }>
local function drawContents(play, hint, shown, positions)
  local board, isPair = play.board, #hint == 2 and not shown.isHintAWay
  marks.drawUnder(board, shown)
  for _, tile in ipairs(hint) do
    drawAt(tile, tile, tiles.drawHint)
  end
  local inView = standIns.shownOn(board)
  drawTiles(play, inView, isPair and hint or {}, shown, positions)
  foreground.draw(board, inView)
  boardView.drawOverlay(play)
  marks.drawOver(board, shown, hint)
  if shown.lesson then
    lessonView.draw(board, shown.lesson)
  end
  drawCursor(play, shown)
end

---@param play PlayState
---@param hint? Tile[] The tiles to point out.
---@param shown? Marks
function boardView.draw(play, hint, shown)
  shown = shown or {}
  local board, shakeX, shakeY = play.board, effects.shakeOffset()
  local left, top, cellSize = layout.placeBoard(board)
  clipping.place(left + shakeX, top + shakeY, cellSize)
  seating.follow(board)
  local positions = preview.positions(board, shown)
  tiles.pixel, tiles.shape = SIZE / cellSize, board.cellShape

  graphics.push()
  graphics.translate(left + shakeX, top + shakeY)
  graphics.scale(cellSize / SIZE)
  ground.drawFrame(board)
  clipping.reset(board)
  ground.drawCells(board)
  if not shown.hidesTiles then
    drawContents(play, hint or {}, shown, positions)
  end
  graphics.setScissor()
  if shown.hidesTiles then
    tiles.shape = nil
    return graphics.pop()
  elseif shown.lifted then
    local lifted = shown.lifted --[[@as Tile]]
    drawAt(lifted, positions[lifted] or lifted, tiles.draw, LIFTED_SIZE)
  end
  if shown.draw then
    shown.draw()
  end

  effects.draw('pieces')
  particles.draw('pieces')
  graphics.setBlendMode('add')
  effects.draw('light')
  particles.draw('light')
  graphics.setBlendMode('alpha')
  tiles.shape = nil
  graphics.pop()
end

return boardView
