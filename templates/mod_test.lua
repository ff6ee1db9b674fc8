-- `moonmatch check` runs every file of the mod whose name ends in _test.lua.

local testing = require 'tools.testing'

testing.case('a red gem scores twice what a blue one does', function()
  local play = testing.play {
    'RBG',
    'GYO',
    'OPY',
  }
  local red, blue = assert(play.board:tileAt(1, 1)), assert(play.board:tileAt(2, 1))
  testing.equal(play:pointsFor(red), 2 * play:pointsFor(blue))
end)
