local registry = require 'registry'

registry.actions:register('swap', {
  perform = function(play, a, b)
    play:swap(a, b)
  end,
})
