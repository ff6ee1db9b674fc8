-- What the player does on the board while a move is in progress. No rule can judge it yet, so it is kept
-- as cells and the gems that were seen in them.

local Tile = require 'tile'
local sounds = require 'view.sounds'

local queue = {}

---A cell, and its gem as it was when the player pointed at it.
---@class Sighting
---@field x integer
---@field y integer
---@field tile? Tile
---@field color? integer
---@field variety? string
---@field isStill boolean The gem has landed.

---One cell is a selection or a tap, and more are a whole move.
---@class Intent
---@field isClick? boolean
---@field isPicked? boolean It is two clicks, or Enter twice.
---@field [integer] Sighting

---Kept out of checkpoints, so that a rewind makes no move.
---@type table<PlayState, Intent?>
local intents = setmetatable({}, { __mode = 'k' })

---The gem is the one that is drawn there or, in a gap, the one that is on its way.
---@param board Board
---@param x integer
---@param y integer
---@return Sighting
function queue.sight(board, x, y)
  local seen, nearest = board:tileAt(x, y), 0.5
  for _, tile in ipairs(board:tilesIn()) do
    local off = math.abs(tile.x / Tile.SIZE + 1 - x) + math.abs(tile.y / Tile.SIZE + 1 - y)
    if off < nearest then
      seen, nearest = tile, off
    end
  end
  return {
    x = x,
    y = y,
    tile = seen,
    color = seen and seen.color,
    variety = seen and seen.variety,
    isStill = nearest < 0.1,
  }
end

---The gems of some sightings, if each is still as it was seen, and in that cell.
---@param board Board
---@param sightings Sighting[]
---@return Tile[]?
function queue.tilesOf(board, sightings)
  local tiles = {}
  for index, seen in ipairs(sightings) do
    local tile = board:tileAt(seen.x, seen.y)
    if
      not tile
      or tile ~= seen.tile
      or tile.color ~= seen.color
      or tile.variety ~= seen.variety
    then
      return nil
    end
    tiles[index] = tile
  end
  return tiles
end

---@param play PlayState
---@return Intent?
function queue.of(play)
  return intents[play]
end

---Takes the place of what was queued before.
---@param play PlayState
---@param intent? Intent
function queue.set(play, intent)
  intents[play] = intent
  if intent then
    sounds.play('select')
  end
end

---A click or Enter on a cell. It is the second half of a move, if the gesture joins it to the first.
---@param play PlayState
---@param gesture? GestureHandler
---@param seen Sighting
---@param isClick? boolean
function queue.pick(play, gesture, seen, isClick)
  local intent = intents[play] or {}
  local first = not intent[2] and intent[1] or nil
  local pair = first and queue.tilesOf(play.board, { first, seen })
  if pair and gesture and pair[1] == pair[2] then
    queue.set(play, nil)
  elseif pair and gesture and gesture.joins and gesture.joins(play.board, pair[1], pair[2]) then
    queue.set(play, { first, seen, isPicked = true })
  else
    queue.set(
      play,
      seen.tile and not (gesture and seen.tile:isFixed()) and { seen, isClick = isClick } or nil
    )
  end
end

---Adds a cell to those that a drag has been through. Going back takes the last one off.
---@param trail Sighting[]
---@param board Board
---@param x integer
---@param y integer
function queue.extend(trail, board, x, y)
  for index, seen in ipairs(trail) do
    if seen.x == x and seen.y == y then
      trail[#trail] = index ~= #trail - 1 and trail[#trail] or nil
      return
    end
  end
  trail[#trail + 1] = queue.sight(board, x, y)
end

return queue
