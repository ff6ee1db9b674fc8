-- Gives each PlayState its own run of `math.random`, so that one game never changes another's gems.
-- The game that is being played has the generator, and the others keep their place in `__random`.

local games = require 'engine.games'

local random = {}

---@type PlayState?
local owner

---Lets a game draw on from where it left off.
---@param play PlayState
function random.use(play)
  if play ~= owner then
    if owner then
      owner.__random = math.getRandomState()
    end
    if play.__random then
      math.setRandomState(play.__random)
    end
    random.assume(play)
  end
end

---Marks the generator's present state as this game's, and does not change it.
---@param play PlayState
function random.assume(play)
  owner, play.__random = play, nil
  games.add(play)
end

---Lets a game draw for a while.
---@param play PlayState
---@return fun() giveBack Leaves the generator as it was found.
function random.lend(play)
  local lender, state = owner, math.getRandomState()
  random.use(play)
  return function()
    random.use(lender or {})
    math.setRandomState(state)
  end
end

---@param seed integer
---@return string state For a game's `__random`.
function random.stateFor(seed)
  local state = math.getRandomState()
  math.randomseed(seed)
  local seeded = math.getRandomState()
  math.setRandomState(state)
  return seeded
end

return random
