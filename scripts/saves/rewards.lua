-- What the game on screen earns and spends beside its records: boosters, statistics and badges.

local Catalog = require 'engine.catalog'
local measures = require 'engine.measures'
local progress = require 'saves.progress'
local statistics = require 'saves.statistics'
local stock = require 'saves.boosters'

local rewards = {}

---Plain data, which goes into checkpoints with its game.
---@class Account
---@field id string No other account has it.
---@field gameId string Its boosters are charged under this. It outlasts Continue once one is used.
---@field entries integer How often its counts have been saved.
---@field starsBefore? integer All that the player had before it was won.
---@field isLossNoted? boolean
---@field gift? string The id of the booster that its loss has brought, until the game goes on.

local opened = 0

---Only the end of a game changes the records of levels, which take long to read.
---@type table<PlayState, Records?>
local recordsDuring = setmetatable({}, { __mode = 'k' })

---@param gameId? string That of a game which is continued, if its save has one.
---@return Account
function rewards.open(gameId)
  opened = opened + 1
  local id = ('%s %d %d'):format(storage.__window(), os.time(), opened)
  return { id = id, gameId = gameId or id, entries = 0 }
end

---Call it before a game's own record is written.
---@param play PlayState
---@param account Account
function rewards.noteStars(play, account)
  account.starsBefore = account.starsBefore or play.result == 'won' and progress.allStars() or nil
end

---@param play PlayState At rest.
---@param account Account
---@param hasMoved? boolean Since the last call.
---@return Badge[] earned
function rewards.record(play, account, hasMoved)
  local amounts = measures.take(play)
  stock.charge(play, account.gameId)
  if play.result == 'lost' and not account.isLossNoted then
    local gift = stock.noteLoss(play, account.gameId)
    account.isLossNoted, account.gift = true, gift and Catalog.idOf(gift)
  elseif not play.result then
    account.gift = nil
  end
  if not play.rewound and (amounts or hasMoved) then
    account.entries = account.entries + 1
    statistics.record(amounts or {}, account.id .. ' ' .. account.entries)
    recordsDuring[play] = not play.result and recordsDuring[play] or statistics.records()
    return (select(2, statistics.badges(recordsDuring[play])))
  end
  return {}
end

return rewards
