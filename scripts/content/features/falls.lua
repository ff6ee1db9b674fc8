local registry = require 'registry'
local sides = require 'engine.sides'

registry.features:register('falls', {
  title = tr.context('flow of water', 'Current'),
  noun = tr.context('flow of water', 'current'),
  help = tr('Gems fall the way that its arrows point.'),
  example = 'right',
  choices = function()
    return { 'right', 'down', 'left', 'up' }
  end,

  problem = function(value)
    return sides.problemWith('falls', value)
  end,

  falls = function(value)
    return value
  end,
})
