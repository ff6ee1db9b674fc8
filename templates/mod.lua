-- A Moonmatch mod. It runs once the game's modules have loaded, and changes what it requires.
-- Save this file while the game runs, and the same board plays on under the new rules.
--
-- The game's own scripts are in .moonmatch/, to read and for your editor. Start with rules.lua,
-- board.lua and playstate.lua.

local PlayState = require 'playstate'
local rules = require 'rules'

-- To change a number, set it. Try rules.colors = 4 or rules.columns = 12.
rules.pointsPerTile = 50

-- To change a function, keep the old one and call it from yours. Here red gems score double.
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
