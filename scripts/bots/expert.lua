-- Tries its best few moves in copies of the game, and makes the one that turns out best. The copies
-- have refills that it makes up, so it never sees the real ones.

local events = require 'events'
local moves = require 'engine.search.moves'
local phases = require 'engine.move.phases'
local rating = require 'engine.search.rating'

-- It starts with the greedy bot's best moves. Each round shares its trials among them, and drops the
-- worse half. A large board gets fewer, so that a move takes about as long.
local MOST_TRIALS, FEWEST_TRIALS, USUAL_CELLS = 8, 2, 100

-- In gems, as `engine.search.rating` counts.
local WORTH_OF_A_WIN, WORTH_OF_A_RANK, WORTH_OF_A_POINT = 60, 5, 1 / 150

-- What is earned a move later counts for this much.
local LATER = 0.9

---What a trial has earned so far.
---@class Earnings
---@field worth number
---@field weight number
---@field goals OpenGoal[]

---@type table<PlayState, Earnings?>
local earningsOf = setmetatable({}, { __mode = 'k' })

events.on('wave', function(trial, clearing, points)
  local earnings = earningsOf[trial]
  if earnings then
    local worth = #clearing.chipped + points * WORTH_OF_A_POINT
    worth = rating.addProgress(trial, earnings.goals, clearing, worth)
    -- What an opponent clears on a board with no goals is its gain.
    local isAgainst = not earnings.goals[1] and phases.moveOf(trial).replies
    earnings.worth = earnings.worth + (isAgainst and -worth or worth) * earnings.weight
  end
end)

---@param board Board
---@return number
local function worthOfSpecials(board)
  local ranks = 0
  for _, tile in ipairs(board:tilesIn()) do
    ranks = ranks + (tile:kind().blast and (tile:kind().rank or 1) or 0)
  end
  return ranks * WORTH_OF_A_RANK
end

---Makes a move in a copy, and then the greedy bot's next one.
---@param play PlayState
---@param first Move
---@param seed integer
---@return number worth
local function try(play, first, seed)
  local trial, earnings = play:copy(seed), { worth = 0, weight = 1, goals = {} }
  earningsOf[trial] = earnings
  for turn = 1, 2 do
    local move = turn == 1 and first or trial:hint()
    earnings.goals = rating.openGoals(trial)
    if move then
      trial:perform(move.action, unpack(move))
    end
    if trial.result then
      return earnings.worth + (trial.result == 'won' and WORTH_OF_A_WIN * earnings.weight or 0)
    end
    earnings.weight = earnings.weight * LATER
  end
  return earnings.worth + worthOfSpecials(trial.board) * earnings.weight
end

---@class RatedMove
---@field move Move
---@field number integer
---@field rating number
---@field total number Of its trials.

---@param candidates RatedMove[]
---@param count integer
---@return RatedMove[]
local function bestOf(candidates, count)
  table.sort(candidates, function(a, b)
    if a.total ~= b.total then
      return a.total > b.total
    end
    return a.rating > b.rating or a.rating == b.rating and a.number < b.number
  end)
  return { unpack(candidates, 1, math.min(count, #candidates)) }
end

---@param play PlayState
---@return Move|Tile|nil
---@return Tile?
return function(play)
  local all, left = moves.all(play), {}
  for number, worth in ipairs(rating.each(play, all)) do
    left[number] = { move = all[number], number = number, rating = worth, total = 0 }
  end
  local share = math.min(1, USUAL_CELLS / (play.board.columns * play.board.rows))
  local trials = math.max(FEWEST_TRIALS, math.floor(MOST_TRIALS * share))
  left = bestOf(left, trials)
  while left[2] and not rating.isAWin(left[1].rating) do
    for _ = 1, math.ceil(trials / #left) do
      -- All get the same seed, so that luck favours none.
      local seed = math.effectRandom(2 ^ 31)
      for _, candidate in ipairs(left) do
        candidate.total = candidate.total + try(play, candidate.move, seed)
      end
    end
    left = bestOf(left, math.ceil(#left / 2))
  end
  return moves.asBotsAnswer(left[1] and left[1].move)
end
