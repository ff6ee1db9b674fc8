-- Makes any legal move, each as likely as the next.

local search = require 'engine.search'

---The swap numbers in some order. It is kept between calls, since making it costs more than a move.
---@type integer[]
local order = {}

---@param play PlayState
---@return Tile? a
---@return Tile? b
return function(play)
  local count = search.swapCount(play.board)
  for number = 1, count do
    order[number] = number
  end
  -- Draws without putting back, and stops at the first legal swap.
  for left = count, 1, -1 do
    local pick = math.effectRandom(left)
    local move = search.legalSwap(play.board, order[pick])
    if move then
      return move[1], move[2]
    end
    order[pick] = order[left]
  end
end
