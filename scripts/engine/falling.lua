-- `Board:getFallingTiles` for a board on which tiles do more than fall down their columns. Each
-- gap, from the far end of its stream, takes the nearest tile that can reach it. Private.

local Tile = require 'tile'
local expect = require 'engine.expect'
local features = require 'engine.features'
local flow = require 'engine.flow'
local routes = require 'engine.routes'

local falling = {}

---What one fall notes on a cell.
---@class FlowCell
---@field isDry? boolean No tile can come from it, or through it.
---@field turn? integer How many tiles have come into it.
---@field onward? FlowCell Where the tile that was last looked for goes from here.
---@field leftAt? number When the last tile left it, in steps.
---@field stacked? integer How many new tiles wait behind it.

---@class Fall
---@field board Board
---@field maySlide boolean
---@field moved Tile[]
---@field routes table<Tile, Route>
---@field census table<string, integer> How many tiles of each variety the board holds.

---The cell that has the next tile for this one, or at which a new one comes in.
---@param fall Fall
---@param cell FlowCell
---@return FlowCell?
local function findOrigin(fall, cell)
  if cell.isDry then
    return nil
  elseif cell.isSource or fall.board.tiles[cell.y][cell.x] and not cell.isFixed then
    return cell
  end
  for kind = 1, fall.maySlide and 2 or 1 do
    local givers, turn = kind == 1 and cell.feeders or cell.donors, cell.turn or 0
    for try = turn, turn + #givers - 1 do
      local giver = givers[try % #givers + 1]
      local origin = findOrigin(fall, giver)
      if origin then
        giver.onward, cell.turn = cell, try + 1
        return origin
      end
    end
  end
  cell.isDry = true
end

---@param board Board
---@param cell FlowCell
---@param feature Feature One that has acted there.
local function note(board, cell, feature)
  local value = features.at(board, cell.x, cell.y, feature.name)
  features.note(board, feature.name, { x = cell.x, y = cell.y, value = value })
end

---Makes the tile that will come from a source to a gap.
---@param fall Fall
---@param source FlowCell
---@param gap FlowCell
---@return Tile
local function makeTile(fall, source, gap)
  local board = fall.board
  local cell = source ---@type FlowCell?
  local tile = expect.tile(board:makeTile(gap.x, gap.y), board.makeTile)
  while cell do
    local _, feature = features.ask(board, cell.x, cell.y, 'onNewTile', tile, fall.census)
    if feature then
      expect.tile(tile, feature.onNewTile)
      note(board, cell, feature)
    end
    cell = not feature and cell ~= gap and cell.onward or nil
  end
  fall.census[tile.variety] = (fall.census[tile.variety] or 0) + 1

  -- New tiles start stacked beyond the board's edge, in the order in which they will come in.
  local side, stacked = source.side, (source.stacked or 0) + 1
  local x = side.x == 0 and source.x or side.x > 0 and 1 - stacked or board.columns + stacked
  local y = side.y == 0 and source.y or side.y > 0 and 1 - stacked or board.rows + stacked
  source.stacked, tile.x, tile.y = stacked, (x - 1) * Tile.SIZE, (y - 1) * Tile.SIZE
  return tile
end

---Adds one step to a route. It starts once the tile ahead has made room.
---@param fall Fall
---@param route Route
---@param from FlowCell
---@param to FlowCell
local function travel(fall, route, from, to)
  local portal = from.next == to and from.jumpsBy
  local length = portal and 1 or math.max(math.abs(to.x - from.x), math.abs(to.y - from.y))
  if portal and not from.leftAt then
    note(fall.board, from, portal)
  end
  from.leftAt = math.max(route.steps, (to.leftAt or 0) + 1 - length)
  if portal then
    routes.jump(route, from, from.side, to, to.side, from.leftAt)
  else
    routes.go(route, from, to, from.leftAt)
  end
end

---@param fall Fall
---@param origin FlowCell
---@param gap FlowCell
local function bring(fall, origin, gap)
  local tiles = fall.board.tiles
  local old = not origin.isFixed and tiles[origin.y][origin.x]
  local tile = old or makeTile(fall, origin, gap)
  if not fall.routes[tile] then
    fall.routes[tile], fall.moved[#fall.moved + 1] = routes.start(tile), tile
  end
  if old then
    tiles[origin.y][origin.x] = nil
  else
    routes.jump(fall.routes[tile], nil, nil, origin, origin.side, origin.leftAt or 0)
  end
  local cell = origin
  while cell ~= gap do
    travel(fall, fall.routes[tile], cell, cell.onward)
    cell = cell.onward --[[@as FlowCell]]
  end
  tile.gridX, tile.gridY, tiles[gap.y][gap.x] = gap.x, gap.y, tile
end

---Where a tile that sets out for a gap lands. It never slides from a cell that it can fall from.
---@param tiles (Tile?)[][]
---@param origin FlowCell
---@param gap FlowCell
---@return FlowCell
local function landingOf(tiles, origin, gap)
  local cell, hasTurnedOff = origin, false
  while cell ~= gap do
    local below = cell.next
    if below and not tiles[below.y][below.x] then
      hasTurnedOff, cell.onward = hasTurnedOff or cell.onward ~= below, below
    elseif hasTurnedOff then
      break
    end
    cell = cell.onward --[[@as FlowCell]]
  end
  return cell
end

---@param fall Fall
---@param cells FlowCell[]
local function fillGaps(fall, cells)
  for _, cell in ipairs(cells) do
    cell.isDry = nil
  end
  local tiles = fall.board.tiles
  for _, gap in ipairs(cells) do
    while not tiles[gap.y][gap.x] and not gap.isDry do
      local origin = findOrigin(fall, gap)
      if origin then
        bring(fall, origin, fall.maySlide and landingOf(tiles, origin, gap) or gap)
      end
    end
  end
end

---@param board Board
---@return table<Tile, table<string, number>>
function falling.fall(board)
  local fall = { board = board, maySlide = false, moved = {}, routes = {}, census = {} }
  for _, tile in ipairs(board:tilesIn()) do
    fall.census[tile.variety] = (fall.census[tile.variety] or 0) + 1
  end
  local cells, state = flow.mapOf(board).order, board.__flow or {}
  fillGaps(fall, cells)
  if state.slides then
    fall.maySlide = true
    fillGaps(fall, cells)
  end
  state.isFresh = nil

  local tweens = {}
  for _, tile in ipairs(fall.moved) do
    local x, y = tile:restPosition()
    tweens[tile] = { x = x ~= tile.x and x or nil, y = y ~= tile.y and y or nil }
  end
  return tweens
end

---The empty cells that a fall would fill.
---@param board Board
---@return FlowCell[]
function falling.waitingCells(board)
  local cells, canGive, waiting = flow.mapOf(board).order, {}, {}
  for index = #cells, 1, -1 do
    local cell = cells[index]
    local tile = board.tiles[cell.y][cell.x]
    canGive[cell] = cell.isSource or tile and not cell.isFixed
    for _, givers in ipairs { cell.feeders, cell.donors } do
      for _, giver in ipairs(givers) do
        canGive[cell] = canGive[cell] or canGive[giver]
      end
    end
    waiting[#waiting + 1] = not tile and canGive[cell] and cell or nil
  end
  return waiting
end

return falling
