-- A level as the editor shows it: a board with no gem dealt, and all its faults. The game stops at a
-- level's first fault. This asks the same rules, and goes on.

local Board = require 'board'
local Tile = require 'tile'
local bigTiles = require 'engine.bigtiles'
local entries = require 'engine.legend.entries'
local features = require 'engine.features'
local flowMap = require 'engine.flow.map'
local goals = require 'editor.model.goals'
local layoutFaults = require 'engine.legend.faults'
local layouts = require 'engine.legend.layouts'
local legend = require 'engine.legend'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local search = require 'engine.search'

local sketches = {}

-- A rule that names one cell is asked again without that cell, at most so often.
local MOST_ASKS = 40

local MOST_KEPT = 16

-- The game's own words name a field of the file, where the editor has a button.
-- Translators: "Gems slide" is that button.
local DRAINS = tr('no new gem can reach this cell, so it will drain: should gems slide?')

-- All that a sketch depends on. A level is never changed, so equal fields mean an equal board.
local FIELDS = { 'layout', 'legend', 'buried', 'slide', 'goals', 'colors' }

---@class Fault
---@field words string A clause, with no capital and no full stop.
---@field x? integer
---@field y? integer
---@field isFatal? boolean The level can't be played or saved with it.

---@class Sketch
---@field level Level
---@field board Board A gem that is left to chance has no colour.
---@field flow FlowMap
---@field faults Fault[] The fatal ones first.
---@field goals ShownGoal[]

---@param sketch Sketch
---@param words string
---@param spot? Spot
---@param isFatal? boolean
local function note(sketch, words, spot, isFatal)
  local fault = { words = words, x = spot and spot.x, y = spot and spot.y, isFatal = isFatal }
  table.insert(sketch.faults, fault)
end

---@param board Board
---@param x integer
---@param y integer
---@param meanings Meaning[]
local function put(board, x, y, meanings)
  local tile = Tile(x, y)
  board.tiles[y][x] = tile
  for _, meaning in ipairs(meanings) do
    if meaning.catalog == registry.varieties then
      tile.variety, tile.layers = meaning.piece.name, meaning.layers > 1 and meaning.layers or nil
      tile.__holds = meaning.holds and recipes.read(meaning.holds)
    elseif not meaning.piece or board.tiles[y][x] or meaning.catalog == registry.floors then
      legend.apply(board, x, y, meaning)
    end
  end
  tile.color = not tile:kind().colorless and tile.color or nil
end

---@param sketch Sketch
local function putAll(sketch)
  local level, read = sketch.level, {}
  for y, row in ipairs(level.layout) do
    for x, character in ipairs(legend.characters(row)) do
      read[character] = read[character]
        or { entries.read(level.legend and level.legend[character] or character, level) }
      local meanings, problem = read[character][1], read[character][2]
      put(sketch.board, x, y, meanings or {})
      if problem then
        note(sketch, problem, { x = x, y = y }, true)
      end
    end
  end
end

---@param sketch Sketch
local function joinBlocks(sketch)
  local problem, spot = bigTiles.join(sketch.board)
  if problem and spot then
    note(sketch, problem, spot, true)
    sketch.board.tiles[spot.y][spot.x] = nil
    for _, tile in ipairs(sketch.board:tilesIn()) do
      tile.__block, tile.__leadsBlock = nil, nil
    end
    return joinBlocks(sketch)
  end
end

---@param sketch Sketch
local function findPlantedMatches(sketch)
  local planted, isAny = Board(sketch.board.columns, sketch.board.rows, sketch.board.colors), false
  planted.cells = sketch.board.cells
  for _, tile in ipairs(sketch.board:tilesIn()) do
    planted.tiles[tile.gridY][tile.gridX] = tile.color and tile
    isAny = isAny or tile.color ~= nil
  end
  for _, match in ipairs(isAny and search.matches(planted) or {}) do
    for _, tile in ipairs(match) do
      note(
        sketch,
        tr('these gems match before the first move'),
        { x = tile.gridX, y = tile.gridY },
        true
      )
    end
  end
