-- What lies on several cells, and goes as one: a block such as a boulder, a relic, and the lesson's move.

local bigTiles = require 'engine.bigtiles'
local brushes = require 'editor.model.brushes'
local grid = require 'editor.model.grid'
local sketches = require 'editor.model.sketch'
local tables = require 'engine.tables'

local wholes = {}

---A level's grid, with its blocks.
---@param level Level
---@return Grid
function wholes.gridOf(level)
  local board = grid.of(level)
  board.blocks = {}
  for _, tile in ipairs(sketches.of(level).board:tilesIn()) do
    local span = tile.__leadsBlock and bigTiles.spanOf(tile:kind())
    if span then
      table.insert(board.blocks, { x = tile.gridX, y = tile.gridY, width = span, height = span })
    end
  end
  return board
end

---The least rectangle round an area that cuts through no block and no relic.
---@param board Grid
---@param area Relic
---@return Relic
function wholes.around(board, area)
  for _, list in ipairs { board.blocks, board.relics } do
    for _, whole in ipairs(list) do
      local both = grid.around { area, whole }
      if grid.overlap(area, whole) and not tables.same(both, area) and grid.has(board, both) then
        return wholes.around(board, both)
      end
    end
  end
  return area
end

---@param board Grid
---@param area Relic
---@return GridCell[] cells None if it overhangs the board.
local function cellsIn(board, area)
  local cells = {}
  for index, spot in ipairs(grid.has(board, area) and grid.spotsIn(area) or {}) do
    cells[index] = board.cells[spot.y][spot.x]
  end
  return cells
end

---Moves an area to where its cells now are.
---@param area Relic
---@param cells GridCell[]
---@param spotOf table<GridCell, Spot?>
---@return boolean isWhole
local function follow(area, cells, spotOf)
  local spots = {}
  for _, cell in ipairs(cells) do
    spots[#spots + 1] = spotOf[cell]
  end
  local now = spots[1] and #spots == #cells and grid.around(spots)
  if not now or now.width ~= area.width or now.height ~= area.height then
    return false
  end
  area.x, area.y = now.x, now.y
  return true
end

---@param cells GridCell[] Those of a block.
local function takeBlockOff(cells)
  for _, cell in ipairs(cells) do
    cell.holds = tables.fieldsOf(cell.holds)
    brushes.named('variety ' .. cell.holds.variety).take(cell.holds)
  end
end

---@param board Grid
---@param swap integer[]
---@return GridCell?
---@return GridCell?
local function swappedCells(board, swap)
  return (board.cells[swap[2]] or {})[swap[1]], (board.cells[swap[4]] or {})[swap[3]]
end

---Gives a grid other cells, of which any may be its own from other places. What lies on several goes
---along with them. If they part, or one is lost, all of it goes.
---@param board Grid One from `gridOf`.
---@param cells GridCell[][]
function wholes.rearrange(board, cells)
  local new, spotOf = { cells = cells }, {}
  grid.each(new --[[@as Grid]], function(cell, x, y)
    spotOf[cell] = { x = x, y = y }
  end)
  local relics, blocks = {}, {}
  for _, relic in ipairs(board.relics) do
    relics[#relics + 1] = follow(relic, cellsIn(board, relic), spotOf) and relic or nil
  end
  for _, block in ipairs(board.blocks) do
    local parts = cellsIn(board, block)
    if follow(block, parts, spotOf) then
      blocks[#blocks + 1] = block
    else
      takeBlockOff(parts)
    end
  end
  local swap = board.swap
  if swap then
    local first, second = swappedCells(board, swap)
    local from, to = spotOf[first], spotOf[second]
    local isKept = from
      and to
      and math.abs(from.x - to.x) == math.abs(swap[1] - swap[3])
      and math.abs(from.y - to.y) == math.abs(swap[2] - swap[4])
    board.swap = from and to and isKept and { from.x, from.y, to.x, to.y } or nil
  end
  board.columns, board.rows, board.cells = #cells[1], #cells, cells
  board.relics, board.blocks = relics, blocks
end

return wholes
