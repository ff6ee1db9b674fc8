-- Registers the game's gestures, with the call that a mod would use.

local registry = require 'registry'

require 'screens.play.gestures.swap'
require 'screens.play.gestures.tap'
require 'screens.play.gestures.path'
require 'screens.play.gestures.slide'

registry.gestures:register('choice', { dialog = 'choice' })
