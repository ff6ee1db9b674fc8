local registry = require 'registry'

registry.modes:register('zen', {
  title = 'Zen',
  help = 'No clock and no end.',
})
