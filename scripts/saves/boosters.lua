-- How many boosters the player has: what their stars are worth, and gifts, less what games have used.
-- Each game is charged under an id of its own, so charging it again changes nothing.

local Catalog = require 'engine.catalog'
local boosters = require 'engine.boosters'
local counts = require 'saves.counts'
local levels = require 'engine.levels'
local progress = require 'saves.progress'
local registry = require 'registry'

local stock = {}

stock.LOSSES_FOR_A_GIFT = 3

local GAMES, USED, GIFTS, LOSSES = 'booster games', 'boosters used', 'booster gifts', 'losses'

-- What has become of a game that used boosters. The save keeps the highest. A rewound game earns nothing,
-- so it gets them back, unless it had won by then.
local CHARGED, REWOUND, WON = 1, 2, 3

---@class Holding
---@field booster Booster
---@field left integer
---@field hasHadOne boolean
---@field starsToNext integer

---@param booster Booster
---@param stars integer
---@return integer
local function earnedBy(booster, stars)
  return math.max(0, math.floor((stars - booster.firstAt) / booster.every) + 1)
end

---@param play? PlayState What it has used counts, whether or not it has been charged.
---@param ownId? string
---@return Counts spent
local function spentWith(play, ownId)
  local fates, spent = counts.bests(GAMES), {}
  local uncharged = play and boosters.usedIn(play) or {}
  for name, count in pairs(counts.bests(USED)) do
    local gameId, id = name:match('^(.-)/(.*)')
    if gameId and fates[gameId] ~= REWOUND then
      spent[id] = (spent[id] or 0) + count
      uncharged[id] = gameId == ownId and (uncharged[id] or 0) - count or uncharged[id]
    end
  end
  for id, count in pairs(uncharged) do
    spent[id] = (spent[id] or 0) + math.max(0, count)
  end
  return spent
end

---What the player has of each booster, in order. This reads the save, so a frame must not ask.
---@param play? PlayState The game on screen.
---@param gameId? string
---@return Holding[]
function stock.holdings(play, gameId)
  local stars, gifts, spent = progress.allStars(), counts.totals(GIFTS), spentWith(play, gameId)
  local holdings = {}
  for index, booster in ipairs(registry.boosters:inOrder()) do
    local earned = earnedBy(booster, stars)
    local received = earned + counts.of(gifts, booster)
    holdings[index] = {
      booster = booster,
      -- Two windows may both have spent the last one.
      left = math.max(0, math.floor(received - counts.of(spent, booster))),
      hasHadOne = received > 0,
      starsToNext = booster.firstAt + earned * booster.every - stars,
    }
  end
  return holdings
end

---The boosters that the stars beyond so many have earned.
---@param starsBefore integer
---@return Booster[]
function stock.earnedSince(starsBefore)
  local stars, earned = progress.allStars(), {}
  for _, booster in ipairs(registry.boosters:inOrder()) do
    local isEarned = earnedBy(booster, stars) > earnedBy(booster, starsBefore)
    earned[#earned + 1] = isEarned and booster or nil
  end
  return earned
end

---@param play PlayState At rest.
---@param gameId string
function stock.charge(play, gameId)
  local used = {}
  for id, count in pairs(boosters.usedIn(play)) do
    used[gameId .. '/' .. id] = count
  end
  if play.rewound then
    counts.raise(GAMES, { [gameId] = counts.bests(GAMES)[gameId] and REWOUND })
  elseif next(used) then
    counts.raise(USED, used)
    counts.raise(GAMES, { [gameId] = play.result == 'won' and WON or CHARGED })
  end
end

---Counts a loss. Every third on a level that is not yet won brings a gift: what would let this game
---go on, or else the first booster.
---@param play PlayState A lost game.
---@param gameId string
---@return Booster? gift
function stock.noteLoss(play, gameId)
  local all, used = boosters.of(play), boosters.usedIn(play)
  local gift = all[1]
  for _, booster in ipairs(all) do
    if booster.followsLoss and used[Catalog.idOf(booster)] then
      -- This game has been lost before.
      return nil
    end
    gift = boosters.allows(play, booster) and booster or gift
  end
  if not gift or play.rewound or progress.wasWon(play) then
    return nil
  end
  local level = Catalog.idOf(play.mode) .. '/' .. (levels.nameIn(play) or play.level)
  counts.add(LOSSES, { [level] = 1 }, gameId)
  if (counts.totals(LOSSES)[level] or 1) % stock.LOSSES_FOR_A_GIFT == 0 then
    counts.add(GIFTS, { [Catalog.idOf(gift)] = 1 }, gameId)
    return gift
  end
end

return stock
