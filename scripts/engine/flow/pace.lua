-- The pace of a fall. Gems wait for the pop, set off one after another, speed up and land with a hop.
-- Private.

local bounds = require 'engine.checks.bounds'
local isTile = require 'engine.checks.istile'
local motion = require 'engine.motion'
local places = require 'engine.places'
local routes = require 'engine.routes'
local rules = require 'rules'
local unwatched = require 'engine.move.unwatched'

local pace = {}

-- Times are in units of `rules.fallTime`. The longest fall of all is sped up to fit the most.
local POP, FIRST_CELL, HOP, MOST_TIME = 0.5, 0.6, 0.26, 7
local LAG, MOST_LAG, MOST_SCATTER = 0.11, 0.3, 0.1
local CELLS_TO_TOP_SPEED, HOP_CELLS = 4, 0.08

local TIME_TO_TOP_SPEED = FIRST_CELL * math.sqrt(CELLS_TO_TOP_SPEED)
local TOP_SPEED = 2 * CELLS_TO_TOP_SPEED / TIME_TO_TOP_SPEED

---@param cells number
---@return number
local function timeFor(cells)
  if cells < CELLS_TO_TOP_SPEED then
    return FIRST_CELL * math.sqrt(cells)
  end
  return TIME_TO_TOP_SPEED + (cells - CELLS_TO_TOP_SPEED) / TOP_SPEED
end

---@param time number
---@return number
local function cellsIn(time)
  if time < TIME_TO_TOP_SPEED then
    return (math.max(0, time) / FIRST_CELL) ^ 2
  end
  return CELLS_TO_TOP_SPEED + (time - TIME_TO_TOP_SPEED) * TOP_SPEED
end

---The tile that lands just behind each of those that move.
---@param followed table<Tile, Route>
---@return table<Tile, Tile>
local function followersIn(followed)
  local landing, behind = {}, {}
  for tile in pairs(followed) do
    landing[tile.gridX .. ' ' .. tile.gridY] = tile
  end
  for tile, route in pairs(followed) do
    local leg = route.legs[#route.legs]
    local from = leg.from or leg.to
    local cells = leg.into and 1 or leg.finish - leg.start
    for back = 1, math.min(cells, bounds.ranges.side.most) do
      local x = leg.to.x + (from.x - leg.to.x) / cells * back
      local y = leg.to.y + (from.y - leg.to.y) / cells * back
      local other = landing[x .. ' ' .. y]
      if other and other ~= tile then
        behind[tile] = other
        break
      end
    end
  end
  return behind
end

---Where streams turn, slide or meet, tiles take turns at a cell, and a late one would be run into.
---@param followed table<Tile, Route>
---@return boolean
local function isOneWay(followed)
  local ways, comesFrom = {}, {}
  for _, route in pairs(followed) do
    for _, leg in ipairs(route.legs) do
      if not leg.into then
        ways[math.atan2(leg.to.y - leg.from.y, leg.to.x - leg.from.x)] = true
      elseif leg.from then
        local exit, entrance = leg.to.x .. ' ' .. leg.to.y, leg.from.x .. ' ' .. leg.from.y
        ways.merging = ways.merging or comesFrom[exit] and comesFrom[exit] ~= entrance or nil
        comesFrom[exit] = entrance
      end
    end
  end
  return next(ways, (next(ways))) == nil
end

---How much later than the first each tile sets off, so that none runs into the one ahead.
---@param followed table<Tile, Route>
---@return table<Tile, number>
local function lagsOf(followed)
  local behind, isBehind, lags = followersIn(followed), {}, {}
  for _, other in pairs(behind) do
    isBehind[other] = true
  end
  for head in pairs(followed) do
    local train, isInTrain, tile = {}, {}, not isBehind[head] and head or nil
    while tile and not isInTrain[tile] do
      train[#train + 1], isInTrain[tile], tile = tile, true, behind[tile]
    end
    -- Columns side by side are a little out of step.
    local scatter = (head.gridX + head.gridY) * 0.618 % 1 * MOST_SCATTER
    for place, member in ipairs(train) do
      local lag = scatter + (place - 1) * math.min(LAG, MOST_LAG / #train)
      lags[member] = math.max(lags[member] or 0, lag)
    end
  end
  return lags
end

local LANDING, BOUNCE_HEIGHT = 0.72, 0.06

---The easing without `rules.weightedFalls`: all tiles speed up, land together, and hop once.
---@param progress number
---@return number
local function evenFall(progress)
  if progress < LANDING then
    return (progress / LANDING) ^ 2
  end
  return 1 - BOUNCE_HEIGHT * math.sin(math.pi * (progress - LANDING) / (1 - LANDING))
end

---Animates what `Board:getFallingTiles` has returned.
---@param targets table<table, table<string, number>>
---@param board Board
---@return TimerHandle
function pace.tween(targets, board)
  if unwatched.isTimeless() then
    return motion.tween(rules.fallTime, targets)
  elseif not rules.weightedFalls then
    return routes.tween(rules.fallTime, targets):ease(evenFall)
  end
  -- On a clock, a bot's fall takes as long, but nobody sees the way.
  local isSeen, followed, first, last = not unwatched.run, routes.waitingIn(targets)
  for tile, target in pairs(targets) do
    if not followed[tile] and isTile(tile) and type(target) == 'table' then
      local x, y = tonumber(target.x) or tile.x, tonumber(target.y) or tile.y
      local from, to = {}, {}
      from.x, from.y = places.spotOf(board, tile)
      to.x, to.y = places.spotAt(board, x, y, tile.gridX, tile.gridY)
      local cells = math.max(math.abs(to.x - from.x), math.abs(to.y - from.y))
      first, last = math.min(first, 0), math.max(last, cells)
      if isSeen and cells > 0 then
        -- The route moves it along both axes, so the tween must end it on both.
        target.x, target.y = x, y
        followed[tile] = routes.start(tile, board)
        routes.go(followed[tile], from, to)
      end
    end
  end
  local time = POP + (last > first and timeFor(last - first) + MOST_LAG + MOST_SCATTER + HOP or 0)
  local seconds = math.min(rules.fallTime * math.min(time, MOST_TIME), bounds.ranges.animation.most)
  if not isSeen then
    return motion.tween(seconds, targets)
  end
  local lags = isOneWay(followed) and lagsOf(followed) or {}
  return routes.run(seconds, targets, followed, function(tile, route, progress)
    local falling = progress * time - POP - (lags[tile] or 0)
    local landed = math.max(0, math.min(1, (falling - timeFor(route.steps - first)) / HOP))
    routes.follow(tile, route, first + cellsIn(falling), math.sin(math.pi * landed) * HOP_CELLS)
  end)
end

return pace
