-- A level's board as cells that can be changed one by one. lettering.lua makes a level of it again.

local Board = require 'board'
local contents = require 'editor.model.contents'
local features = require 'engine.features'
local layouts = require 'engine.legend.layouts'
local legend = require 'engine.legend'
local registry = require 'registry'
local tables = require 'engine.tables'

local grid = {}

---@class GridCell
---@field holds? LegendEntry All but a portal. Replaced, never changed. Nil if it can't be read.
---@field character string The one that it had in the layout.
---@field exit? any Portals with the same `leadsTo` come out here.
---@field leadsTo? any
---@field wasExit? boolean

---@class Grid
---@field columns integer
---@field rows integer
---@field cells GridCell[][] Read as `cells[y][x]`.
---@field relics Relic[] Each has a width and a height.
---@field blocks? Relic[] Where its boulders and the like are. wholes.lua finds them.
---@field swap? integer[] The move that its lesson shows.

---@return GridCell
function grid.plainCell()
  return { holds = {}, character = '.' }
end

---@param columns integer
---@param rows integer
---@param cellAt fun(x: integer, y: integer): GridCell? Nil makes it plain.
---@return GridCell[][]
function grid.cellsOf(columns, rows, cellAt)
  local cells = {}
  for y = 1, rows do
    cells[y] = {}
    for x = 1, columns do
      cells[y][x] = cellAt(x, y) or grid.plainCell()
    end
  end
  return cells
end

---Calls a function for each cell, in reading order.
---@param board Grid
---@param visit fun(cell: GridCell, x: integer, y: integer)
function grid.each(board, visit)
  for y, row in ipairs(board.cells) do
    for x, cell in ipairs(row) do
      visit(cell, x, y)
    end
  end
end

---@param area Relic
---@return Spot[]
function grid.spotsIn(area)
  local spots = {}
  for y = area.y, area.y + area.height - 1 do
    for x = area.x, area.x + area.width - 1 do
      spots[#spots + 1] = { x = x, y = y }
    end
  end
  return spots
end

---The least rectangle that has all of some cells or rectangles in it.
---@param areas (Spot|Relic)[]
---@return Relic
function grid.around(areas)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for _, area in ipairs(areas) do
    left, top = math.min(left, area.x), math.min(top, area.y)
    right = math.max(right, area.x + (area.width or 1))
    bottom = math.max(bottom, area.y + (area.height or 1))
  end
  return { x = left, y = top, width = right - left, height = bottom - top }
end

---Whether two have a cell in common.
---@param a Spot|Relic
---@param b Spot|Relic
---@return boolean
function grid.overlap(a, b)
  local across = a.x < b.x + (b.width or 1) and b.x < a.x + (a.width or 1)
  return across and a.y < b.y + (b.height or 1) and b.y < a.y + (a.height or 1)
end

---Whether all of an area is on a board.
---@param board { columns: integer, rows: integer }
---@param area Spot|Relic
---@return boolean
function grid.has(board, area)
  local right, bottom = area.x + (area.width or 1) - 1, area.y + (area.height or 1) - 1
  return area.x >= 1 and area.y >= 1 and right <= board.columns and bottom <= board.rows
end

---Those of some rectangles that have no cell in common with an area.
---@param rectangles Relic[]
---@param area Relic
---@return Relic[]
function grid.clearOf(rectangles, area)
  local clear = {}
  for _, other in ipairs(rectangles) do
    clear[#clear + 1] = not grid.overlap(other, area) and other or nil
  end
  return clear
end

---Asks the portal itself which cell leads to which.
---@param board Grid
---@param level Level
---@param portalOf table<string, any> By character.
local function linkPortals(board, level, portalOf)
  local bare, places = Board(board.columns, board.rows), {}
  grid.each(board, function(cell, x, y)
    local value = portalOf[cell.character]
    bare.cells[y][x].hole = cell.holds and cell.holds.hole
    places[#places + 1] = value and { x = x, y = y, value = value }
  end)
  assert(registry.features:get('portal').prepare)(bare, places, level)
  grid.each(board, function(cell, x, y)
    cell.leadsTo, cell.exit =
      features.at(bare, x, y, 'portal'), features.at(bare, x, y, 'portalExit')
    cell.wasExit = cell.exit ~= nil
  end)
end

---@param level Level
---@return Relic[]
function grid.relicsOf(level)
  local relics = {}
  for _, relic in ipairs(layouts.relicsOf(level)) do
    if not layouts.problemWithRelic(relic) then
      local width, height = relic.width or 1, relic.height or 1
      relics[#relics + 1] = { x = relic.x, y = relic.y, width = width, height = height }
    end
  end
  return relics
end

---@param level Level
---@return Grid
function grid.of(level)
  local cells, holdsOf, portalOf = {}, {}, {}
  for y, row in ipairs(level.layout) do
    cells[y] = {}
    for x, character in ipairs(legend.characters(row)) do
      local holds = holdsOf[character] or contents.ofCharacter(level, character)
      if holds and holds.portal then
        portalOf[character], holds.portal = holds.portal, nil
      end
      holdsOf[character], cells[y][x] = holds, { holds = holds, character = character }
    end
  end
  local swap = type(level.lesson) == 'table' and level.lesson.swap
  local board = {
    columns = #cells[1],
    rows = #cells,
    cells = cells,
    relics = grid.relicsOf(level),
    swap = type(swap) == 'table' and #swap == 4 and tables.copy(swap) or nil,
  }
  if next(portalOf) then
    linkPortals(board, level, portalOf)
  end
  return board
end

return grid
