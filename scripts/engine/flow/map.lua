-- Which cell feeds which. Each cell has one next cell: the one below it, past any holes, unless a
-- feature says otherwise. Private.

local features = require 'engine.features'
local flow = require 'engine.flow'
local sides = require 'engine.sides'

local flowMap = {}

local NO_DONORS = {}

---A cell, as a fall sees it.
---@class FlowCell
---@field x integer
---@field y integer
---@field side Side The way that it falls.
---@field next? FlowCell
---@field jumpsBy? Feature The portal that leads to the next cell.
---@field isExit? boolean It falls off the board.
---@field letsOut? boolean A moonstone leaves here, though gems fall on.
---@field isSource? boolean New tiles come in here.
---@field isFixed? boolean It holds a fixed tile that stops a fall, as those do on a board with slides.
---@field isSupplied? boolean New tiles can reach it with no slide.
---@field feeders FlowCell[] The cells that fall into it.
---@field donors FlowCell[] The cells that may slide into it.
---@field above? FlowCell Its feeder, if no other cell leads to it. Most cells have one.

---@class FlowMap
---@field at FlowCell[][] Read as `at[y][x]`. A hole has none.
---@field order FlowCell[] Each cell comes after all that it leads to.
---@field loops FlowCell[] Of each loop, a cell that would lead back to itself.
---@field hasRoutes boolean

---Whether tiles on this board may do more than fall down their columns.
---@param board Board
---@return boolean
function flowMap.hasRoutes(board)
  return flow.gravity ~= 'down' or board.__slides or features.areOn(board)
end

