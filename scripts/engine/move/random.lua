-- Gives each PlayState its own run of `math.random`, so that one game never changes another's gems.
-- The game that is being played has the generator, and the others keep their place in `__random`.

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
end

return random
