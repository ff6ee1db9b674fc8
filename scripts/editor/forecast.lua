-- What the bot has found out about the level in the editor. The host plays the games on other threads,
-- and this takes in a few at a time. None of it is state, so a reload starts again.

local plain = require 'engine.plain'
local tuning = require 'engine.tuning'

local forecast = {}

-- A stroke changes the level many times, and only its end is worth measuring.
local QUIET_SECONDS = 0.2

local GAMES_IN_A_FRAME, FEWEST_GAMES_TO_TUNE = 10, 20

---@class Forecast
---@field subject? Level All of the level that makes a difference to the bot.
---@field games MeasuredGame[]
---@field curve? number[] Nil until a game has come in.
---@field former? number[] The last curve before this change.
---@field problem? string
---@field waited number
---@field changes table<integer, table<integer, integer>> By cell and move: how many more games have a goal left there.
---@field heat? { moves: integer, shares: table<integer, number> }

---@type Forecast
local now = { games = {}, waited = 0, changes = {} }

---@type Level?
local lastSeen

---@param x integer
---@param y integer
---@return integer
local function cellAt(x, y)
  return y * 1000 + x
end

---@param level Level
---@return Level
local function subjectOf(level)
  local subject = plain.fieldsOf(level)
  subject.title, subject.intro, subject.stars, subject.open = '', nil, nil, nil
  subject.moves = tuning.horizonOf(level)
  return subject
end

---@param game MeasuredGame
local function takeIn(game)
  for _, stay in ipairs(game.unfinished or {}) do
    local cell, first, after = cellAt(stay[1], stay[2]), stay[3], stay[4] + 1
    local changes = now.changes[cell] or {}
    changes[first], now.changes[cell] = (changes[first] or 0) + 1, changes
    changes[after] = (changes[after] or 0) - 1
  end
  game.unfinished = nil
  table.insert(now.games, game)
end

---Call it in each frame.
---@param level? Level Nil stops the bot.
---@param dt number
---@return boolean hasNews
function forecast.follow(level, dt)
  if level ~= lastSeen then
    local subject = level and subjectOf(level)
    if not plain.same(subject, now.subject) then
      now = {
        subject = subject,
        games = {},
        waited = 0,
        changes = {},
        former = now.curve or now.former,
      }
      __bot.play()
    end
    lastSeen = level
  end
  local wasWaiting = now.waited < QUIET_SECONDS
  now.waited = now.waited + dt
  if not now.subject or now.waited < QUIET_SECONDS then
    return false
  elseif wasWaiting then
    __bot.play(now.subject)
  end
  local games, problem = __bot.games(#now.games, GAMES_IN_A_FRAME)
  for _, game in ipairs(games) do
    takeIn(game)
  end
  now.problem = problem
  if games[1] then
    now.curve, now.heat = tuning.curve(now.games, assert(now.subject.moves)), nil
  end
  return games[1] ~= nil
end

---Stops the bot, and forgets the last curve too.
function forecast.stop()
  forecast.follow(nil, 0)
  now.former = nil
end

---@return Forecast
function forecast.now()
  return now
end

---The limit to read the curve at.
---@param level Level
---@return integer
function forecast.limitOf(level)
  return math.min(level.moves or math.huge, tuning.horizonOf(level)) --[[@as integer]]
end

---A level with the moves and stars for a win rate, once there are games enough to say.
---@param level Level
---@param aim number
---@return Level
function forecast.tuned(level, aim)
  local moves = #now.games >= FEWEST_GAMES_TO_TUNE and tuning.movesFor(assert(now.curve), aim)
  local stars = moves and tuning.starsFor(now.games, moves)
  if not moves or moves == level.moves and plain.same(stars, level.stars) then
    return level
  end
  local tuned = plain.fieldsOf(level)
  tuned.moves, tuned.stars = moves, stars
  return tuned
end

---The share of the games that are lost under a limit in which a goal is left on a cell.
---@param moves integer
---@param x integer
---@param y integer
---@return number
function forecast.heatAt(moves, x, y)
  if not now.heat or now.heat.moves ~= moves then
    local lost = now.curve and #now.games * (1 - (now.curve[moves] or 1)) or 0
    now.heat = { moves = moves, shares = {} }
    for cell, changes in pairs(lost > 0.5 and now.changes or {}) do
      local games = 0
      for move, change in pairs(changes) do
        games = games + (move <= moves and change or 0)
      end
      now.heat.shares[cell] = games / lost
    end
  end
  return now.heat.shares[cellAt(x, y)] or 0
end

return forecast
