-- A mod that plays by itself: at each rest it looks for a hint, and then makes a random move.
-- With rules.movesPerPrismPair set, it swaps two prisms that often, which clears the whole board.

local PlayState = require 'playstate'
local randomBot = require 'bots.random'
local rules = require 'rules'
local search = require 'engine.search'

local every = rawget(rules, 'movesPerPrismPair')
local update = PlayState.update

---@param dt number
function PlayState:update(dt)
  update(self, dt)
  -- One frame is left at rest, in which the host takes its checkpoint and the game saves.
  self.framesAtRest = self.canInput and (self.framesAtRest or 0) + 1 or 0
  if self.framesAtRest < 2 then
    return
  end
  search.hint(self.board)
  local a, b = randomBot(self)
  if a and b then
    if every and self.movesMade % every == 0 then
      a.variety, a.color, b.variety, b.color = 'prism', nil, 'prism', nil
    end
    self:perform('swap', a, b)
  end
end
