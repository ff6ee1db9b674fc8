-- What the screens, saves and bots ask of a game's mode, with the answers checked.

local blame = require 'engine.checks.blame'
local expect = require 'engine.checks.expect'
local moves = require 'engine.search.moves'
local registry = require 'registry'
local wording = require 'engine.wording'

local modes = {}

local PLAY_SUMMARY =
  { label = 'string', title = 'string', intro = 'string', level = 'table', movesLeft = 'number' }
local RESULT_SUMMARY = { heading = 'string', detail = 'string', image = 'string', cheer = 'string' }
local GAUGE = { label = 'string', share = 'number', moveLimit = 'number' }

---@param play PlayState
---@return PlaySummary
function modes.describePlay(play)
  local describe, wanted = assert(play.mode.describePlay), "a table, such as { title = 'Round 2' }"
  return expect.fields(describe(play), describe, wanted, PLAY_SUMMARY)
end

---@param play PlayState
---@return ResultSummary
function modes.describeResult(play)
  local describe, wanted = assert(play.mode.describeResult), "a table, such as { heading = 'Won!' }"
  return expect.fields(describe(play), describe, wanted, RESULT_SUMMARY)
end

---@param play PlayState
---@return string
function modes.shape(play)
  local shape = play.mode.shape(play)
  return shape and expect.text(shape, play.mode.shape)
end

---@param play PlayState
---@return Gauge[]
function modes.gauges(play)
  local source = assert(play.mode.gauges)
  local wanted = "a list of gauges, such as { { label = 'Lives', value = 3 } }"
  local gauges = expect.table(source(play), source, wanted)
  for _, gauge in ipairs(gauges) do
    local label, value = expect.fields(gauge, source, wanted, GAUGE).label, gauge.value
    if not label or type(value) ~= 'string' and type(value) ~= 'number' then
      local found = ('the label %s and the value %s'):format(
        wording.value(label),
        wording.value(value)
      )
      blame(source, ('must return %s, but one has %s'):format(wanted, found))
    end
  end
  if rawget(gauges, 'label') then
    blame(source, ('must return %s, but gave one gauge, in no list'):format(wanted))
  end
  return gauges
end

---@param action Action One that a mode offers.
---@return string?
local function problemWithAction(action)
  if action.gesture and not registry.gestures.entries[action.gesture] then
    return registry.gestures:unknown(tostring(action.gesture))
  end
  for field in ('moves allows plan area joins describe'):gmatch('%a+') do
    if type(action[field]) ~= 'function' and (action[field] ~= nil or field == 'moves') then
      return ('`%s` must be a function, not %s'):format(field, wording.value(action[field]))
    end
  end
end

---Says what is wrong with the actions that modes offer. It waits until all mods have loaded, since a
---mode may come before its actions.
---@return string?
function modes.problem()
  for _, mode in ipairs(registry.modes.list) do
    local class = mode.boardClass
    if class and not (type(class) == 'table' and class.tilesIn and class.__index == class) then
      return ("mode '%s': `boardClass` must be made as Class { __includes = Board }"):format(
        mode.name
      )
    end
    if class and rawget(class, 'init') and not class(3, 3).cells then
      return ("mode '%s': the `init` of its `boardClass` must call Board.init(self, ...)"):format(
        mode.name
      )
    end
    for _, name in ipairs(moves.namesIn(mode)) do
      local action = registry.actions.entries[name]
      local problem = action and moves.isOffered(action) and problemWithAction(action)
      if not action then
        return ("mode '%s': %s"):format(mode.name, registry.actions:unknown(name))
      elseif problem then
        local place = live.__placeOf(action.perform)
        return ("%saction '%s': %s"):format(place and place .. ': ' or '', name, problem)
      end
    end
  end
end

return modes
