-- Moonlight is a floor that spreads, and its goal is to cover the board.

local floors = require 'engine.clearing.floors'
local flowMap = require 'engine.flow.map'
local goalCount = require 'engine.levels.goalcount'
local isPermanent = require 'engine.ispermanent'
local legend = require 'engine.legend'
local registry = require 'registry'

-- To a bot, a cell that it lights is worth this many gems.
local WORTH_OF_A_CELL = 3

---Every tile of each match or blast that touches moonlight, or touches another that does, but for stones.
---@param clearing Clearing
---@return Tile[]
local function spreadsTo(clearing)
  local groups, cells = { unpack(clearing.matches) }, clearing.board.cells
  for _, blast in ipairs(clearing.blasts) do
    groups[#groups + 1] = { blast.origin, unpack(blast.tiles) }
  end
  local groupsOf, reached, isReached, isSpread = {}, {}, {}, {}
  ---@param tile Tile
  local function reach(tile)
    reached[#reached + 1], isReached[tile] = not isReached[tile] and tile or nil, true
  end
  for _, group in ipairs(groups) do
    for _, tile in ipairs(group) do
      groupsOf[tile] = groupsOf[tile] or {}
      table.insert(groupsOf[tile], group)
      if cells[tile.gridY][tile.gridX].floor == 'moonlight' then
        reach(tile)
      end
    end
  end
  -- The list grows while it is walked.
  for _, tile in ipairs(reached) do
    for _, group in ipairs(groupsOf[tile]) do
      for _, other in ipairs(not isSpread[group] and group or {}) do
        reach(other)
      end
      isSpread[group] = true
    end
  end
  local lit = {}
  for _, tile in ipairs(reached) do
    lit[#lit + 1] = not isPermanent(tile:kind()) and tile or nil
  end
  return lit
end

registry.floors:register('moonlight', {
  title = tr('Moonlight'),
  noun = tr('moonlight'),
  help = tr('It spreads to every cell of a match or blast that touches it.'),
  image = 'assets/images/blockers/moonlight.svg',
  tint = { 0.94, 0.92, 0.76 },
  sound = 'moonlight',
  lasting = true,
  mostLayers = 1,
  spreadsTo = spreadsTo,
})

---A cell that a stone stands on is never lit, and need not be.
---@param level Level
---@return integer
local function darkCellsIn(level)
  local others = legend.countWhere(level, function(meaning)
    local piece = meaning.piece
    return meaning.hole or isPermanent(piece) or piece and piece.name == 'moonlight'
  end)
  return #level.layout * #legend.characters(level.layout[1]) - others
end

---@param board Board
---@return Spot[] dark
---@return integer litCount
local function darkCellsOn(board)
  local dark, litCount = {}, 0
  for y = 1, board.rows do
    for x = 1, board.columns do
      local cell, tile = board.cells[y][x], board.tiles[y][x]
      if cell.floor == 'moonlight' then
        litCount = litCount + 1
      elseif not cell.hole and not (tile and isPermanent(tile:kind())) then
        dark[#dark + 1] = { x = x, y = y }
      end
    end
  end
  return dark, litCount
end

---False once the only dark cells are those that no gem will ever reach.
---@param board Board
---@param dark Spot[]
---@return boolean
local function canLightAny(board, dark)
  for _, spot in ipairs(dark) do
    if board.tiles[spot.y][spot.x] then
      return true
    end
  end
  for _, tile in ipairs(board:tilesIn()) do
    if tile.cover or tile:isFixed() and not tile:kind().unbreakable then
      return true
    end
  end
  return flowMap.gapsIn(board)[1] ~= nil
end

registry.goals:register('moonlight', {
  total = function(goal, level)
    return goal.count or darkCellsIn(level)
  end,
  problem = function(goal, level)
    if legend.count(level, 'moonlight') == 0 then
      return tr('the layout has no moonlight to spread')
    end
    return goalCount.problemWith(
      goal,
      darkCellsIn(level),
      tr('the layout has no cell left to light')
    )
  end,
  describe = function(goal, _, left)
    return goal.count and tr.plural('Light %s more cell', 'Light %s more cells', left or goal.count)
      or tr('Spread the moonlight')
  end,
  image = function()
    return 'assets/images/blockers/moonlight-goal.svg'
  end,
  left = function(goal, play)
    local dark, litCount = darkCellsOn(play.board)
    local left = goal.count and goal.count + legend.count(play.stage, 'moonlight') - litCount
      or #dark
    return left > 0 and canLightAny(play.board, dark) and left or 0
  end,
  cellsLeft = function(_, play)
    return (darkCellsOn(play.board))
  end,
  gathers = function(_, _, clearing)
    return floors.gainedBy(clearing, registry.floors:get('moonlight'))
  end,
  worth = function(_, _, clearing)
    return #floors.gainedBy(clearing, registry.floors:get('moonlight')) * WORTH_OF_A_CELL
  end,
})
