-- Paints many cells with one click.

local geometry = require 'editor.model.geometry'
local grid = require 'editor.model.grid'
local painting = require 'editor.model.painting'
local sides = require 'engine.sides'
local tables = require 'engine.tables'

local filling = {}

---A cell, and all that are joined to it side by side and hold just the same.
---@param board Grid
---@param start Spot
---@return Spot[]
local function patchAt(board, start)
  local first = board.cells[start.y][start.x]
  local spots, isReached = { start }, { [first] = true }
  for _, spot in ipairs(spots) do
    for _, side in ipairs(sides.list) do
      local x, y = spot.x + side.x, spot.y + side.y
      local cell = (board.cells[y] or {})[x]
      if cell and not isReached[cell] and tables.same(cell.holds, first.holds) then
        isReached[cell], spots[#spots + 1] = true, { x = x, y = y }
      end
    end
  end
  return spots
end

---Whether a cell is left to the mirror, since its image is in the patch too, and on the clicked side.
---@param board Grid
---@param dab Dab
---@param spot Spot
---@param isIn table<GridCell, boolean>
---@return boolean
local function isAnImage(board, dab, spot, isIn)
  ---@param other Spot
  ---@return number
  local function distanceTo(other)
    -- A click on the mirror's own line counts as left of it, and above it.
    return math.abs(other.x - dab.at.x + 0.1) + math.abs(other.y - dab.at.y + 0.1)
  end
  for _, flip in ipairs(geometry.flipsOf(dab.mirror)) do
    local image = geometry.imageOf(board, spot, flip)
    if isIn[board.cells[image.y][image.x]] and distanceTo(image) < distanceTo(spot) then
      return true
    end
  end
  return false
end

---Whether all of a block that starts here would lie in the patch.
---@param board Grid
---@param spot Spot
---@param span integer
---@param isIn table<GridCell, boolean>
---@return boolean
local function fits(board, spot, span, isIn)
  for _, part in ipairs(grid.spotsIn { x = spot.x, y = spot.y, width = span, height = span }) do
    if not isIn[(board.cells[part.y] or {})[part.x]] then
      return false
    end
  end
  return true
end

---Fills the patch that a dab is on, or else the selection, if it is in that.
---@param level Level
---@param dab Dab
---@param selection? Relic
---@return Level
---@return string? lost
---@return boolean? takes It was there already, and has been taken off.
function filling.fill(level, dab, selection)
  local board, isIn, isThere, spots = grid.of(level), {}, true, {}
  local area = selection and grid.overlap(selection, dab.at) and selection
  for _, spot in ipairs(area and grid.spotsIn(area) or patchAt(board, dab.at)) do
    isIn[board.cells[spot.y][spot.x]] = true
    isThere = isThere and painting.isOn(board, dab, spot)
  end
  -- As with a click, what is there already is taken off. That goes cell by cell, so it needs no span.
  local brush = tables.fieldsOf(dab.brush)
  brush.span = not isThere and dab.brush.span or nil
  -- In reading order, blocks pack tightly.
  grid.each(board, function(_, x, y)
    local spot = { x = x, y = y }
    if fits(board, spot, brush.span or 1, isIn) and not isAnImage(board, dab, spot, isIn) then
      spots[#spots + 1] = spot
    end
  end)
  if not spots[1] then
    return level
  end
  local all = tables.fieldsOf(dab)
  all.brush, all.takes = isThere and brush or dab.brush, isThere
  all.at, all.before = table.remove(spots), spots
  local new, lost = painting.paint(level, all)
  return new, lost, isThere
end

return filling
