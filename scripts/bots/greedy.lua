-- Makes the move whose first wave does most for the goals. It never sees the refill: a Clearing
-- only says what would go.

local Clearing = require 'engine.clearing'
local registry = require 'registry'

-- All in gems' worth.
local WORTH_OF_ANY_GEM = 0.3
local WORTH_OF_A_CHIP = 1
local WORTH_OF_A_RANK = 2.5
local WORTH_OF_A_ROW_LOWER = 0.02

---@param play PlayState
---@return LevelGoal[]
local function openGoals(play)
  local open = {}
  for _, goal in ipairs(play.stage and play.stage.goals or {}) do
    local entry = registry.goals:get(goal.type)
    if entry.worth and entry.left(goal, play) > 0 then
      open[#open + 1] = goal
    end
  end
  return open
end

---@param play PlayState
---@param goals LevelGoal[]
---@param a Tile
---@param b Tile
---@return number
local function worthOf(play, goals, a, b)
  play.board:swap(a, b)
  local clearing = Clearing.ofWave(play.board, { a, b })

  -- A low move stirs more of the board, so it starts more cascades.
  local worth = #clearing.removed * WORTH_OF_ANY_GEM
    + #clearing.chipped * WORTH_OF_A_CHIP
    + a.gridY * WORTH_OF_A_ROW_LOWER
  for _, made in ipairs(clearing.made) do
    worth = worth + (registry.varieties:get(made.variety).rank or 1) * WORTH_OF_A_RANK
  end
  for _, goal in ipairs(goals) do
    worth = worth + registry.goals:get(goal.type).worth(goal, play, clearing)
  end

  play.board:swap(a, b, true)
  return worth
end

---@param play PlayState
---@return Tile? a
---@return Tile? b
return function(play)
  local goals = openGoals(play)
  local best, bestWorth = {}, -math.huge
  for _, move in ipairs(play.board:findMoves()) do
    local worth = worthOf(play, goals, move[1], move[2])
    if worth > bestWorth then
      best, bestWorth = move, worth
    end
  end
  return best[1], best[2]
end
