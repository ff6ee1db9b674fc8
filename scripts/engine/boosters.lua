-- Which boosters a game may use, and has used. The rules never ask how many the player has, so a replay
-- needs no save. saves/boosters.lua keeps that count. Private.

local isTile = require 'engine.checks.istile'
local registry = require 'registry'
local rules = require 'rules'

local boosters = {}

boosters.ACTION, boosters.MOST_STARS = 'useBooster', 2

---@param booster Booster
---@return string?
function registry.boosters.validate(booster)
  for _, field in ipairs { 'firstAt', 'every' } do
    if booster[field] % 1 ~= 0 or booster[field] < 1 then
      return ('`%s` must be a whole number of stars from 1, but is %s'):format(
        field,
        booster[field]
      )
    end
  end
  if booster.needsTile and booster.followsLoss then
    return 'it cannot have both `needsTile` and `followsLoss`'
  end
  return registry.__hookProblem(booster, 'allows') or registry.__iconProblem(booster)
end

---@param mode Mode
---@return any
local function areIn(mode)
  return mode.hasBoosters and rules.boosters and registry.actions.entries[boosters.ACTION]
end

---Whether some mode has boosters, so that there is a point in earning them.
---@return boolean
function boosters.exist()
  for _, mode in ipairs(registry.modes.list) do
    if areIn(mode) then
      return registry.boosters.list[1] ~= nil
    end
  end
  return false
end

---Those of this game's mode, in order. A test of the editor's has none.
---@param play PlayState
---@return Booster[]
function boosters.of(play)
  return areIn(play.mode) and not play.__draft and registry.boosters:inOrder() or {}
end

---How many of each a game has used, by `Catalog.idOf`. It may come from a damaged save.
---@param play PlayState
---@return table<string, integer?>
function boosters.usedIn(play)
  local used = {}
  for id, count in pairs(type(play.__boosters) == 'table' and play.__boosters or {}) do
    used[id] = type(id) == 'string' and type(count) == 'number' and count or nil
  end
  return used
end

---Whether a booster would do something now.
---@param play PlayState
---@param booster Booster
---@param tile? Tile
---@return boolean
function boosters.allows(play, booster, tile)
  local isItsTime = play.result == (booster.followsLoss and 'lost' or nil)
  if not isItsTime or not boosters.of(play)[1] or booster.needsTile and not isTile(tile) then
    return false
  end
  return not booster.allows or booster.allows(play, tile) and true or false
end

---For a game that starts over on a new board.
---@param play PlayState
function boosters.forget(play)
  if play.__boosters then
    play.__boosters, play.mostStars = nil, nil
  end
end

return boosters
