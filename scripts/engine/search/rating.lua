-- Rates moves by what their first wave does for the goals. It never sees the refill: a Clearing only
-- says what would go.

local expect = require 'engine.checks.expect'
local isUnedited = require 'engine.checks.isunedited'
local levelGoals = require 'engine.levels.goals'
local modes = require 'engine.checks.modes'
local moves = require 'engine.search.moves'
local registry = require 'registry'
local search = require 'engine.search'
local tables = require 'engine.tables'

local rating = {}

-- On this scale, a plain match of three is worth about 1.
local WORTH_OF_ANY_GEM = 0.3
local WORTH_OF_A_CHIP = 1
local WORTH_OF_A_RANK = 2.5
local WORTH_OF_A_ROW_LOWER = 0.02

---@param play PlayState
---@return LevelGoal[]
local function openGoals(play)
  local open, level = {}, modes.describePlay(play).level
  for _, goal in ipairs(level and level.goals or {}) do
    if registry.goals:get(goal.type).worth and levelGoals.left(goal, play) > 0 then
      open[#open + 1] = goal
    end
  end
  return open
end

---@param rate any An entry's `worth`, if it has one.
---@param ... any
---@return number
local function ask(rate, ...)
  return type(rate) == 'function' and expect.number(rate(...), rate) or 0
end

---@param play PlayState
---@param goals LevelGoal[]
---@param clearing Clearing
---@param first? Tile
---@return number
local function worthOfWave(play, goals, clearing, first)
  -- Goals look at where tiles are, so the board is put as the wave will find it.
  local change = clearing.__change
  if change then
    change(1)
  end
  clearing:fireCaught()

  -- A low move stirs more of the board, so it starts more cascades.
  local worth = #clearing.removed * WORTH_OF_ANY_GEM
    + #clearing.chipped * WORTH_OF_A_CHIP
    + (first and first.gridY or 0) * WORTH_OF_A_ROW_LOWER
  for _, made in ipairs(clearing.made) do
    worth = worth + (registry.varieties:get(made.variety).rank or 1) * WORTH_OF_A_RANK
  end
  for _, goal in ipairs(goals) do
    worth = worth + ask(registry.goals:get(goal.type).worth, goal, play, clearing)
  end
  worth = worth + ask(play.mode.worth, play, clearing)

  if change then
    change(-1)
  end
  return worth
end

---@param board Board
---@param action Action
---@param move Move
---@return Clearing?
local function planOf(board, action, move)
  if moves.shortcuts[action.moves] and isUnedited(action.plan) then
    return search.trying(action.plan, board, move[1], move[2])
  end
  return action.plan(board, unpack(move))
end

---@param play PlayState
---@param goals LevelGoal[]
---@param move Move
---@return number
local function worthOf(play, goals, move)
  local action = registry.actions:get(move.action)
  local worth = ask(action.worth, play, unpack(move))
  local clearing = action.plan and planOf(play.board, action, move)
  if clearing then
    expect.table(clearing, action.plan, 'a Clearing or nil', 'fireCaught')
    worth = worth + worthOfWave(play, goals, clearing, moves.tilesOf(move)[1])
  end
  return worth
end

---Of equals, the first is taken.
---@param play PlayState
---@param among? Move[] The default is every legal one.
---@param pause? fun() Called between two of them.
---@return Move?
function rating.best(play, among, pause)
  local goals = openGoals(play)
  local best, bestWorth
  search.swapCount(play.board)
  for _, move in ipairs(among or moves.all(play)) do
    if pause then
      pause()
    end
    local worth = worthOf(play, goals, move)
    if not best or worth > bestWorth then
      best, bestWorth = move, worth
    end
  end
  return best
end

---The same search as a job, for a board on which it would stall the game.
---@param play PlayState
---@return fun(): boolean, Move? job Each call does a frame's share, and says whether it is done.
function rating.ponder(play)
  local scanned, tiles, goOn = 0, nil, nil
  local function pause()
    scanned = scanned + play.board.columns * play.board.rows
    if scanned > search.CELLS_PER_FRAME then
      scanned = 0
      coroutine.yield(false)
    end
  end
  return function()
    -- A mod may change the board between two frames, and the moves found so far hold the old tiles.
    if not goOn or not tables.same(tiles, play.board:tilesIn()) then
      tiles = play.board:tilesIn()
      goOn = coroutine.wrap(function()
        return true, rating.best(play, moves.all(play, pause), pause)
      end)
    end
    return goOn()
  end
end

return rating
