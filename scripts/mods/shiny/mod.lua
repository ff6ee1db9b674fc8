-- Now and then a new gem is shiny. Match it, and it clears its row.

local Board = require 'board'
local areas = require 'engine.areas'
local blasts = require 'view.blasts'
local registry = require 'registry'

local ONE_IN = 25

registry.varieties:register('shiny', {
  title = tr('Shiny gem'),
  help = tr('It turns up by luck. Match it to clear its row.'),
  symbols = 's',
  image = 'shiny.svg',
  sound = 'line',
  blast = function(board, tile)
    return areas.rows(board, tile, 0)
  end,
})

-- Its blast looks like a row gem's.
blasts.byName.shiny = blasts.byName.row

local makeTile = Board.makeTile

---Both the deal and the refill get their gems here.
---@param x integer
---@param y integer
---@return Tile
function Board:makeTile(x, y)
  local tile = makeTile(self, x, y)
  if math.random(ONE_IN) == 1 then
    tile.variety = 'shiny'
  end
  return tile
end
