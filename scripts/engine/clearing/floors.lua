-- What a wave does to the floors under it: most wear away, and some spread. Private.

local expect = require 'engine.checks.expect'
local registry = require 'registry'
local tables = require 'engine.tables'
local tally = require 'engine.clearing.tally'

local floors = {}

---Whether a cell has a floor that a wave can wear away, such as ice.
---@param cell Cell
---@return boolean
function floors.wears(cell)
  local floor = cell.floor and registry.floors.entries[cell.floor]
  return cell.floor ~= nil and not (floor and floor.lasting == true)
end

---Whether one more wave takes a cell's floor away.
---@param cell Cell
---@return boolean
function floors.isOnLastLayer(cell)
  return floors.wears(cell) and (cell.layers or 1) <= 1
end

---The tiles onto whose cells a wave will spread a floor. Any other floor must be gone first.
---@param clearing Clearing
---@param floor Floor
---@return Tile[]
function floors.gainedBy(clearing, floor)
  local reached = expect.tiles(assert(floor.spreadsTo)(clearing), floor.spreadsTo)
  local gained, isRemoved = {}, tables.setOf(clearing.removed)
  for _, tile in ipairs(reached) do
    local cell = clearing.board.cells[tile.gridY][tile.gridX]
    local wearsOff = isRemoved[tile] and floors.isOnLastLayer(cell)
    gained[#gained + 1] = (not cell.floor or wearsOff) and tile or nil
  end
  return gained
end

---@param board Board
---@param floor Floor
---@return boolean
local function isOn(board, floor)
  for y = 1, board.rows do
    for x = 1, board.columns do
      if board.cells[y][x].floor == floor.name then
        return true
      end
    end
  end
  return false
end

---The same for each floor that spreads, and that the board has.
---@param clearing Clearing
---@return table<Floor, Tile[]>
function floors.gainsOf(clearing)
  local gains = {}
  for _, floor in ipairs(registry.floors.list) do
    local gained = type(floor.spreadsTo) == 'function'
      and isOn(clearing.board, floor)
      and floors.gainedBy(clearing, floor)
    gains[floor] = gained and gained[1] and gained or nil
  end
  return gains
end

---@param clearing Clearing
function floors.apply(clearing)
  local board, gains = clearing.board, floors.gainsOf(clearing)
  for _, tile in ipairs(clearing.removed) do
    local cell = board.cells[tile.gridY][tile.gridX]
    if floors.isOnLastLayer(cell) then
      tally.add(board, cell.floor)
      cell.floor, cell.layers = nil, nil
    elseif floors.wears(cell) then
      cell.layers = cell.layers - 1
    end
  end
  for _, floor in ipairs(next(gains) and registry.floors.list or {}) do
    for _, tile in ipairs(gains[floor] or {}) do
      local cell = board.cells[tile.gridY][tile.gridX]
      cell.floor, cell.layers = floor.name, 1
    end
  end
end

return floors
