-- Brings the pixels of tiles along the way that they took in the data: round corners, and into one
-- portal and out of another.

local bounds = require 'engine.checks.bounds'
local places = require 'engine.places'
local sides = require 'engine.sides'

local routes = {}

---A straight stretch, or a jump. Times are in steps, of which a tile makes one for each cell.
---@class Leg
---@field from? Spot A new tile comes from nowhere.
---@field to Spot
---@field start number
---@field finish number
---@field out? Side In a jump, the way that it goes as it leaves.
---@field into? Side And as it comes in.

---@class Route
---@field x number Where the tile was drawn before.
---@field y number
---@field legs Leg[]
---@field steps number When its last leg ends.
---@field tween? TimerHandle
---@field leg? integer The one that it is on.
---@field share? number How much of that is behind it.

---What is seen of a tile in one cell during a jump.
---@class Glimpse
---@field cell Spot
---@field x number
---@field y number

-- A route of more steps than this takes longer, but never more than so many times as long.
local STEPS_IN_TIME, MOST_STRETCH = 2.5, 6
local HOP_STEPS, HOP_CELLS, DUCK = 0.9, 0.09, 0.4

---@type table<Tile, Route>
local routeOf = setmetatable({}, { __mode = 'k' })

---A weak table never lets go of a key that its value leads back to. So a route has no field for its board.
---@type table<Route, Board>
local boardOf = setmetatable({}, { __mode = 'kv' })

---Gives a tile an empty route, for `routes.tween` to follow.
---@param tile Tile
---@param board Board
---@return Route
function routes.start(tile, board)
  routeOf[tile] = { x = tile.x, y = tile.y, legs = {}, steps = 0 }
  boardOf[routeOf[tile]] = board
  return routeOf[tile]
end

