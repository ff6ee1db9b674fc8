-- Calls a mode's `makeLevel`, in the VM that the host has for it. Private.

local blame = require 'engine.checks.blame'
local expect = require 'engine.checks.expect'
local greedy = require 'bots.greedy'
local made = require 'engine.levels.made'
local measure = require 'tools.measure'
local registry = require 'registry'

local making = {}

---Has the greedy bot play a level once. If the level is wrong or can't be dealt, it says why instead.
---@alias TryLevel fun(level: Level, seed: integer): MeasuredGame?, string?

---@param modeName string
---@param number integer
---@param isWanted fun(): boolean
---@return Level
function making.make(modeName, number, isWanted)
  local mode, isSound = registry.modes:get(modeName), setmetatable({}, { __mode = 'k' })
  local makeLevel = assert(mode.makeLevel)

  ---@type TryLevel
  local function try(level, seed)
    assert(isWanted(), 'cancelled')
    local problem = not isSound[level] and registry.levels:problemWith(level)
    if problem then
      return nil, problem
    end
    isSound[level] = true
    local options = { mode = modeName, level = number, seed = seed, __stage = level }
    local state, hasEnded, game = math.getRandomState(), pcall(measure.trial, greedy, options)
    math.setRandomState(state)
    return hasEnded and game or nil, not hasEnded and tostring(game) or nil
  end

  math.randomseed(number)
  local level = expect.table(makeLevel(number, try), makeLevel, 'a level')
  local problem = registry.levels:problemWith(level)
    or not storage.canKeep(level) and 'it must be plain data, with no functions'
    or level.seed
      and (type(level.seed) ~= 'number' or level.seed % 1 ~= 0)
      and '`seed` must be a whole number'
  if problem then
    blame(makeLevel, 'made a bad level: ' .. problem)
  end
  level.name = made.nameOf(mode, number)
  return level
end

return making
