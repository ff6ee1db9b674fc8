-- A board as plain data: rows of letters, and a note for each cell that a letter can't describe.

local Board = require 'board'
local Tile = require 'tile'
local bounds = require 'engine.checks.bounds'
local features = require 'engine.features'
local legend = require 'engine.legend'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local vetting = require 'saves.vetting'

local savedBoard = {}

local SIDE, COLORS = bounds.ranges.side, bounds.ranges.colors
local CATALOGS = { variety = registry.varieties, cover = registry.covers, floor = registry.floors }

---@param x integer
---@param y integer
---@return integer
local function placeOf(x, y)
  return y * SIDE.most + x
end

---@param cell Cell
---@param tile? Tile
---@return table
local function noteOn(cell, tile)
  local note = { floor = cell.floor, floorLayers = cell.layers, features = cell.__features }
  if tile then
    note.variety = (tile.variety ~= 'plain' or not tile.color) and tile.variety or nil
    note.layers, note.cover, note.coverLayers = tile.layers, tile.cover, tile.__coverLayers
    note.block, note.leadsBlock = tile.__block, tile.__leadsBlock
    note.holds = tile.__holds
  end
  return note
end

---@param board Board
---@return table
function savedBoard.write(board)
  local notes = {}
  for y = 1, board.rows do
    for x = 1, board.columns do
      local note = noteOn(board.cells[y][x], board.tiles[y][x])
      if next(note) then
        note.x, note.y = x, y
        notes[#notes + 1] = note
      end
    end
  end
  local hasFlow = board.__slides or board.__isFresh or features.areOn(board)
  return {
    rows = board:toRows(),
    colors = board.colors,
    cells = notes,
    flow = hasFlow and { slides = board.__slides, isFresh = board.__isFresh } or nil,
    tally = board.__tally,
  }
end

---@param note table
---@param letters string[][]
local function vetNote(note, letters)
  local x = vetting.whole(note.x, 1, #letters[1], "a cell's x")
  local y = vetting.whole(note.y, 1, #letters, "a cell's y")
  for _, field in ipairs { 'layers', 'floorLayers', 'coverLayers', 'block' } do
    vetting.optional(note[field], 'number', field)
  end
  for name, value in pairs(vetting.optional(note.features, 'table', 'features') or {}) do
    local feature = registry.features:get(vetting.registered(registry.features, name))
    -- The value may name a piece that a mod used to have.
    local problem = features.problemWith(feature, value)
    if problem then
      vetting.refuse(problem, true)
    end
  end
  for field, catalog in pairs(CATALOGS) do
    if note[field] ~= nil then
      vetting.registered(catalog, note[field])
    end
  end
  if vetting.optional(note.holds, 'table', 'holds') then
    vetting.registered(registry.varieties, note.holds.variety)
    local problem = recipes.problemWith(note.holds, 'holds', function(name)
      return ('nothing can hold a %s, which does not fall'):format(name)
    end)
    if problem then
      vetting.refuse(problem)
    end
  end
  if note.variety and letters[y][x] == '#' then
    vetting.refuse(('column %d, row %d is a hole, but holds a tile'):format(x, y))
  end
end

---Refuses a board that `build` could not make whole.
---@param saved any
function savedBoard.vet(saved)
  local rows, letters =
    vetting.type(vetting.type(saved, 'table', 'board').rows, 'table', 'rows'), {}
  for y = 1, vetting.whole(#rows, 1, SIDE.most, 'the height') do
    letters[y] = legend.characters(vetting.type(rows[y], 'string', 'a row'))
    local width = vetting.whole(#letters[1], 1, SIDE.most, 'the width')
    vetting.whole(#letters[y], width, width, 'the length of row ' .. y)
  end
  if saved.colors ~= nil then
    vetting.whole(saved.colors, COLORS.least, COLORS.most, 'colors')
  end
  vetting.optional(saved.flow, 'table', 'flow')
  for _, count in pairs(vetting.optional(saved.tally, 'table', 'tally') or {}) do
    vetting.whole(count, 0, nil, 'a tally')
  end
  local hasPiece = {}
  for _, note in pairs(vetting.type(saved.cells, 'table', 'cells')) do
    vetNote(vetting.type(note, 'table', 'a cell'), letters)
    hasPiece[placeOf(note.x, note.y)] = note.variety
  end
  for y, row in ipairs(letters) do
    for x, letter in ipairs(row) do
      local meaning = legend.meaningOf(letter) or {}
      if not (meaning.color or meaning.hole or letter == '.' or hasPiece[placeOf(x, y)]) then
        vetting.refuse(('column %d, row %d holds no known piece'):format(x, y))
      end
    end
  end
end

---Makes each cell and tile as it was saved. The letters give the gems, holes and gaps, and any other
---letter stands for a piece that a note places.
---@param board Board Of the right size.
---@param saved table One that `vet` has passed.
function savedBoard.layOut(board, saved)
  local notes = {}
  for _, note in pairs(saved.cells) do
    notes[placeOf(note.x, note.y)] = note
  end
  board.colors, board.__tally = saved.colors, saved.tally
  board.__slides, board.__isFresh = (saved.flow or {}).slides, (saved.flow or {}).isFresh
  for y, row in ipairs(saved.rows) do
    for x, letter in ipairs(legend.characters(row)) do
      local meaning, note = legend.meaningOf(letter) or {}, notes[placeOf(x, y)] or {}
      local cell = board.cells[y][x]
      cell.hole, cell.floor, cell.layers = meaning.hole or nil, note.floor, note.floorLayers
      cell.__features = note.features
      local isFilled = meaning.color or note.variety
      local tile = isFilled and (board.tiles[y][x] or Tile(x, y, meaning.color)) or nil
      board.tiles[y][x] = tile
      if tile then
        tile.gridX, tile.gridY, tile.color = x, y, meaning.color
        tile.x, tile.y = board:cellPosition(x, y)
        tile.variety, tile.layers, tile.cover = note.variety or 'plain', note.layers, note.cover
        tile.__coverLayers, tile.__block, tile.__leadsBlock =
          note.coverLayers, note.block, note.leadsBlock
        tile.__holds = note.holds and recipes.read(note.holds)
      end
    end
  end
end

---@param saved table One that `vet` has passed.
---@param mode Mode
---@return Board
function savedBoard.build(saved, mode)
  local class = mode.boardClass or Board
  local board = class(#legend.characters(saved.rows[1]), #saved.rows, saved.colors)
  savedBoard.layOut(board, saved)
  return board
end

return savedBoard
