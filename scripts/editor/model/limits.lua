-- Games that are played to the level's own limit, and no further: the other bots' on request, and the
-- greedy bot's where a rule heeds the moves that are left.

local tables = require 'engine.tables'

local limits = {}

local GAMES_IN_A_FRAME = 25

---@alias BotName 'random'|'greedy'|'expert'

---@class Series
---@field subject Level What the bot is given.
---@field games MeasuredGame[]
---@field wins integer
---@field problem? string

---By bot, and then by limit, so that going back to a limit loses no game.
---@type table<BotName, table<integer, Series>>
local known = { random = {}, greedy = {}, expert = {} }

---@type table<BotName, Series?>
local playing = {}

---Stops the bots, and forgets their games.
function limits.forget()
  for bot in pairs(playing) do
    __bot.play(nil, bot)
  end
  known, playing = { random = {}, greedy = {}, expert = {} }, {}
end

---Call it in each frame.
---@param bot BotName
---@param subject Level
---@param moves? integer Nil stops the bot.
---@return boolean hasNews
function limits.follow(bot, subject, moves)
  if moves and not known[bot][moves] then
    known[bot][moves] = { subject = tables.fieldsOf(subject), games = {}, wins = 0 }
    known[bot][moves].subject.moves = moves
  end
  local series = known[bot][moves]
  if series ~= playing[bot] then
    playing[bot] = series
    __bot.play(series and series.subject, bot)
  end
  if not series then
    return false
  end
  local games, problem = __bot.games(#series.games, GAMES_IN_A_FRAME, bot)
  for _, game in ipairs(games) do
    series.wins, series.games[#series.games + 1] = series.wins + (game.needs and 1 or 0), game
  end
  series.problem = problem
  return games[1] ~= nil
end

---@param bot BotName
---@return table<integer, Series> byLimit
function limits.of(bot)
  return known[bot]
end

return limits
