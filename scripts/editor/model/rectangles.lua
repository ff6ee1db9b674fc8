-- Clears, moves and pastes a rectangle of cells. The level is left as it is. A new one comes back, with
-- what it has lost.

local geometry = require 'editor.model.geometry'
local grid = require 'editor.model.grid'
local losses = require 'editor.model.losses'
local wholes = require 'editor.model.wholes'

local rectangles = {}

---What was copied. It keeps all of its level, whose legend says what the cells hold.
---@class Clip
---@field level Level
---@field area Relic

---The flips under which something is done, and last none. One is left out if its image of the area would
---meet another, as that of an area across the mirror's line does.
---@param board Grid
---@param area Relic
---@param mirror? Flip
---@return Flip[]
local function flipsFor(board, area, mirror)
  local all, flips, taken = geometry.flipsOf(mirror), {}, {}
  for index = #all, 1, -1 do
    local image = geometry.imageOfArea(board, area, all[index])
    if #grid.clearOf(taken, image) == #taken then
      taken[#taken + 1] = image
      table.insert(flips, 1, all[index])
    end
  end
  return flips
end

---A grid's cells in new rows, which leave out an area and its images.
---@param board Grid
---@param area Relic
---@param flips Flip[]
---@return GridCell[][]
local function cellsWithout(board, area, flips)
  local cells = grid.cellsOf(board.columns, board.rows, function(x, y)
    return board.cells[y][x]
  end)
  for _, flip in ipairs(flips) do
    for _, spot in ipairs(grid.spotsIn(geometry.imageOfArea(board, area, flip))) do
      cells[spot.y][spot.x] = grid.plainCell()
    end
  end
  return cells
end

---A rectangle of an area's size, as near to a corner as the board allows. It is cut to fit.
---@param board { columns: integer, rows: integer }
---@param area Relic
---@param corner Spot
---@return Relic
function rectangles.placed(board, area, corner)
  local width, height = math.min(area.width, board.columns), math.min(area.height, board.rows)
  return {
    x = math.max(1, math.min(corner.x, board.columns - width + 1)),
    y = math.max(1, math.min(corner.y, board.rows - height + 1)),
    width = width,
    height = height,
  }
end

---@param level Level
---@param area Relic
---@param mirror? Flip
---@return Level
---@return string? lost
function rectangles.clear(level, area, mirror)
  return losses.ofChange(level, function(board)
    wholes.rearrange(board, cellsWithout(board, area, geometry.flipsOf(mirror)))
  end)
end

---Each image moves as the mirror shows it, with what is on it.
---@param level Level
---@param area Relic
---@param to Relic Of the same size.
---@param mirror? Flip
---@return Level
---@return string? lost
function rectangles.move(level, area, to, mirror)
  return losses.ofChange(level, function(board)
    local flips = flipsFor(board, area, mirror)
    local cells = cellsWithout(board, area, flips)
    for _, flip in ipairs(flips) do
      for _, spot in ipairs(grid.spotsIn(area)) do
        local moved = { x = spot.x + to.x - area.x, y = spot.y + to.y - area.y }
        local old, new = geometry.imageOf(board, spot, flip), geometry.imageOf(board, moved, flip)
        cells[new.y][new.x] = board.cells[old.y][old.x]
      end
    end
    wholes.rearrange(board, cells)
  end)
end

---A clip as a grid of its own, which owes nothing to its level's characters.
---@param clip Clip
---@param size Relic It is cut down to this.
---@return Grid
---@return string? leftOut
local function pieceOf(clip, size)
  local piece, area, exits = wholes.gridOf(clip.level), clip.area, {}
  local all, before = losses.stockOf(piece), {}
  for _, spot in ipairs(grid.spotsIn(area)) do
    local cell = piece.cells[spot.y][spot.x]
    before[cell], exits[cell.exit or false] = all[cell], cell.exit and {}
  end
  for _, relic in ipairs(piece.relics) do
    before[relic] = grid.overlap(relic, area) and all[relic] or nil
  end
  -- A portal that only comes out in the clip is left out too.
  grid.each(piece, function(cell)
    before[cell] = before[cell] or exits[cell.leadsTo] and { [losses.PORTAL] = 1 }
  end)
  geometry.crop(piece, { x = area.x, y = area.y, width = size.width, height = size.height })
  grid.each(piece, function(cell)
    cell.exit, cell.leadsTo = exits[cell.exit], exits[cell.leadsTo]
    cell.holds, cell.character, cell.wasExit = cell.holds or {}, '.', nil
  end)
  return piece, losses.since(before, piece)
end

---@param level Level
---@param clip Clip
---@param to Relic No larger than the clip.
---@param mirror? Flip
---@return Level
---@return string? lost
---@return string? leftOut What of the clip could not come along.
function rectangles.paste(level, clip, to, mirror)
  local new, lost = losses.ofChange(level, function(board)
    for _, flip in ipairs(flipsFor(board, to, mirror)) do
      local piece, area = pieceOf(clip, to), geometry.imageOfArea(board, to, flip)
      geometry.turn(piece, flip)
      local cells = grid.cellsOf(board.columns, board.rows, function(x, y)
        return (piece.cells[y - area.y + 1] or {})[x - area.x + 1] or board.cells[y][x]
      end)
      wholes.rearrange(board, cells)
      for _, relic in ipairs(piece.relics) do
        relic.x, relic.y = relic.x + area.x - 1, relic.y + area.y - 1
        table.insert(board.relics, relic)
      end
    end
  end)
  return new, lost, select(2, pieceOf(clip, to))
end

return rectangles
