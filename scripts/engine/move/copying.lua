-- What `PlayState:copy` makes. Between calls a copy has `Outside` as its class, which sends each call
-- to where it can't be seen or heard. Private.

local Catalog = require 'engine.catalog'
local motion = require 'engine.motion'
local phases = require 'engine.move.phases'
local random = require 'engine.move.random'
local unwatched = require 'engine.move.unwatched'
local wording = require 'engine.wording'

local copying = {}

---For each copy: what it has in place of each tile of the game that it was made from.
---@type table<PlayState, table<any, any>>
local twinsIn = setmetatable({}, { __mode = 'k' })

local Outside = {}

---Puts the copy's tiles in place of the first game's, which a move must not touch.
---@param value any
---@param twins table<any, any>
---@return any
local function withTwins(value, twins)
  if twins[value] or type(value) ~= 'table' or getmetatable(value) then
    return twins[value] or value
  end
  local changed = {}
  for key, item in pairs(value) do
    changed[key] = withTwins(item, twins)
  end
  return changed
end

---@param trial PlayState
---@param method function
---@param ... any
---@return any
local function callApart(trial, method, ...)
  local count, arguments = select('#', ...), withTwins({ ... }, twinsIn[trial] or {})
  local run, meta, giveBack, answer = unwatched.run, getmetatable(trial), random.lend(trial), nil
  live.__apart(function()
    setmetatable(trial, trial.__class)
    answer = phases.runUnwatched(trial, method, unpack(arguments, 1, count))
  end, function()
    setmetatable(trial, meta)
    unwatched.run = run
    giveBack()
  end)
  return answer
end

---@param trial PlayState
---@param name any
---@return any
function Outside.__index(trial, name)
  local value = rawget(trial, '__class')[name]
  if type(value) ~= 'function' then
    return value
  end
  return function(_, ...)
    return callApart(trial, value, ...)
  end
end

---@param play PlayState
---@param seed integer
---@return PlayState
function copying.copy(play, seed)
  local move = phases.moveOf(play)
  if type(seed) ~= 'number' then
    error('play:copy needs a number as the seed of its refills, but got ' .. wording.value(seed), 2)
  elseif move and (move.phase == 'waves' or motion.strays(play.board)[1]) then
    error('play:copy needs a board at rest, but tiles are moving or clearing', 2)
  end
  local twins = live.__clone(play, Catalog.isEntry)
  local trial = twins[play]
  twinsIn[trial] = setmetatable(twins, { __mode = 'kv' })
  trial.__class, trial.__random = getmetatable(play), random.stateFor(seed)
  trial.__isOpponents = play.__isOpponents or move and move.isAsking
  trial.canInput, trial.wave = not play.result, 0
  return setmetatable(trial, Outside)
end

return copying
