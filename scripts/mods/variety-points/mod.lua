-- The rarer a gem's variety, the more it scores.

local PlayState = require 'playstate'

-- In plain gems. Varieties that are not listed score as before.
local WORTH = { row = 3, column = 3, shiny = 4, bomb = 5, prism = 10 }

local pointsFor = PlayState.pointsFor

---@param tile Tile
---@return number
function PlayState:pointsFor(tile)
  return pointsFor(self, tile) * (WORTH[tile.variety] or 1)
end
