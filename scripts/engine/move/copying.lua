-- What `PlayState:copy` makes. Between calls a copy has `Outside` as its class, which sends each call
-- to where it can't be seen or heard. Private.

local Catalog = require 'engine.catalog'
local motion = require 'engine.motion'
local phases = require 'engine.move.phases'
local random = require 'engine.move.random'
local recording = require 'engine.move.recording'
local unwatched = require 'engine.move.unwatched'
local wording = require 'engine.wording'

local copying = {}

local Outside = {}

---@param ... any
---@return { count: integer }
local function packed(...)
  return { count = select('#', ...), ... }
end

---@param trial PlayState
---@param method function
---@param ... any
---@return any ...
local function callApart(trial, method, ...)
  local arguments, answers = packed(...), packed()
  local run, meta, giveBack = unwatched.run, getmetatable(trial), random.lend(trial)
  live.__apart(function()
    setmetatable(trial, trial.__class)
    phases.runUnwatched(trial, function()
      answers = packed(method(trial, unpack(arguments, 1, arguments.count)))
    end)
  end, function()
    setmetatable(trial, meta)
    unwatched.run = run
    giveBack()
  end)
  return unpack(answers, 1, answers.count)
end

---Gives a move the copy's tiles, from the same cells, since it must not touch those of another game.
---@param trial PlayState
---@param action string
---@param ... any
---@return any ...
local function withOwnTiles(trial, action, ...)
  local move, count = recording.read(trial.board, recording.of(action, ...))
  if not move then
    error(("the copy has no tile in a cell that '%s' is given"):format(action), 3)
  end
  return unpack(move, 1, count)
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
    if name == 'perform' then
      return callApart(trial, value, (...), withOwnTiles(trial, ...))
    elseif name == 'swap' then
      return callApart(trial, value, withOwnTiles(trial, name, ...))
    end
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
  local trial = live.__clone(play, Catalog.isEntry)
  trial.__class, trial.__random = getmetatable(play), random.stateFor(seed)
  trial.__isOpponents = play.__isOpponents or move and move.isAsking
  trial.canInput, trial.wave = not play.result, 0
  return setmetatable(trial, Outside)
end

return copying
