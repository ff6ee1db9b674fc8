-- Keeps tiles on their cells, wherever `Board:cellPosition` puts those. Private.

local Tile = require 'tile'
local isUnedited = require 'engine.checks.isunedited'
local places = require 'engine.places'
local tables = require 'engine.tables'

local seating = {}

-- A tween ends where its cell was when it began, so up to so many frames of the past are kept.
local MOST_FRAMES = 1000

-- A glide covers about two thirds of what is left of its way in the first, and is over after the second.
local GLIDE_SECONDS, GLIDE_END = 0.04, 0.3

---Where each board's cells have been since all of its tiles were last still on them.
---@type table<Board, number[][]>
local past = setmetatable({}, { __mode = 'k' })

---How far each gliding picture was from its tile, and when.
---@type table<Tile, { x: number, y: number, time: number }?>
local lags = setmetatable({}, { __mode = 'k' })

---@param tile Tile
---@param index integer Of its cell in each of the frames.
---@param frames number[][]
---@return boolean
local function wasOnItsCell(tile, index, frames)
  for _, points in ipairs(frames) do
    if tile.x == points[index] and tile.y == points[index + 1] then
      return true
    end
  end
  -- A new tile knows no board, so it starts on the square grid.
  return tile.x == (tile.gridX - 1) * Tile.SIZE and tile.y == (tile.gridY - 1) * Tile.SIZE
end

---Moves each tile that rests on a cell along with that. Those on their way are left to their tweens.
---@param board Board
function seating.follow(board)
  if isUnedited(board.cellPosition) then
    return
  end
  local now, frames, areAllSeated = places.all(board), past[board] or {}, true
  if not tables.same(now, frames[1]) then
    table.insert(frames, 1, now)
    frames[MOST_FRAMES] = nil
  end
  for _, tile in ipairs(board:tilesIn()) do
    local index = 2 * ((tile.gridY - 1) * board.columns + tile.gridX) - 1
    if now[index] and wasOnItsCell(tile, index, frames) then
      tile.x, tile.y = now[index], now[index + 1]
    else
      areAllSeated = false
    end
  end
  past[board] = areAllSeated and Timer.__isIdle() and { now } or frames
end

---Puts tiles on their cells at once.
---@param board Board
---@param tiles? Tile[] The default is all.
function seating.seat(board, tiles)
  for _, tile in ipairs(tiles or board:tilesIn()) do
    tile.x, tile.y = board:cellPosition(tile.gridX, tile.gridY)
  end
  seating.follow(board)
end

---How far a tile's picture is behind.
---@param tile Tile
---@return number x
---@return number y
function seating.lagOf(tile)
  local lag = lags[tile]
  if not lag then
    return 0, 0
  end
  local age = Timer.__now() - lag.time
  if age < 0 or age > GLIDE_END then
    lags[tile] = nil
    return 0, 0
  end
  local share = math.exp(-age / GLIDE_SECONDS)
  return lag.x * share, lag.y * share
end

---Leaves a tile's picture so much further behind, to glide after it.
---@param tile Tile
---@param x number
---@param y number
function seating.addLag(tile, x, y)
  if graphics.isActive() and (x ~= 0 or y ~= 0) then
    local lagX, lagY = seating.lagOf(tile)
    lags[tile] = { x = lagX + x, y = lagY + y, time = Timer.__now() }
  end
end

return seating
