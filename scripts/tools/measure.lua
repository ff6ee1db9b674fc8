-- Plays a level past its limit, for `moonmatch tune` and the editor. The bot takes no notice of the
-- limit, so one game tells how it would have ended under every lower one. Private.

local countdown = require 'engine.countdown'
local levelGoals = require 'engine.levels.goals'
local levels = require 'engine.levels'
local registry = require 'registry'
local simulate = require 'tools.simulate'
local tuning = require 'engine.levels.tuning'

local measure = {}

-- Under some rules a move is free, so a game may outlast its limit.
local MOST_MOVES = 10000

---@param mode string
---@param number integer
---@return Level
local function levelOf(mode, number)
  return levels.numbered(number, registry.modes:get(mode))
end

---@param mode string
---@param number integer
---@return integer
function measure.horizon(mode, number)
  return tuning.horizonOf(levelOf(mode, number).moves)
end

---Puts the editor's level in this VM's list.
---@param level Level Its `moves` is the horizon.
---@return string mode
---@return integer? number
---@return integer? horizon
function measure.addDraft(level)
  registry.levels:register('__draft', level)
  return 'levels', registry.levels:numberOf('__draft'), level.moves
end

---Notes the cells on which a goal is still to be met.
---@param play PlayState
---@param stays integer[][] Is added to.
---@param before table<integer, integer[]> The stays that the last rest had, by cell.
---@return table<integer, integer[]> now
local function noteCells(play, stays, before)
  local now = {}
  for _, spot in ipairs(levelGoals.cellsLeft(play)) do
    local cell = spot.y * play.board.columns + spot.x
    now[cell] = now[cell] or before[cell]
    if not now[cell] then
      now[cell] = { spot.x, spot.y, play.movesMade }
      table.insert(stays, now[cell])
    end
    now[cell][4] = play.movesMade
  end
  return now
end

---@param bot fun(play: PlayState): any, any
---@param mode string
---@param number integer
---@param seed integer
---@param horizon integer
---@param renewTime fun()
---@param notesCells boolean
---@return MeasuredGame
function measure.game(bot, mode, number, seed, horizon, renewTime, notesCells)
  local level, mostMade, stays, current = levelOf(mode, number), 0, {}, {}
  local limit = level.moves
  ---@param play PlayState
  local function beforeMove(play)
    renewTime()
    mostMade = math.max(mostMade, play.movesMade)
    current = notesCells and noteCells(play, stays, current) or current
  end
  level.moves = horizon
  local play =
    simulate.play(bot, { mode = mode, level = number, seed = seed }, MOST_MOVES, beforeMove)
  level.moves = limit

  local isWon = play.result == 'won'
  -- What a lost game leaves is left under every higher limit too.
  for _, stay in pairs(notesCells and not isWon and noteCells(play, stays, current) or {}) do
    stay[4] = horizon
  end
  return {
    needs = isWon and math.floor(mostMade) + 1 or nil,
    made = play.movesMade,
    score = play.score - (isWon and tonumber(play.bonus) or 0),
    unfinished = notesCells and stays or nil,
  }
end

---What `tune` prints.
---@param mode string
---@param number integer
---@param horizon integer
---@param games MeasuredGame[]
---@param target number
---@return table
function measure.advise(mode, number, horizon, games, target)
  local level, curve = levelOf(mode, number), tuning.curve(games, horizon)
  local moves = tuning.movesFor(curve, target)
  return {
    level = number,
    name = level.name,
    title = level.title,
    moves = moves,
    stars = moves and tuning.starsFor(games, moves),
    win_rate = curve[moves],
    current_moves = level.moves,
    seconds = countdown.limitOf(level),
    win_rate_by_moves = curve,
  }
end

return measure
