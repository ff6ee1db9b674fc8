local features = require 'engine.features'
local flowMap = require 'engine.flow.map'
local places = require 'engine.places'
local routes = require 'engine.routes'
local soundness = require 'engine.checks.soundness'
local unwatched = require 'engine.move.unwatched'

---What a fall notes on the cells of its map.
---@class FlowCell
---@field giver? FlowCell Where the last search went from here.
---@field noTileIn? table The round in which a search from here found no tile. It is not repeated.
---@field closedIn? table The same for a search for where new tiles come in.
---@field turn? integer Where several cells lead to it, the one that gave the last tile.
---@field leftAt? number When the last tile left it, in the steps of a route.

---Tells `Board:getFallingTiles` what lies above a cell. That is the cell above, past any holes, unless
---a wall, a portal, a current or a slide says otherwise. It moves no tile itself. Private.
---@class Fall
---@field bottomUp FlowCell[] Each cell comes after all that it leads to.
---@field private board Board
---@field private map FlowMap
---@field private round table A new one for each round.
---@field private maySlide? boolean
---@field private fullness? number Grows as tiles get lower. Sliding ends when it stops growing.
---@field private origin FlowCell What the last question found.
---@field private lastAsked? FlowCell The gap that `isOpenAbove` was last asked about.
---@field private hasPassedOver? boolean The last search left a tile for an exit.
---@field private stacked table<FlowCell, integer> How many new tiles wait behind each source.
---@field private routes? table<Tile, Route> Nil if they would be plain, or if nobody needs them.
---@field private census? table<string, integer> How many tiles of each variety the board holds.
---@overload fun(board: Board): Fall
local Fall = Class {}

---@param board Board
function Fall:init(board)
  self.board, self.map, self.round = board, flowMap.of(board), {}
  self.bottomUp, self.stacked = self.map.order, {}
  self.routes = self.map.hasRoutes and not unwatched.isTimeless() and {} or nil
end