end

---@param sketch Sketch
---@param feature Feature
local function askForDoubts(sketch, feature)
  local places, first = features.places(sketch.board, assert(feature.name)), nil
  for _ = 1, places[1] and MOST_ASKS or 0 do
    local doubt, spot = layouts.objectionOf(feature.doubt, sketch.board, places)
    local words, count = doubt and doubt:gsub('%d+', ''), #places
    -- Another doubt may be only about the cell that was left out.
    if not doubt or words ~= (first or words) then
      return
    end
    note(sketch, doubt, spot)
    for index = #places, 1, -1 do
      if spot and places[index].x == spot.x and places[index].y == spot.y then
        table.remove(places, index)
      end
    end
    if #places == count or not places[1] then
      return
    end
    first = words
  end
end

---@param sketch Sketch
local function findWhatIsCutOff(sketch)
  -- A gem that is drawn here would hide that no new one can come.
  local bare = setmetatable({ tiles = {} }, { __index = sketch.board })
  for y, row in ipairs(sketch.board.tiles) do
    bare.tiles[y] = {}
    for x, tile in pairs(row) do
      bare.tiles[y][x] = tile.variety ~= 'plain' and tile or nil
    end
  end
  for _, cutOff in ipairs(layoutFaults.whatIsCutOff(bare)) do
    note(
      sketch,
      cutOff.words == layoutFaults.DRAINS and DRAINS or cutOff.words,
      cutOff --[[@as Spot]]
    )
  end
end

---@param level Level
---@return Sketch
local function make(level)
  local board = Board(#legend.characters(level.layout[1]), #level.layout, level.colors)
  -- Every cell must be in reach of the brush.
  rawset(board, 'viewport', Board.viewport and false)
  local sketch = { level = level, board = board, faults = {}, goals = {} }
  putAll(sketch)
  local problem, spot = layouts.prepareFeatures(board, level)
  if problem then
    note(sketch, problem, spot, true)
  end
  joinBlocks(sketch)
  sketch.flow = flowMap.of(board)
  for _, loop in ipairs(sketch.flow.loops) do
    note(sketch, layoutFaults.LOOP, loop --[[@as Spot]], true)
  end
  findPlantedMatches(sketch)
  for number, goal in ipairs(level.goals) do
    sketch.goals[number] = goals.show(goal, level)
  end
  problem = not sketch.faults[1] and registry.levels:problemWith(level) or nil
  if problem then
    note(sketch, problem, nil, true)
  end

  for _, feature in ipairs(registry.features.list) do
    if feature.doubt then
      askForDoubts(sketch, feature)
    end
  end
  if flowMap.hasRoutes(board) and not sketch.flow.loops[1] then
    findWhatIsCutOff(sketch)
  end
  return sketch
end

---The newest first. Only those in view are kept, since undo keeps many levels alive.
---@type Sketch[]
local recent = {}

---@param level Level
---@return Sketch
function sketches.of(level)
  for _, sketch in ipairs(recent) do
    local isSame = true
    for _, field in ipairs(FIELDS) do
      isSame = isSame and sketch.level[field] == level[field]
    end
    if isSame then
      return sketch
    end
  end
  table.insert(recent, 1, make(level))
  recent[MOST_KEPT + 1] = nil
  return recent[1]
end

---A board of one cell.
---@param holds LegendEntry
---@return Board
function sketches.sample(holds)
  local board = Board(1, 1)
  put(board, 1, 1, entries.read(holds) or {})
  return board
end

---@param sketch Sketch
---@return Fault?
function sketches.fatalFault(sketch)
  return sketch.faults[1] and sketch.faults[1].isFatal and sketch.faults[1] or nil
end

return sketches
