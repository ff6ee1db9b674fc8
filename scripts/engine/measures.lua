-- Statistics and badges are both measures: each follows an event, or reads the save. This checks their
-- entries, and notes what each game does until saves/statistics.lua takes it. Private.

local Catalog = require 'engine.catalog'
local events = require 'events'
local expect = require 'engine.checks.expect'
local mods = require 'engine.mods'
local registry = require 'registry'

local measures = {}

---Kept out of checkpoints, so a move that a reload makes again is noted once.
---@type table<PlayState, table<Measure, number>?>
local noted = setmetatable({}, { __mode = 'k' })

---What an opponent clears is not the player's doing.
---@type table<PlayState, boolean?>
local isOpponentsTurn = setmetatable({}, { __mode = 'k' })

events.__onSeen('opponent', function(play)
  isOpponentsTurn[play] = true
end)

---@param play PlayState
---@param measure Measure
---@param ... any
local function note(play, measure, ...)
  local look = measure.add or measure.best --[[@as function]]
  local answer = look(play, ...)
  local amount = answer == true and 1 or expect.number(answer or 0, look)
  if amount > 0 and amount < math.huge then
    noted[play] = noted[play] or {}
    local before = noted[play][measure] or 0
    noted[play][measure] = measure.add and before + amount or math.max(before, amount)
  end
end

---@type table<string, boolean?>
local isFollowed = {}

---@param event string
local function follow(event)
  isFollowed[event] = true
  events.__onSeen(event, function(play, ...)
    if event == 'moved' and play then
      isOpponentsTurn[play] = nil
    end
    if type(play) ~= 'table' or play.rewound or isOpponentsTurn[play] then
      return
    end
    for _, catalog in ipairs { registry.statistics, registry.badges } do
      for _, measure in ipairs(catalog.list) do
        if measure.on == event then
          note(play, measure, ...)
        end
      end
    end
  end)
end

follow('moved')

---What a game has done since this was last asked.
---@param play PlayState
---@return table<Measure, number>?
function measures.take(play)
  local amounts = noted[play]
  noted[play] = nil
  return amounts
end

---What a badge goes by: itself, or the statistic that it names, unless a mod has removed that.
---@param badge Badge
---@return Measure?
function measures.behind(badge)
  if badge.statistic then
    return registry.statistics:find(badge.statistic, Catalog.ownerOf(badge))
  end
  return badge
end

---@param measure Measure|Badge
---@param ways string The fields of which it must have one.
---@return string?
local function problemWith(measure, ways)
  local count = 0
  for way in ways:gmatch('`(%a+)`') do
    count = count + (measure[way] ~= nil and 1 or 0)
  end
  if count ~= 1 then
    return 'it needs exactly one of ' .. ways
  elseif (measure.on ~= nil) ~= ((measure.add or measure.best) ~= nil) then
    return "`add` and `best` go with an event, such as on = 'wave', and nothing else does"
  elseif measure.on ~= nil and not events.__listeners[measure.on] then
    return '`on`: ' .. events.__unknown(measure.on)
  end
  return registry.__hookProblem(measure, 'add best read isShown') or registry.__iconProblem(measure)
end

---@param statistic Statistic
---@return string?
function registry.statistics.validate(statistic)
  return problemWith(statistic, '`add`, `best` and `read`')
end

---@param badge Badge
---@return string?
function registry.badges.validate(badge)
  if not (badge.goal > 0 and badge.goal < math.huge) then
    return '`goal` must be above 0, but is ' .. badge.goal
  elseif badge.statistic and not registry.statistics:find(badge.statistic, mods.loading()) then
    return registry.statistics:unknown(badge.statistic)
  end
  return problemWith(badge, '`statistic`, `add`, `best` and `read`')
end

---@param measure Measure
local function prepare(measure)
  if events.__listeners[measure.on] and not isFollowed[measure.on] then
    follow(measure.on)
  end
end

registry.statistics.prepare, registry.badges.prepare = prepare, prepare

return measures
