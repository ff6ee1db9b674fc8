-- The figures beside the board wait for what is seen to earn them. Points count as their gems pop, and a
-- piece of a goal flies to its card first.

local cues = require 'view.cues'
local curves = require 'view.curves'
local icons = require 'view.icons'
local images = require 'view.images'
local layout = require 'view.layout'
local levelGoals = require 'engine.levels.goals'
local sounds = require 'view.sounds'
local theme = require 'view.theme'

local heldFigures = {}

local FLIGHT_SECONDS, BETWEEN_FLIGHTS, GLINT_SECONDS, MOST_FLIGHTS = 0.6, 0.035, 0.3, 48
local ICON_SIZE = 46

---@class Counter
---@field x? number Where its card has its picture.
---@field y? number
---@field shown? number What it last showed.
---@field owed { amount: number, due: number }[]

---@class PieceInFlight
---@field counter Counter
---@field image string
---@field x number
---@field y number
---@field size number
---@field start number

---By game, and then by goal, or under 'score' or 'limit'.
---@type table<PlayState, table<any, Counter>>
local all = setmetatable({}, { __mode = 'k' })

---@type PieceInFlight[]
local flying = {}

---@param play PlayState
---@param key any
---@return Counter
function heldFigures.of(play, key)
  all[play] = all[play] or {}
  all[play][key] = all[play][key] or { owed = {} }
  return all[play][key]
end

---Some of what a figure has gained is not shown for a while.
---@param counter Counter
---@param amount number
---@param seconds number
function heldFigures.holdBack(counter, amount, seconds)
  if seconds > 0 and #counter.owed < cues.MOST then
    table.insert(counter.owed, { amount = amount, due = cues.now() + seconds })
  end
end

---@param counter Counter
---@return number
function heldFigures.heldBack(counter)
  local sum, owed = 0, {}
  for _, debt in ipairs(counter.owed) do
    if debt.due > cues.now() then
      sum, owed[#owed + 1] = sum + debt.amount, debt
    end
  end
  counter.owed = owed
  return sum
end

---What a goal's card shows.
---@param counter Counter
---@param done number
---@return number
function heldFigures.show(counter, done)
  -- A wave may bring more than the goal still wanted, and the figure must not step back for those.
  counter.shown = math.max(done - heldFigures.heldBack(counter), math.min(counter.shown or 0, done))
  return counter.shown
end

---Sends the pieces of a wave that count for a goal to its card.
---@param play PlayState
---@param level Level
---@param goal LevelGoal
---@param tiles Tile[]
---@param hits table<Tile, number> When each is seen to go.
function heldFigures.gather(play, level, goal, tiles, hits)
  local counter, shown = heldFigures.of(play, goal), levelGoals.show(goal, level)
  local wanted = shown.total - (counter.shown or 0) - heldFigures.heldBack(counter)
  local _, _, size = layout.placeBoard(play.board)
  for index = 1, math.min(#tiles, wanted) do
    local tile = tiles[index]
    local delay = (hits[tile] or 0) + math.min(index, 8) * BETWEEN_FLIGHTS
    local x, y = layout.cellCenter(play.board, tile.gridX, tile.gridY)
    heldFigures.holdBack(counter, 1, delay + FLIGHT_SECONDS)
    if #flying < MOST_FLIGHTS and counter.x then
      local start = cues.now() + delay
      flying[#flying + 1] =
        { counter = counter, image = shown.image, x = x, y = y, size = size * 0.8, start = start }
      sounds.playAfter(delay + FLIGHT_SECONDS, 'collect')
    end
  end
end

---@param piece PieceInFlight
---@param age number
local function drawPiece(piece, age)
  local toX, toY = assert(piece.counter.x), assert(piece.counter.y)
  if age > FLIGHT_SECONDS then
    local progress = (age - FLIGHT_SECONDS) / GLINT_SECONDS
    graphics.setColor(theme.goldShine, 1 - progress)
    images.draw(images.RING, toX, toY, ICON_SIZE * (1 + curves.slowing(progress)))
    return
  end
  -- It lifts off before it speeds away.
  local progress = age / FLIGHT_SECONDS
  local share, lift = progress ^ 2.4, 70 * math.sin(math.pi * progress ^ 0.7)
  local x, y = piece.x + (toX - piece.x) * share, piece.y + (toY - piece.y) * share - lift
  local size = piece.size + (ICON_SIZE - piece.size) * share
  images.shine(x, y, size * 2, theme.goldShine, 0.7)
  icons.draw(piece.image, x, y, size)
end

function heldFigures.drawFlights()
  local kept = {}
  for _, piece in ipairs(flying) do
    local age = cues.now() - piece.start
    if age < FLIGHT_SECONDS + GLINT_SECONDS then
      kept[#kept + 1] = piece
      if age >= 0 then
        drawPiece(piece, age)
      end
    end
  end
  flying = kept
end

return heldFigures
