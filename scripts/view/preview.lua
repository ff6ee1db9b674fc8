-- Where tiles are drawn while a gesture moves them in pixels alone.

local places = require 'engine.places'
local seating = require 'engine.seating'

local preview = {}

---Where each tile was previewed in the last frame, in board units.
---@type table<Tile, { x: number, y: number }>
local before = {}

---Call it once in each frame. A tile whose place has changed glides there, unless it is held.
---@param board Board
---@param shown Preview
---@return table<Tile, { x: number, y: number }> positions
function preview.positions(board, shown)
  local now = {}
  for tile, spot in pairs(not shown.wrapsBy and shown.places or {}) do
    local x, y = places.at(board, spot.x, spot.y)
    local last = before[tile] or tile
    now[tile], before[tile] = { x = x, y = y }, nil
    if tile ~= shown.lifted then
      seating.addLag(tile, last.x - x, last.y - y)
    end
  end
  for tile, last in pairs(before) do
    seating.addLag(tile, last.x - tile.x, last.y - tile.y)
  end
  before = now
  return now
end

return preview
