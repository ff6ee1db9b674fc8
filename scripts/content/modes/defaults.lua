-- What a mode does where its entry says nothing: an endless game on the board of rules.lua.

local Catalog = require 'engine.catalog'
local dealer = require 'engine.dealer'
local levels = require 'engine.levels'
local moves = require 'engine.search.moves'
local registry = require 'registry'
local rules = require 'rules'
local stage = require 'content.modes.stage'

local function nothing() end

---Any mode may put a level in `play.stage`, and it is then shown as one.
---@param describe fun(play: PlayState): table
---@return fun(play: PlayState): table
local function ifOnALevel(describe)
  return function(play)
    return type(play.stage) == 'table' and describe(play) or {}
  end
end

registry.modes.defaults = {
  describePlay = ifOnALevel(stage.describePlay),
  describeResult = ifOnALevel(stage.describeResult),
  start = nothing,
  update = nothing,
  wave = nothing,
  atRest = nothing,
  deal = function()
    return dealer.deal()
  end,
  shape = function()
    return ('%sx%s, %s colours'):format(rules.columns, rules.rows, rules.colors)
  end,
  -- A level starts over on its new board. Other games keep their score and clock.
  ---@param play PlayState
  redeal = function(play)
    if levels.areNumbered(play.mode) or play.mode.pickLevel then
      play.mode.start(play)
    end
  end,
  ---@param play PlayState
  gauges = function(play)
    return { { label = tr('Moves made'), value = play.movesMade } }
  end,
}

---@param mode Mode
function registry.modes.prepare(mode)
  local base = type(mode.basedOn) == 'string' and registry.modes.entries[mode.basedOn]
  if mode.basedOn and not base then
    error(("mode '%s': %s"):format(mode.name, registry.modes:unknown(mode.basedOn)), 3)
  end
  if getmetatable(mode.levels) == Catalog and mode.levels ~= registry.levels then
    mode.hasLevels = true
    mode.levels.__recordPrefix = mode.levels.__recordPrefix or mode.name .. '/'
  end
  if mode.hasClock == nil and mode.update then
    mode.hasClock = mode.update ~= nothing
  end
  if base and (mode.pickLevel or mode.makeLevel) then
    mode.hasLevels, mode.levels = false, false
  end
  -- Boosters would change what a mode's stars mean, so each mode must ask for them itself.
  mode.hasBoosters = mode.hasBoosters or false
  -- Each mode has a list of its own, so that adding to one leaves the others alone.
  mode.actions = mode.actions or { unpack(moves.namesIn(base or mode)) }
  Catalog.fillIn(mode, base or {})
end
