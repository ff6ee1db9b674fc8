-- Makes the move whose first wave does most for the goals.

local moves = require 'engine.search.moves'
local rating = require 'engine.search.rating'

---@param play PlayState
---@return Move|Tile|nil
---@return Tile?
return function(play)
  return moves.asBotsAnswer(rating.best(play))
end
