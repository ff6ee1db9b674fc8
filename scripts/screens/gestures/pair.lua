-- The gesture 'swap': drag a tile onto its neighbour, or pick one and then the other.

local moves = require 'engine.moves'

---@type GestureHandler
local pair = {}

-- How far the pointer must go to make a drag, in cells.
local DRAG_DISTANCE = 0.45

---@param play PlayState
---@param action Action
---@param from? Tile
---@param to? Tile
---@return Move?
local function swapOf(play, action, from, to)
  local move, reversed = { action = action.name, from, to }, { action = action.name, to, from }
  return from
      and to
      and (moves.allows(play, move) and move or moves.allows(play, reversed) and reversed)
    or nil
end

---Selects a tile, or makes the move of the selected one and this.
---@param controls Controls
---@param play PlayState
---@param action Action
---@param tile Tile The one under the cursor.
function pair.pick(controls, play, action, tile)
  local selected = play.highlightedTile
  local move = selected and selected ~= tile and swapOf(play, action, selected, tile) or nil
  if tile:isFixed() and not move then
    controls:make(play, nil)
  elseif not selected or selected == tile or action.name == 'swap' then
    -- Mods wrap `select`, so it does all that it can.
    play:select()
  else
    controls:make(play, move)
  end
end

function pair.press(controls, play, action, tile)
  -- With a tile selected, this press may be its partner or a fresh drag. The release tells.
  local hasSelection = play.highlightedTile ~= nil
  if not hasSelection then
    pair.pick(controls, play, action, tile)
  end
  return not hasSelection
end

---Of the ways in which a tile may swap, the one nearest to that of a drag.
---@param board Board
---@param from Tile
---@param x number
---@param y number
---@return Tile?
local function partnerToward(board, from, x, y)
  local best, partner = 0, nil
  for stepY = -1, 1 do
    for stepX = -1, 1 do
      local other = board:tileAt(from.gridX + stepX, from.gridY + stepY)
      local isWay = stepX * stepY == 0
        or other and (board:areNeighbours(from, other) or board:canSwap(from, other))
      local along = (x * stepX + y * stepY) / math.max(1, math.sqrt(stepX ^ 2 + stepY ^ 2))
      if isWay and along > best then
        best, partner = along, other
      end
    end
  end
  return partner
end

function pair.drag(controls, play, action, from, x, y)
  if x ^ 2 + y ^ 2 >= DRAG_DISTANCE ^ 2 then
    local to = partnerToward(play.board, from, x, y)
    local move = swapOf(play, action, from, to)
    if move and to then
      play:moveCursorTo(to.gridX - 1, to.gridY - 1)
    end
    controls:make(play, move)
  end
end

return pair
