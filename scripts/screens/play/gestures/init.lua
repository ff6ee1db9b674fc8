-- What the screens and `check` know of each gesture. One that drags has its handler in this folder.

local gestures = {}

---@class GestureEntry
---@field hand? 'drag'|'tap' It is made on the board at once, unless an earlier action has that hand.
---@field handler? GestureHandler
---@field isAWay? boolean A hint for it leads from its first tile to its last.
---@field howTo? string For the how-to-play screen.
---@field gives? { least: integer, most: number, hasData: boolean?, words: string } So many tiles, and whether anything else.

---@type table<string, GestureEntry>
local ENTRIES = {
  swap = {
    hand = 'drag',
    handler = require 'screens.play.gestures.pair',
    howTo = 'Drag a gem onto another, or press Enter on each.',
    gives = { least = 2, most = 2, words = 'two tiles' },
  },
  slide = {
    hand = 'drag',
    handler = require 'screens.play.gestures.slide',
    isAWay = true,
    howTo = 'Drag the line. Or Enter, arrows, Enter.',
    gives = { least = 2, most = 2, words = 'two tiles' },
  },
  path = {
    hand = 'drag',
    handler = require 'screens.play.gestures.path',
    isAWay = true,
    howTo = 'Drag, or press Enter, walk to each gem, and press Enter.',
    gives = { least = 1, most = math.huge, words = 'its tiles one by one, such as { a, b, c }' },
  },
  tap = {
    hand = 'tap',
    howTo = 'Click, or press Enter.',
    gives = { least = 1, most = 1, hasData = true, words = 'one tile, such as { tile }' },
  },
  button = {
    howTo = 'Click its button, or press its number.',
    gives = { least = 0, most = 1, hasData = true, words = 'plain data, and at most one tile' },
  },
}

---It is empty for a 'choice', which is made in a dialog, and for what only a script makes.
---@param action Action
---@return GestureEntry
function gestures.of(action)
  return ENTRIES[action.gesture] or {}
end

return gestures
