-- The gestures 'tap' and 'button': one click on a tile, which for a button follows a click on that.

local moves = require 'engine.search.moves'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local tables = require 'engine.tables'
local toolbox = require 'screens.play.toolbox'

---A listed move, with the tile of this cell in place of its own.
---@param hand Hand
---@param cell Spot
---@param words? any[] All that the move has beside its tile.
---@return Move?
local function listedAt(hand, cell, words)
  local tile = hand:tileAt(cell)
  for _, move in ipairs(tile and moves.of(hand.play, hand.action) or {}) do
    local listed = moves.tilesOf(move)[1]
    local mayFit = listed == tile or listed and hand.action.allows
    if mayFit and (not words or tables.same(toolbox.wordsOf(move), words)) then
      for index, argument in ipairs(move) do
        move[index] = argument == listed and tile or argument
      end
      return move
    end
  end
end

registry.gestures:register('tap', {
  help = function()
    return input.isGamepadInUse() and tr('Press %s on it.', prompts.of('confirm'))
      or tr('Click, or press %s.', prompts.of('confirm'))
  end,
  gives = { least = 1, most = 1, hasData = true, words = 'one tile, such as { tile }' },
  moveAt = function(hand, cell)
    local tile = hand:tileAt(cell)
    return tile and hand.action.allows and { tile } or listedAt(hand, cell)
  end,
})

registry.gestures:register('button', {
  help = function()
    return input.isGamepadInUse()
        and tr(
          'Go to its button with %s, and press %s.',
          prompts.of('nextButton'),
          prompts.of('confirm')
        )
      or tr('Click its button, or press the key that it shows.')
  end,
  gives = { least = 0, most = 1, hasData = true, words = 'plain data, and at most one tile' },
  hasButtons = true,
  moveAt = function(hand, cell)
    return listedAt(hand, cell, hand.words)
  end,
})