---The cells line by line along gravity, which is the order in which they get new tiles.
---@param board Board
---@param at FlowCell[][] Is filled in.
---@param default? Side
---@return FlowCell[]
local function cellsOf(board, at, default)
  for y = 1, board.rows do
    at[y] = {}
  end
  local cells, isByRows = {}, flow.sideAt(board, 0, 0, default).y == 0
  for line = 1, isByRows and board.rows or board.columns do
    for place = 1, isByRows and board.columns or board.rows do
      local x, y = isByRows and place or line, isByRows and line or place
      if not board.cells[y][x].hole then
        local tile, side = board.tiles[y][x], flow.sideAt(board, x, y, default)
        local isFixed = board.__slides and tile and tile:isFixed()
        local donors = board.__slides and {} or NO_DONORS
        at[y][x] = { x = x, y = y, side = side, isFixed = isFixed, feeders = {}, donors = donors }
        cells[#cells + 1] = at[y][x]
      end
    end
  end
  return cells
end

---Gives each cell its next.
---@param board Board
---@param cells FlowCell[]
---@param at FlowCell[][]
local function link(board, cells, at)
  local inlets = {}
  for _, cell in ipairs(cells) do
    local inlet = features.ask(board, cell.x, cell.y, 'inlet')
    if inlet then
      inlets[inlet] = cell
    end
  end
  for _, cell in ipairs(cells) do
    cell.letsOut = features.ask(board, cell.x, cell.y, 'letsOut') and true or nil
    local outlet, feature = features.ask(board, cell.x, cell.y, 'outlet')
    if feature then
      cell.next, cell.jumpsBy = inlets[outlet], feature
    else
      local x, y = flow.step(board, cell.x, cell.y, cell.side)
      cell.next = x and at[y] and at[y][x]
      cell.isExit = x and not cell.next
    end
  end
end

---Cuts each loop, so that every fall ends whatever a mod has done to the cells.
---@param cells FlowCell[]
---@return FlowCell[] loops A cell of each.
local function cutLoops(cells)
  local walkOf, loops = {}, {}
  for _, start in ipairs(cells) do
    local cell = start ---@type FlowCell?
    while cell and not walkOf[cell] do
      walkOf[cell] = start
      if walkOf[cell.next] == start then
        loops[#loops + 1], cell.next = cell.next, nil
      end
      cell = cell.next
    end
  end
  return loops
end

---Finds what falls into each cell, and where new tiles come in.
---@param board Board
---@param cells FlowCell[]
local function findFeeders(board, cells)
  local isFed = {}
  for _, cell in ipairs(cells) do
    local target = cell.next
    if target then
      isFed[target] = true
    end
    if target and not cell.isFixed and not target.isFixed then
      -- Where streams meet they take turns, and a portal has the first.
      table.insert(target.feeders, cell.jumpsBy and 1 or #target.feeders + 1, cell)
    end
  end
  for _, cell in ipairs(cells) do
    if not cell.feeders[1] and not cell.isFixed then
      cell.isSource = features.ask(board, cell.x, cell.y, 'brings') ~= nil
        or not isFed[cell] and flow.isOpenToEdge(board, cell.x, cell.y, sides.opposite(cell.side))
    end
    local reached = cell.isSource and cell or nil
    while reached and not reached.isSupplied and not reached.isFixed do
      reached.isSupplied, reached = true, reached.next
    end
  end
end

---The cells that a tile may slide into from this one: diagonally ahead, and refilled by no straight fall.
---@param board Board
---@param at FlowCell[][]
---@param cell FlowCell
---@return FlowCell[]
local function slidesFrom(board, at, cell)
  local targets, side = {}, cell.side
  for way = -1, 1, 2 do
    local stepX, stepY = side.x + way * side.y, side.y + way * side.x
    local target = at[cell.y + stepY] and at[cell.y + stepY][cell.x + stepX]
    local isOpen = target and not target.isSupplied and not target.isFixed
    if isOpen and not features.isBarred(board, cell.x, cell.y, stepX, stepY) then
      targets[#targets + 1] = target
    end
  end
  return targets
end

---@param board Board
---@param default? Side
---@return FlowMap
local function build(board, default)
  local map, slides = { at = {}, order = {}, hasRoutes = flowMap.hasRoutes(board) }, board.__slides
  local cells = cellsOf(board, map.at, default)
  link(board, cells, map.at)
  map.loops = cutLoops(cells)
  findFeeders(board, cells)

  local isOrdered = {} -- false while the cells that it leads to are being ordered
  ---@param cell FlowCell
  local function order(cell)
    if isOrdered[cell] ~= nil then
      return
    end
    isOrdered[cell] = false
    if cell.next then
      order(cell.next)
    end
    for _, target in ipairs(slides and not cell.isFixed and slidesFrom(board, map.at, cell) or {}) do
      local ahead = target
      while ahead and isOrdered[ahead] == nil do
        ahead = ahead.next
      end
      -- A slide that would bring a tile back to where it came from is never made.
      if isOrdered[ahead] ~= false then
        order(target)
        table.insert(target.donors, cell)
      end
    end
    isOrdered[cell], map.order[#map.order + 1] = true, cell
  end
  for _, cell in ipairs(cells) do
    order(cell)
  end
  for _, cell in ipairs(cells) do
    cell.above = not cell.feeders[2] and not cell.donors[1] and cell.feeders[1] or nil
  end
  return map
end

---The last map with no routes. It depends on the holes alone, so it serves until they differ.
---@type FlowMap?
local plainMap

---@param map FlowMap
---@param board Board
---@return boolean
local function hasSameHoles(map, board)
  local cells = 0
  for y = 1, board.rows do
    for x = 1, board.columns do
      if not board.cells[y][x].hole then
        cells = cells + (map.at[y] and map.at[y][x] and 1 or math.huge)
      end
    end
  end
  return cells == #map.order and #map.at == board.rows
end

---Maps a board as it stands, so a mod may change its cells at any time.
---@param board Board
---@param default? Side In place of `flow.gravity`.
---@return FlowMap
function flowMap.of(board, default)
  if default or flowMap.hasRoutes(board) then
    return build(board, default)
  end
  plainMap = plainMap and hasSameHoles(plainMap, board) and plainMap or build(board)
  return plainMap
end

---@param board Board
---@return boolean
local function isFull(board)
  for y = 1, board.rows do
    for x = 1, board.columns do
      if not board.tiles[y][x] and not board.cells[y][x].hole then
        return false
      end
    end
  end
  return true
end

---The empty cells that a fall would fill.
---@param board Board
---@return FlowCell[]
function flowMap.gapsIn(board)
  local cells, canGive, gaps =
    (board.hasGravity == false or isFull(board)) and {} or flowMap.of(board).order, {}, {}
  for index = #cells, 1, -1 do
    local cell = cells[index]
    local tile = board.tiles[cell.y][cell.x]
    canGive[cell] = cell.isSource or tile and not tile:isFixed()
    for _, givers in ipairs { cell.feeders, cell.donors } do
      for _, giver in ipairs(givers) do
        canGive[cell] = canGive[cell] or canGive[giver]
      end
    end
    gaps[#gaps + 1] = not tile and canGive[cell] and cell or nil
  end
  return gaps
end

return flowMap
