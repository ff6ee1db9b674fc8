-- Your mod. Change a number and save with Ctrl+S: the game beside it follows at once.

local rules = require 'rules'

rules.colors = 4 -- 3 to 8
rules.columns = 8 -- 3 to 32
rules.rows = 8
rules.matchLength = 3
rules.pointsPerTile = 50

-- The game's rules.lua has more numbers, and board.lua and playstate.lua have its functions.
-- To change one, keep the old one and call it from yours. Here red gems score double.

local PlayState = require 'playstate'

local RED = 1
local pointsFor = PlayState.pointsFor

---@param tile Tile
---@return number
function PlayState:pointsFor(tile)
  local points = pointsFor(self, tile)
  if tile.color == RED then
    return points * 2
  end
  return points
end
