-- Registers all that the game ships with. Each file uses the calls that a mod would use.

require 'content.actions'
require 'content.specials'
require 'content.combos'
require 'content.blockers'
require 'content.goals'
require 'content.modes.defaults'
require 'content.modes.levels'
require 'content.modes.timed'
require 'content.modes.zen'
require 'levels'
