-- How many of each variety, cover and floor a board has lost, for the goals that count them. Private.

local tally = {}

---@param board Board
---@param name string
function tally.add(board, name)
  board.__tally = board.__tally or {}
  board.__tally[name] = (board.__tally[name] or 0) + 1
end

---@param board Board
---@param name string
---@return integer
function tally.of(board, name)
  return board.__tally and board.__tally[name] or 0
end

return tally
