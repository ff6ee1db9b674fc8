-- Turns games that were played past their limit into a win rate for every limit, and into the moves
-- and stars for a target. docs/levels.md has the method. Private.

local rules = require 'rules'

local tuning = {}

local USUAL_HORIZON, LONGEST_HORIZON, STAR_STEP = 100, 1000, 500

-- A win is early with this share of its moves to spare.
local EARLY = 0.25

-- For two stars and three: the share of all wins, and of early wins, that should earn them.
local STAR_SHARES = { { all = 0.7, early = 0.97 }, { all = 0.3, early = 0.55 } }

---@alias Turn { made: integer, words: string }

---@class MeasuredGame
---@field needs? integer The lowest limit under which it is won. Nil if it never was.
---@field made integer The moves that it used.
---@field score number With no bonus.
---@field reshuffles integer
---@field unfinished? integer[][] For each stay of a goal on a cell: x, y, and its first and last move.
---@field course? Turn[] While it is being compared: each position, and the bot's answer.
---@field limitToTry? integer
---@field heedsLimit? boolean Under that limit it went otherwise.

---The limit under which a level is measured. It leaves room above the level's own.
---@param moves? integer
---@return integer
function tuning.horizonOf(moves)
  local wanted = math.ceil((moves or 0) * 1.25 / USUAL_HORIZON) * USUAL_HORIZON
  return math.max(USUAL_HORIZON, math.min(wanted, LONGEST_HORIZON))
end

---Whether a rule or the bot has been seen to heed the moves that are left.
---@param games MeasuredGame[]
---@return boolean
function tuning.heedsLimit(games)
  for _, game in ipairs(games) do
    if game.heedsLimit then
      return true
    end
  end
  return false
end

---Bends a curve so that it passes through the rates of the limits that were played for real.
---@param curve number[]
---@param gamesUnder table<integer, MeasuredGame[]>
---@return number[]
local function bent(curve, gamesUnder)
  local new, from = {}, 0
  for to = 1, #curve do
    if gamesUnder[to] or to == #curve then
      local start, base = new[from] or 0, curve[from] or 0
      new[to] = gamesUnder[to] and tuning.curve(gamesUnder[to], to)[to] or curve[to]
      for moves = from + 1, to - 1 do
        local share = curve[to] > base and (curve[moves] - base) / (curve[to] - base)
          or (moves - from) / (to - from)
        new[moves] = start + (new[to] - start) * share
      end
      from = to
    end
  end
  return new
end

---The share of games that are won under each limit, from 1 move.
---@param games MeasuredGame[] At least one.
---@param horizon integer
---@param gamesUnder? table<integer, MeasuredGame[]> Games that were played under lower limits.
---@return number[]
function tuning.curve(games, horizon, gamesUnder)
  local winsAt, curve, wins = {}, {}, 0
  for _, game in ipairs(games) do
    if game.needs then
      winsAt[game.needs] = (winsAt[game.needs] or 0) + 1
    end
  end
  for moves = 1, horizon do
    wins = wins + (winsAt[moves] or 0)
    curve[moves] = wins / #games
  end
  return gamesUnder and next(gamesUnder) and bent(curve, gamesUnder) or curve
end

---The fewest moves that come nearest to a win rate. Nil if no game was won.
---@param curve number[]
---@param target number
---@return integer?
function tuning.movesFor(curve, target)
  local best
  for moves, rate in ipairs(curve) do
    if rate > 0 and (not best or math.abs(rate - target) < math.abs(curve[best] - target)) then
      best = moves
    end
  end
  return best
end

---The next limit to play for real: the level's own, the one nearest to the target, and its neighbour
---on the other side of that.
---@param curve number[]
---@param gamesUnder table<integer, MeasuredGame[]> Those that have been.
---@param target number
---@param own? integer
---@return integer?
function tuning.limitToPlay(curve, gamesUnder, target, own)
  local best = tuning.movesFor(curve, target)
  local canReach = best and curve[#curve] >= target
  local neighbour = canReach and best + (curve[best] < target and 1 or -1)
  for _, moves in ipairs { own or false, best or false, neighbour or false } do
    if curve[moves] and not gamesUnder[moves] then
      return moves --[[@as integer]]
    end
  end
end

---The highest score that a share of some scores reach.
---@param scores number[]
---@param share number
---@return number
local function reachedBy(scores, share)
  table.sort(scores)
  return scores[#scores + 1 - math.ceil(share * #scores)] or math.huge
end

---The scores for two and three stars, as a level's file has them.
---@param games MeasuredGame[]
---@param moves integer
---@return integer[]? stars Nil if none is won under that limit.
function tuning.starsFor(games, moves)
  local all, early, stars = {}, {}, {}
  for _, game in ipairs(games) do
    if game.needs and game.needs <= moves then
      local spare = math.max(0, moves - game.made)
      all[#all + 1] = game.score + spare * rules.pointsPerSpareMove
      early[#early + 1] = spare >= EARLY * moves and all[#all] or nil
    end
  end
  for star, shares in ipairs(STAR_SHARES) do
    local score = math.min(reachedBy(all, shares.all), reachedBy(early, shares.early))
    stars[star] = math.floor(score / rules.goalScale / STAR_STEP) * STAR_STEP
  end
  return all[1] and stars
end

return tuning
