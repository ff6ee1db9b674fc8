-- Rates moves by what their first wave does for the goals. It never sees the refill: a Clearing only
-- says what would go.

local expect = require 'engine.checks.expect'
local isUnedited = require 'engine.checks.isunedited'
local levelGoals = require 'engine.levels.goals'
local modes = require 'engine.checks.modes'
local moves = require 'engine.search.moves'
local registry = require 'registry'
local search = require 'engine.search'

local rating = {}

-- On this scale, a plain match of three is worth about 1.
local WORTH_OF_ANY_GEM = 0.3
local WORTH_OF_A_CHIP = 1
local WORTH_OF_A_RANK = 2.5
local WORTH_OF_A_ROW_LOWER = 0.02

-- More than any wave that does not win.
local WORTH_OF_A_WIN = 1e6

---A goal that is still to be met.
---@class OpenGoal
---@field goal LevelGoal
---@field entry Goal
---@field left number

---@param play PlayState
---@return OpenGoal[]
function rating.openGoals(play)
  local open, level = {}, modes.describePlay(play).level
  for _, goal in ipairs(level and level.goals or {}) do
    local entry, left = registry.goals:get(goal.type), levelGoals.left(goal, play)
    open[#open + 1] = left > 0 and { goal = goal, entry = entry, left = left } or nil
  end
  return open
end

---@param rate any An entry's `worth`, if it has one.
---@param ... any
---@return number
local function ask(rate, ...)
  return type(rate) == 'function' and expect.number(rate(...), rate) or 0
end

---@param open OpenGoal
---@param play PlayState
---@param clearing Clearing
---@return integer
local function gathered(open, play, clearing)
  local gathers = open.entry.gathers
  return type(gathers) == 'function' and #expect.tiles(gathers(open.goal, play, clearing), gathers)
    or 0
end

---How much of a goal a wave is sure to do, or 0 if it is too small to do all that is left.
---@param open OpenGoal
---@param play PlayState
---@param clearing Clearing
---@return number
local function gainOf(open, play, clearing)
  if open.entry.gain then
    return ask(open.entry.gain, open.goal, play, clearing)
  elseif not clearing.blasts[1] and #clearing.removed + #clearing.chipped < open.left then
    return 0
  end
  return gathered(open, play, clearing)
end

---What a wave does for the goals and the mode, with no more for a goal than is left of it.
---@param play PlayState
---@param goals OpenGoal[]
---@param clearing Clearing
---@param worth number What to add that to.
---@return number worth
---@return boolean meetsAll
function rating.addProgress(play, goals, clearing, worth)
  local meetsAll = goals[1] ~= nil
  for _, open in ipairs(goals) do
    local own = open.entry.worth and ask(open.entry.worth, open.goal, play, clearing)
      or gathered(open, play, clearing)
    local gain = gainOf(open, play, clearing)
    worth = worth + (gain > open.left and own * open.left / gain or own)
    meetsAll = meetsAll and gain >= open.left
  end
  return worth + ask(play.mode.worth, play, clearing), meetsAll
end

---@param play PlayState
---@param goals OpenGoal[]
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
  for _, tile in ipairs(clearing.released) do
    worth = worth + (tile:kind().rank or 0) * WORTH_OF_A_RANK
  end
  local total, wins = rating.addProgress(play, goals, clearing, worth)

  if change then
    change(-1)
  end
  return wins and total + WORTH_OF_A_WIN or total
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
---@param goals OpenGoal[]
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

---@param play PlayState
---@param among Move[]
---@param pause? fun() Called between two of them.
---@return number[] worths
function rating.each(play, among, pause)
  local goals, worths = rating.openGoals(play), {}
  search.swapCount(play.board)
  for index, move in ipairs(among) do
    if pause then
      pause()
    end
    worths[index] = worthOf(play, goals, move)
  end
  return worths
end

---Whether a move of this worth meets every goal, whatever the refill.
---@param worth number
---@return boolean
function rating.isAWin(worth)
  return worth > WORTH_OF_A_WIN / 2
end

---Of equals, the first is taken.
---@param play PlayState
---@param among? Move[] The default is every legal one.
---@param pause? fun()
---@return Move?
function rating.best(play, among, pause)
  among = among or moves.all(play)
  local worths, best = rating.each(play, among, pause), 1
  for index, worth in ipairs(worths) do
    best = worth > worths[best] and index or best
  end
  return among[best]
end

---The same search as a job, for a board on which it would stall the game. Drop it if the board changes.
---@param play PlayState
---@return fun(): boolean, Move? job Each call does a frame's share, and says whether it is done.
function rating.ponder(play)
  local scanned = 0
  local function pause()
    scanned = scanned + play.board.columns * play.board.rows
    if scanned > search.CELLS_PER_FRAME then
      scanned = 0
      coroutine.yield(false)
    end
  end
  return coroutine.wrap(function()
    return true, rating.best(play, moves.all(play, pause), pause)
  end)
end

return rating
