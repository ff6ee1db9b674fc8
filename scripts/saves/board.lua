-- A board as plain data: rows of letters, and a note for each cell that a letter can't describe.

local Board = require 'board'
local Tile = require 'tile'
local checks = require 'saves.checks'
local extras = require 'saves.extras'
local invariants = require 'tools.invariants'
local legend = require 'engine.legend'
local registry = require 'registry'
local ruleCheck = require 'engine.rulecheck'

local savedBoard = {}

local SIDE, COLORS = ruleCheck.ranges.side, ruleCheck.ranges.colors

local BOARD_FIELDS = extras.setOf('columns rows colors tiles cells matches')
local CELL_FIELDS = extras.setOf('hole floor layers')
local TILE_FIELDS = extras.setOf('gridX gridY x y color variety layers cover')

---@param cell Cell
---@param tile? Tile
---@return table
local function noteOn(cell, tile)
  local note = { floor = cell.floor, floorLayers = cell.layers }
  note.cellExtras = extras.of(cell, CELL_FIELDS)
  if tile then
    note.variety = (tile.variety ~= 'plain' or not tile.color) and tile.variety or nil
    note.layers, note.cover = tile.layers, tile.cover
    note.tileExtras = extras.of(tile, TILE_FIELDS)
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
  return {
    rows = board:toRows(),
    colors = board.colors,
    cells = notes,
    extras = extras.of(board, BOARD_FIELDS),
  }
end

---Lays out the gems and holes. Any other letter stands for a piece that a note will place.
---@param rows any
---@return Board
local function readRows(rows)
  local height = checks.whole(#checks.type(rows, 'table', 'rows'), 1, SIDE.most, 'the height')
  local width = #legend.characters(checks.type(rows[1], 'string', 'a row'))
  local board = Board(checks.whole(width, 1, SIDE.most, 'the width'), height)
  for y = 1, height do
    local letters = legend.characters(checks.type(rows[y], 'string', 'a row'))
    checks.whole(#letters, width, width, 'the length of row ' .. y)
    for x, letter in ipairs(letters) do
      local meaning = legend.meaningOf(letter) or {}
      board.tiles[y][x] = meaning.color and Tile(x, y, meaning.color)
      board.cells[y][x].hole = meaning.hole or nil
    end
  end
  return board
end

---@param value any
---@return integer?
local function readLayers(value)
  return value ~= nil and checks.whole(value, 0, nil, 'layers') or nil
end

---@param catalog Catalog
---@param name any
---@return string?
local function readName(catalog, name)
  return name ~= nil and checks.registered(catalog, name) or nil
end

---@param board Board
---@param note table
local function readNote(board, note)
  local x = checks.whole(note.x, 1, board.columns, "a cell's x")
  local y = checks.whole(note.y, 1, board.rows, "a cell's y")
  local cell, variety = board.cells[y][x], readName(registry.varieties, note.variety)
  cell.floor, cell.layers = readName(registry.floors, note.floor), readLayers(note.floorLayers)
  extras.restore(cell, note.cellExtras, CELL_FIELDS)

  local tile = board.tiles[y][x] or variety and Tile(x, y)
  if tile then
    board.tiles[y][x], tile.variety = tile, variety or 'plain'
    tile.layers, tile.cover = readLayers(note.layers), readName(registry.covers, note.cover)
    extras.restore(tile, note.tileExtras, TILE_FIELDS)
  end
end

---Raises an error that says what is wrong, if anything is.
---@param saved any
---@return Board
function savedBoard.read(saved)
  local board = readRows(checks.type(saved, 'table', 'board').rows)
  if saved.colors ~= nil then
    board.colors = checks.whole(saved.colors, COLORS.least, COLORS.most, 'colors')
  end
  for _, note in pairs(checks.type(saved.cells, 'table', 'cells')) do
    readNote(board, checks.type(note, 'table', 'a cell'))
  end
  extras.restore(board, saved.extras, BOARD_FIELDS)
  local damage = invariants.damage(board)
  if damage then
    error(damage, 0)
  end
  return board
end

return savedBoard
