-- Plays a level past its limit, for `moonmatch tune` and the editor. Unless a rule or the bot heeds the
-- moves that are left, one game tells how it would have ended under every lower limit. Private.

local countdown = require 'engine.countdown'
local levelGoals = require 'engine.levels.goals'
local levels = require 'engine.levels'
local moves = require 'engine.search.moves'
local registry = require 'registry'
local simulate = require 'tools.simulate'
local tables = require 'engine.tables'
local tuning = require 'engine.levels.tuning'

local measure = {}

-- Under some rules a move is free, so a game may outlast its limit.
local MOST_MOVES = 10000

-- A game that was never won is tried again under a limit like a level's.
local USUAL_MOVES = 20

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
      now[cell] = { spot.x, spot.y, levelGoals.movesSpent(play) }
      table.insert(stays, now[cell])
    end
    now[cell][4] = levelGoals.movesSpent(play)
  end
  return now
end

---The same bot, which notes each position and its answer.
---@param bot fun(play: PlayState): any, any
---@param course Turn[] Is added to.
---@return fun(play: PlayState): Move?
local function noting(bot, course)
  return function(play)
    local words = { play.score, math.getRandomState() }
    for _, goal in ipairs(type(play.stage) == 'table' and play.stage.goals or {}) do
      words[#words + 1] = levelGoals.left(goal, play)
    end
    local move = moves.requiredOf(bot, play)
    words[#words + 1] = move.action
    for _, tile in ipairs(moves.tilesOf(move)) do
      words[#words + 1] = tile.gridX .. ',' .. tile.gridY
    end
    course[#course + 1] = { made = levelGoals.movesSpent(play), words = table.concat(words, ' ') }
    return move
  end
end

---Plays one game under the limit that its level has.
---@param bot fun(play: PlayState): any, any
---@param options PlayOptions
---@param beforeMove? fun(play: PlayState)
---@return MeasuredGame
---@return PlayState
function measure.trial(bot, options, beforeMove)
  local mostMade = 0
  local play, _, reshuffles = simulate.play(bot, options, MOST_MOVES, function(play)
    mostMade = math.max(mostMade, levelGoals.movesSpent(play))
    if beforeMove then
      beforeMove(play)
    end
  end)
  local isWon = play.result == 'won'
  local game = {
    needs = isWon and math.floor(mostMade) + 1 or nil,
    made = levelGoals.movesSpent(play),
    score = play.score - (isWon and tonumber(play.bonus) or 0),
    reshuffles = reshuffles,
  }
  return game, play
end

---@param bot fun(play: PlayState): any, any
---@param mode string
---@param number integer
---@param seed integer
---@param horizon integer
---@param renewTime fun()
---@param notesCells boolean
---@param notesCourse boolean For `measure.compare`.
---@return MeasuredGame
function measure.game(bot, mode, number, seed, horizon, renewTime, notesCells, notesCourse)
  local level, stays, current = levelOf(mode, number), {}, {}
  local limit, course = level.moves, notesCourse and {} or nil
  ---@param play PlayState
  local function beforeMove(play)
    renewTime()
    current = notesCells and noteCells(play, stays, current) or current
  end
  bot = course and noting(bot, course) or bot
  level.moves = horizon
  local game, play = measure.trial(bot, { mode = mode, level = number, seed = seed }, beforeMove)
  level.moves = limit

  -- What a lost game leaves is left under every higher limit too.
  for _, stay in pairs(notesCells and not game.needs and noteCells(play, stays, current) or {}) do
    stay[4] = horizon
  end
  -- A rule may let a game go on past its limit.
  game.needs = game.needs and math.min(game.needs, horizon)
  -- Just enough moves, or one too few: either way, the count of those left runs down.
  game.limitToTry = course and math.max(1, game.needs and game.needs - seed % 2 or USUAL_MOVES)
  game.course, game.unfinished = course, notesCells and stays or nil
  return game
end

---Finds out whether a game went otherwise under a lower limit than it should have.
---@param both MeasuredGame[] The game, and the same under its `limitToTry`.
---@return MeasuredGame game
function measure.compare(both)
  local game, lower = both[1], both[2]
  local limit, expected = assert(game.limitToTry), {}
  for _, turn in ipairs(game.course) do
    if turn.made >= limit then
      break
    end
    expected[#expected + 1] = turn
  end
  local needs = game.needs and game.needs <= limit and game.needs or nil
  game.heedsLimit = lower.needs ~= needs or not tables.same(lower.course, expected)
  game.course, game.limitToTry = nil, nil
  return game
end

---What `tune` prints.
---@param mode string
---@param number integer
---@param horizon integer
---@param games MeasuredGame[]
---@param target number
---@param played { moves: integer, games: MeasuredGame[] }[] The limits that have been played for real.
---@return table
function measure.advise(mode, number, horizon, games, target, played)
  local level, gamesUnder, limits = levelOf(mode, number), {}, { horizon }
  for _, series in ipairs(played) do
    gamesUnder[series.moves], limits[#limits + 1] = series.games, series.moves
  end
  table.sort(limits)
  local curve, isRough = tuning.curve(games, horizon, gamesUnder), tuning.heedsLimit(games)
  local best = tuning.movesFor(curve, target)
  gamesUnder[horizon] = games
  return {
    played_limits = isRough and limits or nil,
    limit_to_play = isRough and tuning.limitToPlay(curve, gamesUnder, target, level.moves) or nil,
    level = number,
    name = level.name,
    title = level.title,
    moves = best,
    stars = best and tuning.starsFor(gamesUnder[best] or games, best),
    win_rate = curve[best],
    current_moves = level.moves,
    seconds = countdown.limitOf(level),
    win_rate_by_moves = curve,
  }
end

return measure
