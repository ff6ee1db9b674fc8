-- A way out for moonstones, wherever it is on the board.

local features = require 'engine.features'
local isPermanent = require 'engine.ispermanent'
local registry = require 'registry'
local wording = require 'engine.wording'

registry.features:register('exit', {
  title = tr.context('cell', 'Exit'),
  noun = tr.context('cell', 'exit'),
  help = tr('A moonstone that reaches it leaves the board. Gems fall on.'),
  example = true,
  sound = 'exit',

  problem = function(value)
    return value ~= true and 'exit must be true or false, not ' .. wording.value(value) or nil
  end,

  doubt = function(board, places)
    for _, place in ipairs(places) do
      local tile = board:tileAt(place.x, place.y)
      if tile and isPermanent(tile:kind()) then
        local noun = wording.nounOf(tile:kind())
        -- Translators: %s is a piece, such as 'stone'.
        return tr('nothing can leave by this exit while the %s is on it', noun), place
      end
    end
  end,

  letsOut = function()
    return true
  end,

  afterWave = function(board, _, clearing)
    for _, tile in ipairs(clearing.removed) do
      if tile:kind().leaves and features.at(board, tile.gridX, tile.gridY, 'exit') then
        features.note(board, 'exit', { x = tile.gridX, y = tile.gridY, value = true })
      end
    end
  end,
})
