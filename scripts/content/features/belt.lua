-- Belt cells that point at each other make a run. What leaves the end of a run comes in at its start.

local bigTiles = require 'engine.bigtiles'
local features = require 'engine.features'
local registry = require 'registry'
local routes = require 'engine.routes'
local rules = require 'rules'
local sides = require 'engine.sides'

-- As a multiple of `rules.fallTime`.
local SLOWNESS = 1.8

---The runs of a board, each from its start to its end. A ring is a run too.
---@param board Board
---@param places Place[]
---@return Place[][] runs
---@return table<Place, Place> nextOf
local function runsOf(board, places)
  local at, nextOf, isFed = {}, {}, {}
  for _, place in ipairs(places) do
    at[place.x .. ',' .. place.y] = not board.cells[place.y][place.x].hole and place or nil
  end
  -- Where two belts meet, the one that goes straight on has the way, and the other ends.
  for _, isStraight in ipairs { true, false } do
    for _, place in ipairs(places) do
      local side = sides.named[place.value]
      local ahead = at[place.x + side.x .. ',' .. place.y + side.y]
      local isFree = ahead
        and at[place.x .. ',' .. place.y]
        and not isFed[ahead]
        and sides.named[ahead.value] ~= sides.opposite(side)
      if isFree and isStraight == (sides.named[ahead.value] == side) then
        nextOf[place] = not features.isWalled(board, place.x, place.y, side) and ahead or nil
        isFed[ahead] = nextOf[place] ~= nil
      end
    end
  end

  local runs, isTaken = {}, {}
  for _, isRing in ipairs { false, true } do
    for _, start in ipairs(places) do
      local run, place = {}, (isRing or not isFed[start]) and start or nil
      while place and not isTaken[place] do
        run[#run + 1], isTaken[place], place = place, true, nextOf[place]
      end
      runs[#runs + 1] = run[1] and run or nil
    end
  end
  return runs, nextOf
end

---Why a run can never move, if it can't.
---@param board Board
---@param run Place[]
---@return string?
local function whyStill(board, run)
  local first, last = run[1], run[#run]
  local side = sides.named[last.value]
  local isRing = last.x + side.x == first.x and last.y + side.y == first.y
  if #run == 1 then
    return tr('this belt carries nothing, since it neither points at another nor follows one')
  elseif isRing and features.isWalled(board, last.x, last.y, side) then
    return tr('this belt carries nothing, since a wall cuts its ring')
  end
end

---Moves the tiles of a run on in the data, and notes where their pixels must go.
---@param board Board
---@param run Place[]
---@param nextOf table<Place, Place>
---@param targets table<Tile, table<string, number>>
local function carry(board, run, nextOf, targets)
  local carried = {}
  for index, place in ipairs(run) do
    carried[index] = board.tiles[place.y][place.x]
    if carried[index] and bigTiles.spanOf(carried[index]:kind()) then
      return
    end
  end
  for index, from in ipairs(run) do
    local tile, to = carried[index], run[index % #run + 1]
    board.tiles[to.y][to.x] = tile
    if tile then
      tile.gridX, tile.gridY, targets[tile] = to.x, to.y, {}
      if nextOf[from] then
        routes.go(routes.start(tile, board), from, to)
      else
        routes.jump(
          routes.start(tile, board),
          from,
          sides.named[from.value],
          to,
          sides.named[to.value]
        )
      end
    end
  end
  features.note(board, 'belt', run[1])
end

---@param progress number
---@return number
local function smoothly(progress)
  return progress * progress * (3 - 2 * progress)
end

registry.features:register('belt', {
  -- Translators: A conveyor belt.
  title = tr('Belt'),
  noun = tr('belt'),
  help = tr('It moves its gems one cell after each of your moves.'),
  example = 'right',
  choices = function()
    return { 'right', 'down', 'left', 'up' }
  end,
  sound = 'belt',

  problem = function(value)
    return sides.problemWith('belt', value)
  end,

  doubt = function(board, places)
    for _, run in ipairs((runsOf(board, places))) do
      local reason = whyStill(board, run)
      if reason then
        return reason, run[1]
      end
    end
  end,

  afterMove = function(play, places)
    local targets, runs, nextOf = {}, runsOf(play.board, places)
    for _, run in ipairs(runs) do
      if not whyStill(play.board, run) then
        carry(play.board, run, nextOf, targets)
      end
    end
    return next(targets) and routes.tween(SLOWNESS * rules.fallTime, targets, smoothly) or nil
  end,
})
