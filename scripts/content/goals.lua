-- What a level can ask for.

local Tile = require 'tile'
local clearGoal = require 'engine.cleargoal'
local plain = require 'engine.plain'
local registry = require 'registry'
local rules = require 'rules'

---@type table<string, integer>
local COLOR_NUMBERS = {}
for number, name in ipairs(Tile.COLOR_NAMES) do
  COLOR_NUMBERS[name] = number
end

---@param goal LevelGoal
---@return number
local function countOf(goal)
  return goal.count or 0
end

---@param goal LevelGoal
---@return string?
local function countProblem(goal)
  if type(goal.count) ~= 'number' or goal.count < 1 or goal.count % 1 ~= 0 then
    return 'count must be a whole number from 1, not ' .. tostring(goal.count)
  end
end

registry.goals:register('score', {
  total = countOf,
  problem = countProblem,
  describe = function(goal)
    return ('Score %s points'):format(plain.number(countOf(goal)))
  end,
  image = function()
    return 'assets/images/ui/trophy.svg'
  end,
  left = function(goal, play)
    return math.max(0, goal.count - play.score)
  end,
  worth = function(_, _, clearing)
    return #clearing.removed
  end,
})

registry.goals:register('collect', {
  total = countOf,
  problem = function(goal, level)
    local colors = math.min(level.colors or rules.colors, #Tile.COLOR_NAMES)
    if (COLOR_NUMBERS[goal.color] or math.huge) > colors then
      local dealt = table.concat(Tile.COLOR_NAMES, ', ', 1, colors)
      return ("no '%s' gem is ever dealt; the level's colours are %s"):format(goal.color, dealt)
    end
    return countProblem(goal)
  end,
  describe = function(goal)
    return ('Collect %d %s gems'):format(goal.count, goal.color)
  end,
  image = function(goal)
    return 'assets/images/gems/' .. goal.color .. '.svg'
  end,
  left = function(goal, play)
    return math.max(0, goal.count - (play.collected[goal.color] or 0))
  end,
  worth = function(goal, _, clearing)
    local count = 0
    for _, tile in ipairs(clearing.removed) do
      count = count + (tile.color == COLOR_NUMBERS[goal.color] and 1 or 0)
    end
    return count * 2
  end,
})

local IMAGES = 'assets/images/blockers/'

registry.goals:register('ice', clearGoal('ice', 'Clear the ice', IMAGES .. 'ice2.svg'))
registry.goals:register('crates', clearGoal('crate', 'Break the crates', IMAGES .. 'crate1.svg'))
registry.goals:register('chains', clearGoal('chain', 'Break the chains', IMAGES .. 'chain.svg'))

local moonstones = clearGoal('moonstone', 'Bring the moonstones down', IMAGES .. 'moonstone.svg')

---Progress is the cells that the stones will have come down once the wave has fallen.
function moonstones.worth(_, play, clearing)
  local cells = 0
  for _, stone in ipairs(play.board:tilesIn()) do
    if stone.variety == 'moonstone' then
      -- The stone's pixels are still where it was before the swap.
      cells = cells + stone.gridY - 1 - stone.y / Tile.SIZE
      for _, tile in ipairs(clearing.removed) do
        cells = cells + (tile.gridX == stone.gridX and tile.gridY >= stone.gridY and 1 or 0)
      end
    end
  end
  return cells * 4
end

registry.goals:register('moonstones', moonstones)
