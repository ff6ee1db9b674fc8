-- Draws levels until the bot has found a good one. It counts games and never seconds, so every machine
-- chooses the same.

local draw = require 'content.daily.drawing'
local tables = require 'engine.tables'
local tuning = require 'engine.levels.tuning'

local WIN_RATE, IDEAL_MOVES, HORIZON, GAMES_TO_TUNE = 0.55, 20, 32, 40
local MOST_RESHUFFLES = 0.35

-- A level is judged after so many games. To drop one early costs little, so the first rounds are strict.
local ROUNDS, STRICT_ROUNDS = { 3, 9, 18 }, 2

-- The moves that it may take, and the share of games that must be won by the horizon. With a lower
-- share, luck decides too much.
local STRICT = { fewest = 14, most = 26, wins = 0.65 }
local FAIR = { fewest = 11, most = 28, wins = 0.6 }

-- After so many games in all, no round is strict, so that the player does not wait long.
local PATIENCE = 20

-- Under a mod's rules few levels may be good. Then they get fewer colours, and at last the best will do.
local DRAWS, DRAWS_UNTIL_EASIER = 60, 30

---@class Candidate
---@field level MadeLevel
---@field games MeasuredGame[] By their seeds.
---@field moves? integer Those for the win rate, as far as is known.

---@param candidate Candidate
---@param count integer
---@param try TryLevel
---@return string? problem
local function playUpTo(candidate, count, try)
  for seed = #candidate.games + 1, count do
    local game, problem = try(candidate.level, seed)
    if not game then
      return problem
    end
    candidate.games[seed] = game
  end
  candidate.moves = tuning.movesFor(tuning.curve(candidate.games, HORIZON), WIN_RATE)
end

---@param candidate Candidate
---@param try TryLevel
---@param isStrict boolean
---@return string verdict 'good', 'short', 'hard', 'cramped', or what is wrong with the level.
local function judge(candidate, try, isStrict)
  for round, games in ipairs(ROUNDS) do
    local standard = isStrict and round <= STRICT_ROUNDS and STRICT or FAIR
    local problem, reshuffles = playUpTo(candidate, games, try), 0
    if problem then
      return problem
    end
    for _, game in ipairs(candidate.games) do
      reshuffles = reshuffles + game.reshuffles
    end
    if
      tuning.curve(candidate.games, HORIZON)[HORIZON] < standard.wins
      or candidate.moves > standard.most
    then
      return 'hard'
    elseif candidate.moves < standard.fewest then
      return 'short'
    elseif reshuffles > MOST_RESHUFFLES * games then
      return 'cramped'
    end
  end
  return 'good'
end

---@param candidate Candidate
---@param try TryLevel
---@return MadeLevel
local function tuned(candidate, try)
  local level, games = candidate.level, candidate.games
  playUpTo(candidate, GAMES_TO_TUNE, try)
  level.moves = candidate.moves or HORIZON
  level.stars = tuning.starsFor(games, level.moves)
  -- Players get the seed of the bot's narrowest win.
  for seed, game in ipairs(games) do
    local needs, closest = game.needs or math.huge, games[level.seed]
    if needs <= level.moves and (not closest or needs > closest.needs) then
      level.seed = seed
    end
  end
  return level
end

---@param candidate Candidate
---@return number
local function shortfallOf(candidate)
  local wins = tuning.curve(candidate.games, HORIZON)[HORIZON]
  return math.abs((candidate.moves or HORIZON) - IDEAL_MOVES) + HORIZON * (1 - wins)
end

---@param day integer
---@param try TryLevel
---@return MadeLevel
return function(day, try)
  local played, best, verdict = 0, nil, 'no idea fits on a board'
  for attempt = 1, DRAWS do
    local isEasier = attempt > DRAWS_UNTIL_EASIER
    -- A mod may also have removed the pieces of the day's own idea.
    local level = draw(isEasier and day + attempt or day)
    for colors = isEasier and 4 or 5, level and 6 or 0 do
      local candidate = { level = assert(level), games = {} }
      level.colors, level.moves = colors, HORIZON
      verdict = judge(candidate, try, played < PATIENCE)
      played = played + #candidate.games
      if verdict == 'good' then
        return tuned(candidate, try)
      elseif candidate.games[1] and (not best or shortfallOf(candidate) < shortfallOf(best)) then
        best = candidate
      end
      if verdict ~= 'short' then
        break
      end
      level = tables.copy(level)
    end
  end
  if not best then
    error('no level can be played: ' .. verdict, 0)
  end
  return tuned(best, try)
end
