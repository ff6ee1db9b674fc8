-- What a mode does where its entry says nothing: an endless game on the board of rules.lua.

local dealer = require 'engine.dealer'
local registry = require 'registry'
local rules = require 'rules'

local function nothing() end

registry.modes.defaults = {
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
  ---@param play PlayState
  gauges = function(play)
    return { { label = 'Moves made', value = play.movesMade } }
  end,
}
