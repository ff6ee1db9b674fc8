-- Finds out whether a function that should only look has changed something. Private.

local tables = require 'engine.tables'

local traces = {}

---@param board Board
---@return table<string, string>
local function factsOf(board)
  local facts = { random = math.getRandomState(), matches = tostring(board.matches) }
  for y = 1, board.rows do
    for x = 1, board.columns do
      local tile = board.tiles[y][x]
      local fields = tables.fieldsOf(tile or {})
      fields.__birth = nil
      facts[x .. ',' .. y] = live.__show { ('%p'):format(tile), fields, board.cells[y][x] }
    end
  end
  return facts
end

---Says so if `action` changes a tile, a cell, `board.matches` or the state of `math.random`.
---@param board Board
---@param action fun()
---@return string?
function traces.leftBy(board, action)
  local before = factsOf(board)
  action()
  for name, fact in pairs(factsOf(board)) do
    if fact ~= before[name] then
      return ('%s changed from %s to %s'):format(name, before[name], fact)
    end
  end
end

return traces
