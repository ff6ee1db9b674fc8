-- Makes the move whose first wave does most for the goals.

local advice = require 'engine.advice'
local moves = require 'engine.moves'

---@param play PlayState
---@return Move|Tile|nil
---@return Tile?
return function(play)
  return moves.asBotsAnswer(advice.best(play))
end
