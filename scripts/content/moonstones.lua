-- The goal of bringing the moonstones out of the board.

local clearGoal = require 'engine.cleargoal'
local flow = require 'engine.flow'
local flowMap = require 'engine.flow.map'
local legend = require 'engine.legend'
local places = require 'engine.places'
local registry = require 'registry'
local tables = require 'engine.tables'

local IMAGE = 'assets/images/blockers/moonstone.svg'

-- To a bot, a cell of the way out is worth this many gems, and a dead end is this many cells long.
local WORTH_OF_A_CELL, DEAD_END = 4, 8

local goal = clearGoal('moonstone', tr('Bring the moonstones down'), IMAGE, function(count)
  return tr.plural('Bring %s moonstone down', 'Bring %s moonstones down', count)
end)
local describeDown = goal.describe
local describeOut = clearGoal('moonstone', tr('Bring the moonstones out'), IMAGE, function(count)
  return tr.plural('Bring %s moonstone out', 'Bring %s moonstones out', count)
end).describe

function goal.describe(wanted, level, left)
  local turns = level
    and legend.countWhere(level, function(meaning)
      return meaning.feature == 'falls'
    end)
  local isDown = (turns or 0) == 0 and flow.gravity == 'down'
  return (isDown and describeDown or describeOut)(wanted, level, left)
end

---The cells that a stone will have come down its column once a wave has fallen.
---@param stone Tile
---@param clearing Clearing
---@return number
local function progressDown(stone, clearing)
  -- The stone's pixels are still where it was before the swap.
  local cells = stone.gridY - select(2, places.spotOf(clearing.board, stone))
  for _, tile in ipairs(clearing.removed) do
    cells = cells + (tile.gridX == stone.gridX and tile.gridY >= stone.gridY and 1 or 0)
  end
  return cells
end

---@param board Board
---@param cell FlowCell
---@param isRemoved table<Tile, boolean>
---@return boolean
local function isOpenExit(board, cell, isRemoved)
  local tile = board.tiles[cell.y][cell.x]
  return cell.letsOut == true and (not tile or isRemoved[tile] or not tile:isFixed())
end

---The length of the way out from a cell, but for the tiles that are about to go.
---@param board Board
---@param cell FlowCell
---@param isRemoved table<Tile, boolean>
---@return integer
local function wayOut(board, cell, isRemoved)
  local length = isRemoved[board.tiles[cell.y][cell.x]] and -1 or 0
  while cell.next and not isOpenExit(board, cell, isRemoved) do
    cell = cell.next --[[@as FlowCell]]
    length = length + (isRemoved[board.tiles[cell.y][cell.x]] and 0 or 1)
  end
  if not cell.letsOut then
    return length + (cell.isExit and 0 or DEAD_END)
  end
  -- What goes beyond an exit draws the stone toward it too.
  while cell.next and length > 0 do
    cell = cell.next --[[@as FlowCell]]
    length = length - (isRemoved[board.tiles[cell.y][cell.x]] and 1 or 0)
  end
  return length
end

---The map of each board, which serves for all the moves that a bot weighs at one rest.
---@type table<Board, { at: FlowCell[][], movesMade: integer }>
local maps = setmetatable({}, { __mode = 'k' })

---@param play PlayState
---@return FlowCell[][]
local function mapOf(play)
  local board = play.board
  if not maps[board] or maps[board].movesMade ~= play.movesMade then
    maps[board] = { at = flowMap.of(board).at, movesMade = play.movesMade }
  end
  return maps[board].at
end

function goal.worth(_, play, clearing)
  local board, cells, isRemoved = play.board, 0, tables.setOf(clearing.removed)
  local at = flowMap.hasRoutes(board) and mapOf(play)
  for _, stone in ipairs(board:tilesIn()) do
    if stone.variety == 'moonstone' and at then
      local now = at[stone.gridY][stone.gridX]
      local x, y = places.spotOf(board, stone)
      local before = (at[y] or {})[x] or now
      cells = cells + wayOut(board, before, {}) - wayOut(board, now, isRemoved)
    elseif stone.variety == 'moonstone' then
      cells = cells + progressDown(stone, clearing)
    elseif clearing.isHit[stone] and stone.__holds and stone.__holds.variety == 'moonstone' then
      -- To crack what holds one is as good as a step of its way.
      cells = cells + 1
    end
  end
  return cells * WORTH_OF_A_CELL
end

---The stones that leave with a wave, and those whose whole way out it clears.
function goal.gain(_, play, clearing)
  local board, count, goes = play.board, 0, tables.setOf(clearing.removed)
  for _, made in ipairs(clearing.made) do
    goes[made.tile] = nil
  end
  for _, stone in ipairs(board:tilesIn()) do
    if stone.variety == 'moonstone' then
      local cell = mapOf(play)[stone.gridY][stone.gridX]
      local leaves = goes[stone] or not stone:isFixed() and wayOut(board, cell, goes) == 0
      count = count + (leaves and 1 or 0)
    end
  end
  return count
end

registry.goals:register('moonstones', goal)
