-- Every screen but the board's own. screens/later.lua loads them. Private.

require 'editor.screens.list'
require 'screens.badges'
require 'screens.calendar'
require 'screens.chapterend'
require 'screens.choice'
require 'screens.ending'
require 'screens.games'
require 'screens.help'
require 'screens.install'
require 'screens.making'
require 'screens.map'
require 'screens.modoptions'
require 'screens.mods'
require 'screens.pause'
require 'screens.remapping'
require 'screens.result'
require 'screens.saved'
require 'screens.scores'
require 'screens.settings'
require 'screens.step'
require 'screens.title'
require 'screens.usebooster'

-- A reload knows a class by the way to it from a module, and some screens have no other.
return { screens = require('registry').screens.entries }
