-- A goal names a gem by the game's own picture of it, which a skin may have changed on the board.

local Tile = require 'tile'
local images = require 'view.images'
local registry = require 'registry'
local tiles = require 'view.tiles'

local icons = {}

---@type table<string, integer>
local colorOf = {}
for color, name in ipairs(Tile.COLOR_NAMES) do
  colorOf['assets/images/gems/' .. name .. '.svg'] = color
end

---Like `images.icon`, but a gem is the one of `tiles.gemImages`, and a special's mark is on a gem.
---@param path string
---@param x number
---@param y number
---@param width number
function icons.draw(path, x, y, width)
  local color = colorOf[path]
  for _, variety in ipairs(registry.varieties.list) do
    if variety.image == path and variety.blast and not variety.colorless then
      images.icon(tiles.gemImages[1], x, y, width * 0.92)
    end
  end
  images.icon(color and tiles.gemImages[(color - 1) % #tiles.gemImages + 1] or path, x, y, width)
end

return icons
