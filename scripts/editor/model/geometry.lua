-- Mirrors a level's cells, turns its board over, and changes its size.

local bounds = require 'engine.checks.bounds'
local grid = require 'editor.model.grid'
local lettering = require 'editor.model.lettering'
local registry = require 'registry'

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
---@param spot Spot
---@param flip Flip
---@return Spot
function geometry.imageOf(board, spot, flip)
  return {
    x = flip.across and board.columns + 1 - spot.x or spot.x,
    y = flip.upright and board.rows + 1 - spot.y or spot.y,
  }
end

---The rectangle between two corners.
---@param a Spot
---@param b Spot
---@return Relic
function geometry.between(a, b)
  local width, height = math.abs(a.x - b.x) + 1, math.abs(a.y - b.y) + 1
  return { x = math.min(a.x, b.x), y = math.min(a.y, b.y), width = width, height = height }
end

---Moves all that is on a grid. What is moved off it is lost, and new cells are plain.
---@param board Grid
---@param columns integer
---@param rows integer
---@param move fun(spot: Spot): Spot
local function moveAll(board, columns, rows, move)
  local cells, relics = {}, {}
  for y = 1, rows do
    cells[y] = {}
    for x = 1, columns do
      cells[y][x] = grid.plainCell()
    end
  end
  ---@param spot Spot
  ---@return boolean
  local function isOn(spot)
    return cells[spot.y] ~= nil and cells[spot.y][spot.x] ~= nil
  end
  grid.each(board, function(cell, x, y)
    local to = move { x = x, y = y }
    if isOn(to) then
      cells[to.y][to.x] = cell
    end
  end)
  for _, relic in ipairs(board.relics) do
    local first = move { x = relic.x, y = relic.y }
    local last = move { x = relic.x + relic.width - 1, y = relic.y + relic.height - 1 }
    relics[#relics + 1] = isOn(first) and isOn(last) and geometry.between(first, last) or nil
  end
  local swap = board.swap
  if swap then
    local from, to = move { x = swap[1], y = swap[2] }, move { x = swap[3], y = swap[4] }
    board.swap = isOn(from) and isOn(to) and { from.x, from.y, to.x, to.y } or nil
  end
  board.columns, board.rows, board.cells, board.relics = columns, rows, cells, relics
end

---@param level Level
---@param flip Flip
---@return Level
function geometry.flip(level, flip)
  local board = grid.of(level)
  moveAll(board, board.columns, board.rows, function(spot)
    return geometry.imageOf(board, spot, flip)
  end)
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
function geometry.resize(level, side, step)
  local board = grid.of(level)
  local columns, rows =
    board.columns + math.abs(side.x) * step, board.rows + math.abs(side.y) * step
  moveAll(board, columns, rows, function(spot)
    return { x = spot.x + (side.x < 0 and step or 0), y = spot.y + (side.y < 0 and step or 0) }
  end)
  return lettering.levelOf(board, level)
end

return geometry
