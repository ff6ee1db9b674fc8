-- What `PlayState:copy` makes. Between calls a copy and its board have a stand-in as their class, which
-- sends each call to where it can't be seen or heard. Private.

local Catalog = require 'engine.catalog'
local games = require 'engine.games'
local motion = require 'engine.motion'
local phases = require 'engine.move.phases'
local random = require 'engine.move.random'
local recording = require 'engine.move.recording'
local seating = require 'engine.seating'
local unwatched = require 'engine.move.unwatched'
local wording = require 'engine.wording'

local copying = {}

local Outside, OutsideBoard = {}, {}

-- A board's other methods draw no random numbers, and bots call them often.
local DRAWS = { makeTile = true, getFallingTiles = true }

---@param trial PlayState
local function enclose(trial)
  local board = trial.board
  trial.__class, board.__class, board.__game = getmetatable(trial), getmetatable(board), trial
  setmetatable(trial, Outside)
  setmetatable(board, OutsideBoard)
end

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
  local run, giveBack = unwatched.run, random.lend(trial)
  setmetatable(trial, trial.__class)
  setmetatable(trial.board, trial.board.__class or getmetatable(trial.board))
  live.__apart(function()
    phases.runUnwatched(trial, function()
      answers = packed(method(unpack(arguments, 1, arguments.count)))
    end)
  end, function()
    enclose(trial)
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
  if type(action) ~= 'string' then
    error('give a move as copy:perform(move.action, unpack(move))', 3)
  end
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
  return function(self, ...)
    if self ~= trial then
      error(('call it with a colon, as copy:%s(...)'):format(name), 2)
    elseif name == 'perform' then
      return callApart(trial, value, trial, (...), withOwnTiles(trial, ...))
    elseif name == 'swap' then
      return callApart(trial, value, trial, withOwnTiles(trial, name, ...))
    end
    return callApart(trial, value, trial, ...)
  end
end

---@param board Board
---@param name any
---@return any
function OutsideBoard.__index(board, name)
  local value = rawget(board, '__class')[name]
  if not DRAWS[name] then
    return value
  end
  return function(...)
    return callApart(rawget(board, '__game'), value, ...)
  end
end

---@param board Board
---@return string
function OutsideBoard.__tostring(board)
  return rawget(board, '__class').__tostring(board)
end

---@param play PlayState
---@param seed integer
---@return PlayState
function copying.copy(play, seed)
  local move = phases.moveOf(play)
  if type(play) ~= 'table' then
    error('call it with a colon, as play:copy(seed)', 2)
  elseif type(seed) ~= 'number' or seed % 1 ~= 0 then
    error(
      'play:copy needs a whole number as the seed of its refills, but got ' .. wording.value(seed),
      2
    )
  elseif move and (move.phase == 'waves' or motion.strays(play.board)[1]) then
    error('play:copy needs a board at rest, but tiles are moving or clearing', 2)
  end
  local trial = live.__clone(play, Catalog.isEntry)
  games.add(trial)
  seating.seat(trial.board)
  trial.__random = random.stateFor(seed)
  trial.__isOpponents = play.__isOpponents or move and move.isAsking
  trial.canInput, trial.wave = not play.result, 0
  enclose(trial)
  return trial
end

return copying
