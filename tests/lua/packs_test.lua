-- mods: gloom

local hooks = require 'hooks'
local registry = require 'registry'
local testing = require 'tools.testing'

local function levelInFocus(player)
  player.game:showMap('levels')
  return player:focus().level
end

testing.case(
  'the map opens on a pack that was just switched on, until the player goes elsewhere',
  function()
    local player = testing.player()
    testing.equal(levelInFocus(player), 1)
    hooks.showMods(player.game, 'gloom')
    testing.equal(levelInFocus(player), registry.levels:numberOf('creeping-gloom'))
    player.game:begin('levels', 1)
    player:play():finish('won')
    player:frame()
    testing.equal(levelInFocus(player), 2)
  end
)
