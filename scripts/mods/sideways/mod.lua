-- Gravity pulls to the right.

local dealer = require 'engine.dealer'
local flip = require 'engine.flip'
local flow = require 'engine.flow'

flow.gravity = 'right'

local dealLevel = dealer.dealLevel

---Levels are drawn for gems that fall down. Flipped, they play as they were meant to.
---@param level Level
---@return Board
function dealer.dealLevel(level)
  return flip(dealLevel(level))
end
