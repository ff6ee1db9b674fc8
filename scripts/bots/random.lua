-- Makes any legal move.

local moves = require 'engine.search.moves'

---@param play PlayState
---@return Move|Tile|nil
---@return Tile?
return function(play)
  return moves.asBotsAnswer(moves.random(play))
end
