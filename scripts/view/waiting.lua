-- Shown in the place of a level that is being made.

local Tile = require 'tile'
local text = require 'view.text'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local waiting = {}

local GEMS, SIZE = 5, 44

---@param box Box
---@param seconds number
function waiting.draw(box, seconds)
  local x, y = box.x + box.width / 2, box.y + box.height / 2
  tiles.pixel = Tile.SIZE / SIZE
  for color = 1, GEMS do
    local hop = math.max(0, math.sin(seconds * 6 - color * 0.7)) * 16
    tiles.drawAt(x + (color - 3) * (SIZE + 6), y - 12 - hop, SIZE, tiles.drawGem, Tile(1, 1, color))
  end
  -- Translators: A level that is being made.
  text.line(
    tr('A bot is trying it out'),
    box.x,
    y + 42,
    box.width,
    { size = 21, color = theme.quiet }
  )
end

return waiting
