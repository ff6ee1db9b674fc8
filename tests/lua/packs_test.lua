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

testing.case(
  "a pack's levels count from 1 on the map, the board, the result and the title",
  function()
    local player, number = testing.player(), registry.levels:numberOf('creeping-gloom')
    player.game:showMap('levels', number)
    player:sees('Gloom\n')
    assert(not player:read():find(number))
    player:press('return')
    testing.equal(player:play().level, number)
    player:sees('LEVEL 1\n')
    player:makeMove()
    player:restart()
    player:sees('Level 1, ')
    player.game:offer('levels', number)
    player:find('Start level 1')
    player.game:continue()
    player:play():finish('won')
    player:wait(10)
    player:sees('Level 1 complete!')
  end
)
