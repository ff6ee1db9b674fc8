-- The features that are painted from one cell to another. Each one's brush has its entry as `joins`.

local grid = require 'editor.model.grid'
local registry = require 'registry'
local tables = require 'engine.tables'

---@class Join
---@field put fun(board: Grid, from: Spot, to: Spot)
---@field take fun(board: Grid, from: Spot, to: Spot)
---@field isOn fun(board: Grid, spot: Spot): boolean
---@field isArea? boolean The two cells are its corners, and may be the same.
---@field howTo string
---@field prompt string Shown once the first cell is picked.

---@type table<string, Join?>
local joins = {}

---Nothing can be joined to a hole.
---@param board Grid
---@param spot Spot
---@return GridCell
local function opened(board, spot)
  local cell = board.cells[spot.y][spot.x]
  cell.holds = tables.fieldsOf(cell.holds or {})
  cell.holds.hole = nil
  return cell
end

joins.portal = {
  -- Translators: About a portal.
  howTo = tr('Drag from the way in to the way out.'),
  prompt = tr('Now pick the cell where the gems come out.'),

  put = function(board, from, to)
    local portal, exit = opened(board, from), opened(board, to)
    exit.exit = exit.exit or exit
    portal.leadsTo = exit.exit
  end,

  take = function(board, from)
    local cell = board.cells[from.y][from.x]
    cell.leadsTo, cell.exit = nil, nil
  end,

  isOn = function(board, spot)
    local cell = board.cells[spot.y][spot.x]
    return (cell.leadsTo or cell.exit) ~= nil
  end,
}

joins.relic = {
  isArea = true,
  -- Translators: About a relic, which is a rectangle.
  howTo = tr('Drag from one of its corners to the other.'),
  -- Translators: About a relic.
  prompt = tr('Now pick its opposite corner.'),

  put = function(board, from, to)
    local area = grid.around { from, to }
    board.relics = grid.clearOf(board.relics, area)
    table.insert(board.relics, area)
    for _, spot in ipairs(grid.spotsIn(area)) do
      -- A relic that no ice covers would be free at once.
      local holds = assert(opened(board, spot).holds)
      holds.floor = holds.floor or registry.floors.entries.ice and 'ice'
    end
  end,

  take = function(board, from, to)
    board.relics = grid.clearOf(board.relics, grid.around { from, to })
  end,

  isOn = function(board, spot)
    return #grid.clearOf(board.relics, grid.around { spot }) < #board.relics
  end,
}

return joins
