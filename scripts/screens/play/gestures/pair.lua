-- The gesture 'swap': drag a tile onto its neighbour, or pick one and then the other.

local events = require 'events'
local moves = require 'engine.search.moves'
local rules = require 'rules'

---@type GestureHandler
local pair = {}

-- How far the pointer must go to make a drag, in cells.
local DRAG_DISTANCE = 0.45

---The move of some tiles, in whichever of their two orders the action allows.
---@param play PlayState
---@param action Action
---@param tiles Tile[]
---@return Move?
function pair.eitherWay(play, action, tiles)
  local move, reversed = { action = action.name, unpack(tiles) }, { action = action.name }
  for index, tile in ipairs(tiles) do
    reversed[#tiles + 1 - index] = tile
  end
  return moves.allows(play, move) and move or moves.allows(play, reversed) and reversed or nil
end

---@param play PlayState
---@param action Action
---@param from? Tile
---@param to? Tile
---@return Move?
local function swapOf(play, action, from, to)
  return from and to and pair.eitherWay(play, action, { from, to }) or nil
end

---Selects a tile, or makes the move of the selected one and this.
---@param controls Controls
---@param play PlayState
---@param action Action
---@param tile Tile The one under the cursor.
---@param isClick? boolean
function pair.pick(controls, play, action, tile, isClick)
  local selected = play.highlightedTile
  local move = selected and selected ~= tile and swapOf(play, action, selected, tile) or nil
  local isFar = selected
    and selected ~= tile
    and not move
    and not play.board:areNeighbours(selected, tile)
  if tile:isFixed() and not move then
    controls:make(play, nil)
  elseif isFar and isClick and rules.assists then
    -- A mod's `select` may have a use for the two. If not, the player has changed their mind.
    local isRefused = action.name ~= 'swap'
      or events.__intercept('refuse', function()
        play:select()
      end)
    if isRefused then
      play.highlightedTile = nil
      play:select()
    end
  elseif not selected or selected == tile or action.name == 'swap' then
    -- This goes through `select` wherever it can, so that mods which wrap that see the pick.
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
    pair.push(controls, play, action, from, x, y)
  end
end

function pair.push(controls, play, action, from, x, y)
  local to = partnerToward(play.board, from, x, y)
  local move = swapOf(play, action, from, to)
  if move and to then
    play:moveCursorTo(to.gridX - 1, to.gridY - 1)
  end
  controls:make(play, move)
end

function pair.aim(board, from, x, y)
  local to = x ^ 2 + y ^ 2 >= DRAG_DISTANCE ^ 2 and partnerToward(board, from, x, y)
  return to and { x = to.gridX, y = to.gridY } or nil
end

function pair.joins(board, from, to)
  return board:areNeighbours(from, to) or board:canSwap(from, to)
end

function pair.moveOf(play, action, tiles)
  return swapOf(play, action, tiles[1], tiles[2])
end

return pair