---Searches from each cell that leads to this one. They take turns at being first.
---@private
---@param cell FlowCell
---@param givers FlowCell[]
---@param search fun(fall: Fall, giver: FlowCell, gap: FlowCell, exit?: FlowCell): FlowCell?
---@param gap FlowCell
---@param exit? FlowCell
---@return FlowCell?
function Fall:searchInTurn(cell, givers, search, gap, exit)
  local turn = cell.turn or 0
  for try = turn, turn + #givers - 1 do
    local giver = givers[try % #givers + 1]
    -- A tile never slides from a cell that it can fall from.
    local below = giver.next
    local mayGive = below == cell or not below or self.board.tiles[below.y][below.x]
    local found = mayGive and search(self, giver, gap, exit)
    if found then
      cell.giver = giver
      return found
    end
  end
end

---@private
---@param cell FlowCell
---@param gap FlowCell
---@return FlowCell? source Where a new tile could come in, and reach this cell.
function Fall:findSource(cell, gap)
  -- A gap in a straight fall is refilled even if the rules have left a tile hanging above it.
  while gap.isSupplied or cell.isFixed or not self.board.tiles[cell.y][cell.x] do
    if cell.isSource then
      return cell
    elseif cell.above then
      cell = cell.above --[[@as FlowCell]]
    elseif cell.closedIn == self.round then
      return nil
    else
      local source = self:searchInTurn(cell, cell.feeders, self.findSource, gap)
        or self.maySlide and self:searchInTurn(cell, cell.donors, self.findSource, gap)
      cell.closedIn = not source and self.round or nil
      return source or nil
    end
  end
end

---A tile never falls past an exit by which it would leave. The tiles behind it pass it instead.
---@private
---@param tile Tile
---@param exit FlowCell
---@return boolean
function Fall:stopsAt(tile, exit)
  local leaves = tile:kind().leaves
  local there = leaves and setmetatable({ gridX = exit.x, gridY = exit.y }, { __index = tile })
  if
    leaves and leaves(self.board, there --[[@as Tile]])
  then
    self.hasPassedOver = true
    return true
  end
  return false
end

---@private
---@param cell FlowCell
---@param gap FlowCell
---@param exit? FlowCell One that lies between the two.
---@return FlowCell? holder The nearest that has a tile for this cell.
function Fall:findTile(cell, gap, exit)
  while true do
    local tile = self.board.tiles[cell.y][cell.x]
    local isFixed = tile and tile:isFixed()
    exit = cell.letsOut and cell ~= gap and not isFixed and cell or exit
    if tile and not isFixed and not (exit and self:stopsAt(tile, exit)) then
      return cell
    elseif cell.above then
      cell = cell.above --[[@as FlowCell]]
    elseif cell.isSource or cell.noTileIn == self.round then
      return nil
    else
      local holder = self:searchInTurn(cell, cell.feeders, self.findTile, gap, exit)
      -- No tile slides in if a new one can come down to this cell.
      local maySlide = not holder and self.maySlide
      if maySlide and not self:searchInTurn(cell, cell.feeders, self.findSource, gap) then
        holder = self:searchInTurn(cell, cell.donors, self.findTile, gap, exit)
      end
      cell.noTileIn = not holder and self.round or nil
      return holder
    end
  end
end

---The nearest cell above a gap whose tile can fall into it.
---@param gap FlowCell
---@return FlowCell?
function Fall:nearestAbove(gap)
  local holder = self:findTile(gap, gap)
  self.origin = holder or gap
  if self.hasPassedOver then
    -- The next gap may have a use for that tile, so what this search has noted no longer holds.
    self.round, self.hasPassedOver = {}, nil
  end
  return holder
end

---Whether a new tile can reach a gap.
---@param gap FlowCell
---@return boolean
function Fall:isOpenAbove(gap)
  local source = self:findSource(gap, gap)
  self.origin, self.lastAsked = source or gap, gap
  return source ~= nil
end

---The cells from a gap up to the one that the last question found.
---@private
---@param gap FlowCell
---@return FlowCell[]
function Fall:pathUpFrom(gap)
  local path, cell = { gap }, gap
  while cell ~= self.origin do
    cell = assert(cell.above or cell.giver)
    path[#path + 1] = cell
  end
  return path
end

---@param board Board
---@param cell FlowCell
---@param feature Feature One that has acted there.
local function note(board, cell, feature)
  local value = features.at(board, cell.x, cell.y, feature.name)
  features.note(board, feature.name, { x = cell.x, y = cell.y, value = value })
end

---@param cell FlowCell
---@param giver FlowCell The one that has just had its turn.
local function passTurn(cell, giver)
  local givers = giver.next == cell and cell.feeders or cell.donors
  for place = 1, #givers do
    cell.turn = givers[place] == giver and #givers > 1 and place or cell.turn
  end
end

---@param route Route
---@param from FlowCell
---@param to FlowCell
---@param portal any
---@return number start
local function addStep(route, from, to, portal)
  local length = portal and 1 or math.max(math.abs(to.x - from.x), math.abs(to.y - from.y))
  -- Each step starts once the tile ahead has made room.
  local start = math.max(route.steps, (to.leftAt or 0) + 1 - length)
  if portal then
    routes.jump(route, from, from.side, to, to.side, start)
  else
    routes.go(route, from, to, start)
  end
  return start
end

---Notes the path on which a tile is to be drawn, from the cell that was just found to its gap.
---@param tile Tile
---@param gap FlowCell
function Fall:trace(tile, gap)
  if not self.map.hasRoutes then
    return
  end
  local path, route =
    self:pathUpFrom(gap), self.routes and (self.routes[tile] or routes.start(tile, self.board))
  if route then
    self.routes[tile] = route
  end
  for index = #path, 2, -1 do
    local from, to = path[index], path[index - 1]
    local portal = from.next == to and from.jumpsBy
    if portal and not from.leftAt then
      note(self.board, from, portal)
    end
    from.leftAt = route and addStep(route, from, to, portal) or 0
    if not to.above then
      passTurn(to, from)
    end
  end
end

---Lets the first feature on a new tile's path change it, as a spawner does.
---@private
---@param tile Tile
---@param gap FlowCell
function Fall:showToFeatures(tile, gap)
  local board, census = self.board, self.census or {}
  for _, other in ipairs(self.census and {} or board:tilesIn()) do
    census[other.variety] = (census[other.variety] or 0) + 1
  end
  local path = self:pathUpFrom(gap)
  for index = #path, 1, -1 do
    local cell = path[index]
    local _, feature = features.ask(board, cell.x, cell.y, 'onNewTile', tile, census, board)
    if feature then
      soundness.tile(tile, feature.onNewTile)
      note(board, cell, feature)
      break
    end
  end
  self.census, census[tile.variety] = census, (census[tile.variety] or 0) + 1
end

---Puts a new tile's picture beyond the board's edge, behind those that come in before it.
---@param tile Tile
---@param gap FlowCell If it is not open above, the tile comes in at the gap itself.
function Fall:bringIn(tile, gap)
  if gap ~= self.lastAsked then
    self:isOpenAbove(gap)
  end
  local board, source = self.board, self.origin
  local side, stacked = source.side, (self.stacked[source] or 0) + 1
  if self.map.hasRoutes then
    self:showToFeatures(tile, gap)
  end
  local x = side.x == 0 and source.x or side.x > 0 and 1 - stacked or board.columns + stacked
  local y = side.y == 0 and source.y or side.y > 0 and 1 - stacked or board.rows + stacked
  self.stacked[source], tile.x, tile.y = stacked, places.at(board, x, y)
  if self.routes then
    self.routes[tile] = routes.start(tile, board)
    routes.jump(self.routes[tile], nil, nil, source, side, source.leftAt or 0)
  end
  self:trace(tile, gap)
end

---True unless tiles may still slide. On a board with slides they first fall straight, and then slide
---in further rounds, until a round brings none lower.
---@return boolean
function Fall:isOver()
  if not self.board.__slides then
    return true
  end
  local before, fullness = self.fullness, 0
  for index, cell in ipairs(self.bottomUp) do
    fullness = fullness + (self.board.tiles[cell.y][cell.x] and #self.bottomUp + 1 - index or 0)
  end
  self.fullness, self.maySlide, self.round = fullness, true, {}
  return before ~= nil and fullness <= before
end

return Fall
