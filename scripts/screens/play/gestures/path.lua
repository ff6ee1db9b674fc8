-- The gesture 'path': drag through tiles, or pick the first, walk on, and pick the last again.

local moves = require 'engine.search.moves'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'

---@type Gesture
local path = {
  help = function()
    return input.isGamepadInUse()
        and tr('Press %1$s, walk to each gem, and press %1$s.', prompts.of('confirm'))
      or tr('Drag, or press %1$s, walk to each gem, and press %1$s.', prompts.of('confirm'))
  end,
  gives = { least = 1, most = math.huge, words = 'its tiles one by one, such as { a, b, c }' },
  showsWay = true,
}

-- A drag takes a tile only this near its middle, in cells, so that it can pass between two to a
-- third that lies diagonally.
local REACH = 0.42

---@param hand Hand
---@param last Tile
---@param tile Tile
---@return boolean
local function joins(hand, last, tile)
  if hand.action.joins then
    return hand.action.joins(hand.board, last, tile)
  end
  for _, move in ipairs(moves.of(hand.play, hand.action)) do
    for index = 2, #move do
      if
        move[index - 1] == last and move[index] == tile
        or move[index - 1] == tile and move[index] == last
      then
        return true
      end
    end
  end
  return false
end

---Adds a tile to the path, or steps back onto it.
---@param hand Hand
---@param tile? Tile
---@return boolean hasChanged
local function reach(hand, tile)
  local tiles = hand.path
  if not tiles or not tile then
    return false
  end
  for index, taken in ipairs(tiles) do
    if taken == tile then
      return index == #tiles - 1 and table.remove(tiles) ~= nil
    end
  end
  if not joins(hand, tiles[#tiles], tile) then
    return false
  end
  tiles[#tiles + 1] = tile
  sounds.play('select')
  return true
end

---Makes the move, in whichever direction the action allows.
---@param hand Hand
---@return boolean wasMade
local function finish(hand)
  local reversed = {}
  for index, tile in ipairs(hand.path) do
    reversed[#hand.path + 1 - index] = tile
  end
  local tiles = hand:allows(unpack(hand.path)) and hand.path or reversed
  return hand:allows(unpack(tiles)) and hand:submit(unpack(tiles))
end

function path.pick(hand, cell)
  local tiles, tile = hand.path, hand:tileAt(cell)
  if tiles and tile == tiles[#tiles] then
    if finish(hand) or #tiles == 1 then
      return false
    end
    -- It may only be too short, so it stays.
    sounds.play('error')
  elseif tile and not reach(hand, tile) then
    hand.path = { tile }
    sounds.play('select')
  end
  return hand.path ~= nil
end

function path.press(hand, cell)
  if not hand.path or hand:tileAt(cell) ~= hand.path[#hand.path] then
    hand:pick(cell)
  end
end

function path.drag(hand, cell)
  if (hand.x - cell.x) ^ 2 + (hand.y - cell.y) ^ 2 <= REACH ^ 2 then
    reach(hand, hand:tileAt(cell))
  end
end

function path.release(hand)
  if hand.path and hand.path[2] and not finish(hand) then
    hand:refuse()
  end
end

function path.preview(hand)
  return { path = hand.path }
end

registry.gestures:register('path', path)
