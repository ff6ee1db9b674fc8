-- What the bot has found out about the level in the editor. The host plays the games on other threads,
-- and this takes in a few at a time. None of it is state, so a reload starts again.

local limits = require 'editor.model.limits'
local tables = require 'engine.tables'
local tuning = require 'engine.levels.tuning'

local forecast = {}

-- A stroke changes the level many times, and only its end is worth measuring.
local QUIET_SECONDS = 0.2

local GAMES_IN_A_FRAME = 25

-- With fewer games than the first, nothing is said of a level. With the second, its figures are sound.
local FEWEST_GAMES, ENOUGH_GAMES = 20, 60

-- One or two lost games would paint the board at random.
local FEWEST_LOST = 5

-- A level that takes no more moves than this is hardly one.
local TOO_FEW_MOVES = 4

---@class Forecast
---@field subject? Level All of the level that makes a difference to the bot.
---@field games MeasuredGame[]
---@field curve? number[] Nil until a game has come in.
---@field former? number[] The last curve before this change.
---@field problem? string
---@field heedsLimit? boolean A rule heeds the moves that are left, so the curve is an estimate...
---@field gamesUnder table<integer, MeasuredGame[]> ...but for these limits, which have been played for real.
---@field isComparing? boolean
---@field waited number
---@field changes table<integer, table<integer, integer>> By cell and move: how many more games have a goal left there.
---@field tuned? { level: Level, aim: number } The last answer of `forecast.tuned`, until more games come.
---@field heat? { moves: integer, most: number, shares: table<integer, number> }

---@type Forecast
local now = { games = {}, gamesUnder = {}, waited = 0, changes = {} }

---@type Level?
local lastSeen

---@param x integer
---@param y integer
---@return integer
local function cellAt(x, y)
  return y * 1000 + x
end

---The level as the bot plays it. Tuning must not change that, or each new limit would restart the bot.
---@param level Level
---@param isTuned boolean
---@return Level
local function subjectOf(level, isTuned)
  local subject = tables.fieldsOf(level)
  subject.title, subject.intro, subject.stars, subject.open = '', nil, nil, nil
  subject.hard = nil
  subject.moves = now.subject and now.subject.moves
  local horizon = tuning.horizonOf(not isTuned and level.moves or nil)
  if
    not tables.same(subject, now.subject) or subject.moves < math.min(level.moves or 0, horizon)
  then
    subject.moves = horizon
  end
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
  game.unfinished, now.heedsLimit = nil, now.heedsLimit or game.heedsLimit
  table.insert(now.games, game)
end

---@param level Level
---@return boolean hasNews
local function followLimits(level)
  local subject, moves = assert(now.subject), forecast.limitOf(level)
  limits.follow('random', subject, now.isComparing and moves or nil)
  limits.follow('expert', subject, now.isComparing and moves or nil)
  local hasNews = limits.follow('greedy', subject, now.heedsLimit and moves or nil)
  local games = hasNews and limits.of('greedy')[moves].games
  now.gamesUnder[moves] = games and #games >= ENOUGH_GAMES and games or now.gamesUnder[moves]
  return hasNews
end

---Call it in each frame.
---@param level? Level Nil stops the bot.
---@param dt number
---@param isTuned? boolean Its moves follow the bot.
---@param isComparing? boolean The other bots play too.
function forecast.follow(level, dt, isTuned, isComparing)
  local subject = level and level ~= lastSeen and subjectOf(level, isTuned == true) or nil
  if level ~= lastSeen and not tables.same(subject, now.subject) then
    -- After a reload the host may be on this very level still, and then it goes on.
    __bot.play(not now.subject and subject or nil)
    limits.forget()
    local former = now.curve or now.former
    now =
      { subject = subject, games = {}, gamesUnder = {}, waited = 0, changes = {}, former = former }
  end
  lastSeen, now.isComparing = level, isComparing
  local wasWaiting = now.waited < QUIET_SECONDS
  now.waited = now.waited + dt
  if not level or not now.subject or now.waited < QUIET_SECONDS then
    return
  elseif wasWaiting then
    __bot.play(now.subject)
  end
  local games, problem = __bot.games(#now.games, GAMES_IN_A_FRAME)
  for _, game in ipairs(games) do
    takeIn(game)
  end
  now.problem = problem
  if followLimits(level) or games[1] then
    now.curve = tuning.curve(now.games, assert(now.subject.moves), now.gamesUnder)
    now.heat, now.tuned = nil, nil
  end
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
  return math.min(level.moves or math.huge, now.subject and now.subject.moves or 1) --[[@as integer]]
end

---A level with the moves and stars for a win rate, once there are games enough to say.
---@param level Level
---@param aim number
---@return Level
function forecast.tuned(level, aim)
  if
    #now.games < FEWEST_GAMES or now.tuned and now.tuned.level == level and now.tuned.aim == aim
  then
    return level
  end
  local moves = tuning.movesFor(assert(now.curve), aim)
  local stars = moves and tuning.starsFor(now.gamesUnder[moves] or now.games, moves) or level.stars
  if moves and (moves ~= level.moves or not tables.same(stars, level.stars)) then
    level = tables.fieldsOf(level)
    level.moves, level.stars = moves, stars
  end
  now.tuned = { level = level, aim = aim }
  return level
end

---Whether there are games enough to trust what `forecast.tuned` gives.
---@return boolean
function forecast.isSound()
  local isPlayed = not now.heedsLimit or not lastSeen or now.gamesUnder[forecast.limitOf(lastSeen)]
  return #now.games >= ENOUGH_GAMES and isPlayed and true or false
end

---Whether a draft's moves and stars follow the bot, and are not yet to be trusted.
---@param draft Draft
---@return boolean
function forecast.isStillTuning(draft)
  return draft.aim ~= nil and not draft.isSettled and not forecast.isSound()
end

---Says so if a level is much too hard or too easy.
---@param level Level
---@param aim? number
---@return string? doubt
---@return boolean? isHopeless
function forecast.doubtAbout(level, aim)
  local curve = #now.games >= FEWEST_GAMES and now.curve
  if not curve then
    return nil
  end
  local rate, best = curve[forecast.limitOf(level)], curve[#curve]
  if best == 0 or aim and best < aim - 0.1 then
    local words = tr.plural(
      'Even in %d move the bot wins %.0f%%. Ask for less, or use fewer colours.',
      'Even in %d moves the bot wins %.0f%%. Ask for less, or use fewer colours.',
      #curve,
      best * 100
    )
    return words, rate == 0
  elseif rate == 0 then
    return tr('The bot has not won once with so few moves.'), true
  elseif aim and (level.moves or math.huge) <= TOO_FEW_MOVES then
    return tr('The bot needs only a few moves. Ask for more, or use more colours.')
  end
end

---The share of the games that are lost under a limit in which a goal is left on a cell.
---@param moves integer
---@param x integer
---@param y integer
---@return number
---@return number most That of the hottest cell.
function forecast.heatAt(moves, x, y)
  if not now.heat or now.heat.moves ~= moves then
    local lost = now.curve and #now.games * (1 - (now.curve[moves] or 1)) or 0
    now.heat = { moves = moves, most = 0, shares = {} }
    for cell, changes in pairs(lost > FEWEST_LOST - 0.5 and now.changes or {}) do
      local games = 0
      for move, change in pairs(changes) do
        games = games + (move <= moves and change or 0)
      end
      now.heat.shares[cell], now.heat.most = games / lost, math.max(now.heat.most, games / lost)
    end
  end
  return now.heat.shares[cellAt(x, y)] or 0, now.heat.most
end

return forecast
