-- Turns games that were played past their limit into a win rate for every limit, and into the moves
-- and stars for a target. docs/levels.md has the method. Private.

local rules = require 'rules'

local tuning = {}

local USUAL_HORIZON, LONGEST_HORIZON, STAR_STEP = 100, 1000, 500

-- A win is early with this share of its moves to spare.
local EARLY = 0.25

-- For two stars and three: the share of all wins, and of early wins, that should earn them.
local STAR_SHARES = { { all = 0.7, early = 0.97 }, { all = 0.3, early = 0.55 } }

---@class MeasuredGame
---@field needs? integer The lowest limit under which it is won. Nil if it never was.
---@field made integer The moves that it used.
---@field score number With no bonus.
---@field unfinished? integer[][] For each stay of a goal on a cell: x, y, and its first and last move.

---The limit under which a level is measured. It leaves room above the level's own.
---@param moves? integer
---@return integer
function tuning.horizonOf(moves)
  local wanted = math.ceil((moves or 0) * 1.25 / USUAL_HORIZON) * USUAL_HORIZON
  return math.max(USUAL_HORIZON, math.min(wanted, LONGEST_HORIZON))
end

---The share of games that are won under each limit, from 1 move.
---@param games MeasuredGame[] At least one.
---@param horizon integer
---@return number[]
function tuning.curve(games, horizon)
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
  return curve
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

---The highest score that a share of some scores reach.
---@param scores number[]
---@param share number
---@return number
local function reachedBy(scores, share)
  table.sort(scores)
  return scores[#scores + 1 - math.ceil(share * #scores)] or math.huge
end

---The scores for two and three stars.
---@param games MeasuredGame[]
---@param moves integer A limit under which at least one is won.
---@return integer[]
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
    stars[star] = math.floor(score / STAR_STEP) * STAR_STEP
  end
  return stars
end

return tuning
