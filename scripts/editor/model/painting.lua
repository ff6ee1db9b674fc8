-- Puts a brush to a level. The level is left as it is, and a new one comes back.

local bigTiles = require 'engine.bigtiles'
local brushes = require 'editor.model.brushes'
local geometry = require 'editor.model.geometry'
local grid = require 'editor.model.grid'
local losses = require 'editor.model.losses'
local sketches = require 'editor.model.sketch'
local tables = require 'engine.tables'

local painting = {}

---@class Dab
---@field brush Brush
---@field choice any
---@field at Spot
---@field before? Spot[] In a drag, the cells passed on the way. A dragged block leaves other blocks alone.
---@field from? Spot The first cell, for a brush that joins two.
---@field mirror? Flip It is also painted wherever this shows it.
---@field takes? boolean It takes the brush's own thing off.

---@param board Grid
---@param spot Spot
---@param change fun(holds: LegendEntry, choice: any)
---@param choice any
---@return LegendEntry holds What the cell would hold.
local function changed(board, spot, change, choice)
  local holds = tables.fieldsOf(board.cells[spot.y][spot.x].holds or {})
  change(holds, choice)
  return holds
end

---The two corners of what a dab covers. A block is kept on the board.
---@param board Grid
---@param dab Dab
---@param at Spot
---@return Spot
---@return Spot
local function cornersOf(board, dab, at)
  local reach = math.min(dab.brush.span or 1, board.columns, board.rows) - 1
  local x, y = math.min(at.x, board.columns - reach), math.min(at.y, board.rows - reach)
  return dab.from or { x = x, y = y }, { x = x + reach, y = y + reach }
end

---What is painted over part of a block takes all of that block away.
---@param board Grid
---@param drawn Board The same level, with its blocks joined.
---@param spot Spot
local function breakBlock(board, drawn, spot)
  local tile = drawn.tiles[spot.y][spot.x]
  local rest = tile and bigTiles.restOf(drawn, tile) or {}
  for _, part in ipairs(rest[1] and { tile, unpack(rest) } or {}) do
    local cell = board.cells[part.gridY][part.gridX]
    if cell.holds and cell.holds.variety == part.variety then
      cell.holds = tables.fieldsOf(cell.holds)
      cell.holds.variety, cell.holds.layers = nil, nil
    end
  end
end

---@param board Grid
---@param drawn Board
---@param dab Dab
---@param area Relic
---@param choice any
local function fill(board, drawn, dab, area, choice)
  local brush, spots = dab.brush, grid.spotsIn(area)
  local change = dab.takes and brush.take or brush.put
  for _, spot in ipairs(spots) do
    local old = board.cells[spot.y][spot.x].holds or {}
    if brush.span or changed(board, spot, change, choice).variety ~= old.variety then
      breakBlock(board, drawn, spot)
    end
  end
  for _, spot in ipairs(spots) do
    local cell = board.cells[spot.y][spot.x]
    cell.holds = changed(board, spot, change, choice)
    if cell.holds.hole or brush == brushes.ERASER then
      cell.exit, cell.leadsTo = nil, nil
      board.relics = grid.clearOf(board.relics, area)
    end
  end
end

---Whether a block may go here. It never knocks out one of the same stroke.
---@param drawn Board
---@param dab Dab
---@param area Relic
---@param painted Relic[]
---@return boolean
local function hasRoom(drawn, dab, area, painted)
  if #grid.clearOf(painted, area) < #painted then
    return false
  end
  for _, spot in ipairs(dab.before and grid.spotsIn(area) or {}) do
    if (drawn.tiles[spot.y][spot.x] or {}).__block then
      return false
    end
  end
  return true
end

---@param board Grid
---@param drawn Board
---@param dab Dab
local function paintOn(board, drawn, dab)
  local spots = { unpack(dab.before or {}) }
  local brush, flips, painted = dab.brush, geometry.flipsOf(dab.mirror), {}
  spots[#spots + 1] = dab.at
  for _, at in ipairs(spots) do
    local first, last = cornersOf(board, dab, at)
    -- Where a dab meets its image, the dab counts: a block by coming first, and all else by coming last.
    for number = 1, #flips do
      local flip = flips[brush.span and #flips + 1 - number or number]
      local from, to = geometry.imageOf(board, first, flip), geometry.imageOf(board, last, flip)
      local area = grid.around { from, to }
      if brush.joins then
        local change = dab.takes and brush.joins.take or brush.joins.put
        change(board, from, to)
      elseif not brush.span or hasRoom(drawn, dab, area, painted) then
        fill(board, drawn, dab, area, geometry.mirrored(brush.feature, dab.choice, flip))
        painted[#painted + 1] = area
      end
    end
  end
end

---@param level Level
---@param dab Dab
---@return Level
---@return string? lost
function painting.paint(level, dab)
  return losses.ofChange(level, function(board)
    paintOn(board, sketches.of(level).board, dab)
  end)
end

---Whether a cell has just what a dab's brush would put there.
---@param board Grid
---@param dab Dab
---@param spot Spot
---@return boolean
function painting.isOn(board, dab, spot)
  if dab.brush.joins then
    return dab.brush.joins.isOn(board, spot)
  end
  local cell = board.cells[spot.y][spot.x]
  return dab.brush ~= brushes.ERASER
    and tables.same(cell.holds, changed(board, spot, dab.brush.put, dab.choice))
end

return painting
