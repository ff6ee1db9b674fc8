-- Where tiles go when they fall. Each cell has one next cell: the one below it, past any holes,
-- unless a feature says otherwise.

local expect = require 'engine.expect'
local features = require 'engine.features'
local sides = require 'engine.sides'

local flow = {}

---The way that tiles fall wherever a cell does not say.
flow.gravity = 'down'

---A cell, as a fall sees it. Private.
---@class FlowCell
---@field x integer
---@field y integer
---@field side Side The way that it falls.
---@field next? FlowCell
---@field jumpsBy? Feature The portal that leads to the next cell.
---@field isExit? boolean It falls off the board.
---@field isSource? boolean New tiles come in here.
---@field isFixed? boolean It holds a fixed tile.
---@field isSupplied? boolean New tiles can reach it with no slide.
---@field feeders FlowCell[] The cells that fall into it.
---@field donors FlowCell[] The cells that may slide into it.

---@class FlowMap
---@field at FlowCell[][] Read as `at[y][x]`. A hole has none.
---@field order FlowCell[] Each cell comes after all that it leads to.
---@field loops FlowCell[] Of each loop, a cell that would lead back to itself.

---Whether tiles on this board do more than fall down their columns.
---@param board Board
---@return boolean
function flow.isNeeded(board)
  return board.__flow ~= nil or flow.gravity ~= 'down'
end

---The way that a cell falls.
---@param board Board
---@param x integer
---@param y integer
---@param default? Side
---@return Side
function flow.sideAt(board, x, y, default)
  local name, feature = features.ask(board, x, y, 'falls')
  if feature then
    return sides.named[name]
      or expect.refuse(feature.falls, "'up', 'down', 'left' or 'right'", name) --[[@as Side]]
  end
  return default
    or sides.named[flow.gravity]
    or error(sides.problemWith('flow.gravity', flow.gravity), 0)
end

---Goes from a cell to the next that is no hole, or to the first place off the board.
---@param board Board
---@param x integer
---@param y integer
---@param side Side
---@return integer? x Nil if a wall is in the way.
---@return integer? y
local function step(board, x, y, side)
  repeat
    if board.__flow and features.isWalled(board, x, y, side) then
      return nil
    end
    x, y = x + side.x, y + side.y
    local cell = board.cells[y] and board.cells[y][x]
  until not (cell and cell.hole)
  return x, y
end

---@param board Board
---@param x integer
---@param y integer
---@param side Side
---@return boolean
local function isOpenToEdge(board, x, y, side)
  local toX, toY = step(board, x, y, side)
  return toX ~= nil and not (board.cells[toY] and board.cells[toY][toX])
end

---Whether a tile that fell out of this cell would leave the board.
---@param board Board
---@param x integer
---@param y integer
---@param default? Side In place of `flow.gravity`.
---@return boolean
function flow.isExit(board, x, y, default)
  return not features.ask(board, x, y, 'outlet')
    and isOpenToEdge(board, x, y, flow.sideAt(board, x, y, default))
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
        local isFixed = tile and tile:isFixed()
        at[y][x] = { x = x, y = y, side = side, isFixed = isFixed, feeders = {}, donors = {} }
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
    local outlet, feature = features.ask(board, cell.x, cell.y, 'outlet')
    if feature then
      cell.next, cell.jumpsBy = inlets[outlet], feature
    else
      local x, y = step(board, cell.x, cell.y, cell.side)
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
---@param slides? boolean Fixed tiles stop a fall.
local function findFeeders(board, cells, slides)
  local isFed = {}
  for _, cell in ipairs(cells) do
    local target = cell.next
    if target then
      isFed[target] = true
    end
    if target and not (slides and (cell.isFixed or target.isFixed)) then
      -- Where streams meet they take turns, and a portal has the first.
      table.insert(target.feeders, cell.jumpsBy and 1 or #target.feeders + 1, cell)
    end
  end
  for _, cell in ipairs(cells) do
    if not cell.feeders[1] and not (slides and cell.isFixed) then
      cell.isSource = features.ask(board, cell.x, cell.y, 'brings') ~= nil
        or not isFed[cell] and isOpenToEdge(board, cell.x, cell.y, sides.opposite(cell.side))
    end
    local reached = cell.isSource and cell or nil
    while reached and not reached.isSupplied and not (slides and reached.isFixed) do
      reached.isSupplied, reached = true, reached.next
    end
  end
end

---The cells diagonally ahead of a cell that no straight fall can keep full.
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

---Maps a board as it stands. Private.
---@param board Board
---@param default? Side In place of `flow.gravity`.
---@return FlowMap
function flow.mapOf(board, default)
  local map, slides = { at = {}, order = {} }, board.__flow and board.__flow.slides
  local cells = cellsOf(board, map.at, default)
  link(board, cells, map.at)
  map.loops = cutLoops(cells)
  findFeeders(board, cells, slides)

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
  return map
end

return flow
