-- A level's `buried` gives each cell of a relic that relic's number.

local features = require 'engine.features'
local floors = require 'engine.clearing.floors'
local goalCount = require 'engine.levels.goalcount'
local layouts = require 'engine.legend.layouts'
local registry = require 'registry'
local tables = require 'engine.tables'

local IMAGE = 'assets/images/blockers/relic.svg'

-- To a bot, a layer of ice over a relic is worth this many gems.
local WORTH_OF_A_LAYER = 4

---The cells of each relic, and whether any of them still has ice.
---@param board Board
---@param places Place[]
---@return { isCovered: boolean, [integer]: Place }[]
local function relicsOn(board, places)
  local relics, byNumber = {}, {}
  for _, place in ipairs(places) do
    if not byNumber[place.value] then
      byNumber[place.value] = {}
      table.insert(relics, byNumber[place.value])
    end
    local relic = byNumber[place.value]
    relic[#relic + 1] = place
    relic.isCovered = relic.isCovered or floors.wears(board.cells[place.y][place.x])
  end
  return relics
end

registry.features:register('relic', {
  title = tr('Relic'),
  noun = tr('relic'),
  help = tr('Clear all the ice over it to set it free.'),
  image = IMAGE,
  sound = 'relic',
  __isUnlisted = true,

  problem = function(value)
    return type(value) ~= 'number' and "a relic is placed with the level's `buried`" or nil
  end,

  doubt = function(board, places)
    for _, relic in ipairs(relicsOn(board, places)) do
      if not relic.isCovered then
        return tr('this relic has no ice over it, so the first match frees it'), relic[1]
      end
    end
  end,

  afterWave = function(board, places)
    for _, relic in ipairs(relicsOn(board, places)) do
      if not relic.isCovered then
        for _, place in ipairs(relic) do
          features.set(board, place.x, place.y, 'relic', nil)
        end
        local first, last = relic[1], relic[#relic]
        local size = { width = last.x - first.x + 1, height = last.y - first.y + 1 }
        features.note(board, 'relic', { x = first.x, y = first.y, value = size })
      end
    end
  end,
})

---@param goal LevelGoal
---@param level Level
---@return integer
local function totalOf(goal, level)
  return goal.count or #layouts.relicsOf(level)
end

registry.goals:register('relics', {
  total = totalOf,
  problem = function(goal, level)
    return goalCount.problemWith(
      goal,
      #layouts.relicsOf(level),
      tr('the layout has no relic in `buried`')
    )
  end,
  describe = function(goal, level, left)
    return tr.plural(
      'Free %s relic from ice',
      'Free %s relics from ice',
      left or totalOf(goal, level)
    )
  end,
  image = function()
    return IMAGE
  end,
  left = function(goal, play)
    local buried = #relicsOn(play.board, features.places(play.board, 'relic'))
    local spare = goal.count and #layouts.relicsOf(play.stage) - goal.count or 0
    return math.max(0, buried - spare)
  end,
  cellsLeft = function(_, play)
    local cells = {}
    for _, place in ipairs(features.places(play.board, 'relic')) do
      cells[#cells + 1] = floors.wears(play.board.cells[place.y][place.x]) and place or nil
    end
    return cells
  end,
  gathers = function(_, play, clearing)
    local board, isRemoved, freed = play.board, tables.setOf(clearing.removed), {}
    for _, relic in ipairs(relicsOn(board, features.places(board, 'relic'))) do
      local last, staysCovered = nil, false
      for _, place in ipairs(relic) do
        local cell, tile = board.cells[place.y][place.x], board:tileAt(place.x, place.y)
        if floors.wears(cell) then
          local wearsOff = isRemoved[tile] and floors.isOnLastLayer(cell)
          last, staysCovered = tile, staysCovered or not wearsOff
        end
      end
      freed[#freed + 1] = not staysCovered and last or nil
    end
    return freed
  end,
  worth = function(_, play, clearing)
    local layers = 0
    for _, tile in ipairs(clearing.removed) do
      local isOverOne = features.at(play.board, tile.gridX, tile.gridY, 'relic')
      layers = layers
        + (isOverOne and floors.wears(play.board.cells[tile.gridY][tile.gridX]) and 1 or 0)
    end
    return layers * WORTH_OF_A_LAYER
  end,
})
