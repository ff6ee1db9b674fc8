-- Mirrors a level's cells, turns its board over, and changes its size.

local bounds = require 'engine.checks.bounds'
local grid = require 'editor.model.grid'
local lettering = require 'editor.model.lettering'
local losses = require 'editor.model.losses'
local registry = require 'registry'
local wholes = require 'editor.model.wholes'

local geometry = {}

---A mirror: left for right with `across`, and top for bottom with `upright`.
---@class Flip
---@field across? boolean
---@field upright? boolean

local ACROSS = { left = 'right', right = 'left' }
local UPRIGHT = { up = 'down', down = 'up', top = 'bottom', bottom = 'top' }

---A value with each word for a side as the mirror shows it.
---@param value any
---@param flip Flip
---@return any
local function mirrored(value, flip)
  if type(value) == 'string' then
    return (
      value:gsub('%a+', function(word)
        return flip.across and ACROSS[word] or flip.upright and UPRIGHT[word]
      end)
    )
  elseif type(value) ~= 'table' then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = mirrored(item, flip)
  end
  return copy
end

---One field of a cell as the mirror shows it. A piece may have a side in its name, and keeps that.
---@param field? string
---@param value any
---@param flip Flip
---@return any
function geometry.mirrored(field, value, flip)
  local feature = registry.features.entries[field]
  return feature and not feature.brings and mirrored(value, flip) or value
end

---Where the mirror shows a cell.
---@param board { columns: integer, rows: integer }
---@param spot Spot|Relic
---@param flip Flip
---@return Spot
function geometry.imageOf(board, spot, flip)
  return {
    x = flip.across and board.columns + 1 - spot.x or spot.x,
    y = flip.upright and board.rows + 1 - spot.y or spot.y,
  }
end

---The same for a rectangle.
---@param board { columns: integer, rows: integer }
---@param area Relic
---@param flip Flip
---@return Relic
function geometry.imageOfArea(board, area, flip)
  local last = { x = area.x + area.width - 1, y = area.y + area.height - 1 }
  return grid.around { geometry.imageOf(board, area, flip), geometry.imageOf(board, last, flip) }
end

---Each flip that a mirror shows, and last none.
---@param mirror? Flip
---@return Flip[]
function geometry.flipsOf(mirror)
  local flips = { mirror and next(mirror) and mirror or nil }
  if mirror and mirror.across and mirror.upright then
    flips[2], flips[3] = { across = true }, { upright = true }
  end
  flips[#flips + 1] = {}
  return flips
end

---Turns a grid over.
---@param board Grid
---@param flip Flip
function geometry.turn(board, flip)
  wholes.rearrange(
    board,
    grid.cellsOf(board.columns, board.rows, function(x, y)
      local from = geometry.imageOf(board, { x = x, y = y }, flip)
      return board.cells[from.y][from.x]
    end)
  )
  local imageOf = {}
  grid.each(board, function(cell)
    if cell.holds and not imageOf[cell.holds] then
      imageOf[cell.holds] = {}
      for field, value in pairs(cell.holds) do
        imageOf[cell.holds][field] = geometry.mirrored(field, value, flip)
      end
    end
    cell.holds = imageOf[cell.holds]
  end)
end

---Makes a grid of one rectangle of itself. Where that overhangs it, the cells are plain.
---@param board Grid
---@param area Relic
function geometry.crop(board, area)
  wholes.rearrange(
    board,
    grid.cellsOf(area.width, area.height, function(x, y)
      return (board.cells[area.y + y - 1] or {})[area.x + x - 1]
    end)
  )
end

---@param level Level
---@param flip Flip
---@return Level
function geometry.flip(level, flip)
  local board = wholes.gridOf(level)
  geometry.turn(board, flip)
  return lettering.levelOf(board, level)
end

---Whether a board may gain or lose a line on one side.
---@param board { columns: integer, rows: integer }
---@param side Side
---@param step integer 1 or -1.
---@return boolean
function geometry.mayResize(board, side, step)
  local size = (side.x ~= 0 and board.columns or board.rows) + step
  return size >= bounds.ranges.side.least and size <= bounds.ranges.side.most
end

---@param level Level
---@param side Side
---@param step integer
---@return Level
---@return string? lost
function geometry.resize(level, side, step)
  return losses.ofChange(level, function(board)
    geometry.crop(board, {
      x = side.x < 0 and 1 - step or 1,
      y = side.y < 0 and 1 - step or 1,
      width = board.columns + math.abs(side.x) * step,
      height = board.rows + math.abs(side.y) * step,
    })
  end)
end

return geometry