---Adds a straight stretch.
---@param route Route
---@param from Spot
---@param to Spot
---@param start? number The default is the end of the leg before.
function routes.go(route, from, to, start)
  start = start or route.steps
  local last, stepX, stepY = route.legs[#route.legs], to.x - from.x, to.y - from.y
  route.steps = start + math.max(math.abs(stepX), math.abs(stepY))
  if last and not last.into and last.finish == start then
    local lastX, lastY = from.x - last.from.x, from.y - last.from.y
    if lastX * stepY == lastY * stepX and lastX * stepX + lastY * stepY > 0 then
      last.to, last.finish = to, route.steps
      return
    end
  end
  table.insert(route.legs, { from = from, to = to, start = start, finish = route.steps })
end

---Adds a step out of one cell and into another, however far apart they are.
---@param route Route
---@param from? Spot
---@param out? Side
---@param to Spot
---@param into Side
---@param start? number
function routes.jump(route, from, out, to, into, start)
  start = start or route.steps
  route.steps = start + 1
  local leg = { from = from, out = out, to = to, into = into, start = start, finish = start + 1 }
  table.insert(route.legs, leg)
end

---@param route Route
---@param spot Spot
---@param side Side
---@param cells number
---@return number x
---@return number y
local function pixelsBeside(route, spot, side, cells)
  return places.at(boardOf[route], spot.x + side.x * cells, spot.y + side.y * cells)
end

---Puts a tile where its route has it. Private.
---@param tile Tile
---@param route Route
---@param now number In steps.
---@param hop number How far it has bounced back, in cells, if it has landed.
function routes.follow(tile, route, now, hop)
  while route.legs[route.leg + 1] and now >= route.legs[route.leg + 1].start do
    route.leg = route.leg + 1
  end
  local leg = route.legs[route.leg]
  local from, to = leg.from or leg.to, leg.to
  local share = math.max(0, math.min(1, (now - leg.start) / (leg.finish - leg.start)))
  route.share = share
  if hop > 0 and now >= route.steps then
    local side = leg.into or sides.toward(to.y == from.y and to.x - from.x or 0, to.y - from.y)
    tile.x, tile.y = pixelsBeside(route, to, side, -hop)
  elseif leg.out and share < 0.5 then
    tile.x, tile.y = pixelsBeside(route, from, leg.out, share)
  elseif leg.into then
    tile.x, tile.y = pixelsBeside(route, to, leg.into, share - 1)
  else
    local x, y = from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share
    tile.x, tile.y = places.at(boardOf[route], x, y)
  end
end

---A tile's route, unless a mod has since moved the tile in some other way.
---@param tile Tile
---@return Route?
local function waitingRoute(tile)
  local route = routeOf[tile]
  local last = route and not route.tween and route.legs[#route.legs]
  local endsThere = last and last.to.x == tile.gridX and last.to.y == tile.gridY
  return endsThere and route.x == tile.x and route.y == tile.y and route or nil
end

---The routes that wait to be followed among some targets of a tween. Private.
---@param targets table<table, table<string, number>>
---@return table<Tile, Route> followed
---@return number first The step at which the first starts.
---@return number last That at which the last ends.
function routes.waitingIn(targets)
  local followed, first, last = {}, math.huge, 0
  for tile in pairs(next(routeOf) and targets or {}) do
    local route = waitingRoute(tile)
    if route then
      followed[tile] = route
      first, last = math.min(first, route.legs[1].start), math.max(last, route.steps)
      -- The tween puts it on its cell at the end, even if it is back in the row where it began.
      targets[tile].x, targets[tile].y = boardOf[route]:cellPosition(tile.gridX, tile.gridY)
    end
  end
  return followed, first, last
end

---Starts a tween, during which `place` says where the tiles that have routes are. Private.
---@param seconds number
---@param targets table<table, table<string, number>>
---@param followed table<Tile, Route>
---@param place fun(tile: Tile, route: Route, progress: number)
---@return TimerHandle
function routes.run(seconds, targets, followed, place)
  seconds = math.min(seconds, bounds.ranges.animation.most)
  local tween, startedAt, watch = Timer.tween(seconds, targets), Timer.__now(), nil
  local function show()
    if not Timer.__isRunning(tween) then
      return watch and watch:remove()
    end
    local progress = seconds > 0 and math.min(1, (Timer.__now() - startedAt) / seconds) or 0
    for tile, route in pairs(followed) do
      if routeOf[tile] == route then
        place(tile, route, progress)
      end
    end
  end
  for _, route in pairs(followed) do
    route.tween, route.leg = tween, 1
  end
  if next(followed) then
    show()
    watch = Timer.__watch(show)
  end
  return tween
end

---Like `Timer.tween`, but a tile that has a route follows it, and long routes take longer.
---@param seconds number
---@param targets table<table, table<string, number>>
---@param pace? fun(progress: number): number The default is that of a fall, which ends in a hop.
---@return TimerHandle
function routes.tween(seconds, targets, pace)
  local followed, first, last = routes.waitingIn(targets)
  if not next(followed) then
    return Timer.tween(seconds, targets)
  end
  local stretch = math.max(1, math.min(((last - first) / STEPS_IN_TIME) ^ 0.7, MOST_STRETCH))
  local steps = last - first + (pace and 0 or HOP_STEPS)
  return routes.run(seconds * stretch, targets, followed, function(tile, route, progress)
    local now = first + steps * (pace and pace(progress) or progress ^ 1.4)
    local hop = math.sin(math.pi * math.min(1, (now - route.steps) / HOP_STEPS)) * HOP_CELLS
    routes.follow(tile, route, now, pace and 0 or hop)
  end)
end

---How large a tile is drawn. It ducks between the corners that it slides past. Private.
---@param tile Tile
---@return number
function routes.scaleOf(tile)
  local route = routeOf[tile]
  local leg = route and Timer.__isRunning(route.tween) and route.legs[route.leg]
  if not leg or leg.into or leg.from.x == leg.to.x or leg.from.y == leg.to.y then
    return 1
  end
  return 1 - DUCK * math.abs(math.sin(math.pi * route.share * (leg.finish - leg.start)))
end

---What is seen of a tile that is in a jump, or waits to come in. Nil for any other. Private.
---@param tile Tile
---@return Glimpse[]?
function routes.glimpsesOf(tile)
  local route = routeOf[tile]
  local leg = route and Timer.__isRunning(route.tween) and route.legs[route.leg]
  if not leg or not leg.into or route.share == 1 then
    return nil
  end
  local glimpses = {}
  if route.share > 0 then
    local x, y = pixelsBeside(route, leg.to, leg.into, route.share - 1)
    glimpses[1] = { cell = leg.to, x = x, y = y }
  end
  if leg.from then
    local x, y = pixelsBeside(route, leg.from, leg.out, route.share)
    glimpses[#glimpses + 1] = { cell = leg.from, x = x, y = y }
  end
  return glimpses
end

return routes
