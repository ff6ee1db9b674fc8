-- Boards as rows of characters, and a legend that says what they stand for.

local Catalog = require 'engine.catalog'
local Tile = require 'tile'
local entries = require 'engine.legend.entries'
local features = require 'engine.features'
local games = require 'engine.games'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local soundness = require 'engine.checks.soundness'
local symbols = require 'engine.legend.symbols'

local legend = { characters = symbols.split, meaningOf = symbols.meaningOf }

---What a character stands for in a level. The fields that are not listed are cell features.
---@class LegendEntry
---@field color? string
---@field variety? string
---@field layers? integer Of the variety or, where there is none, of the cover.
---@field holds? string|table What the variety leaves behind, such as 'bomb' or 'red'.
---@field cover? string
---@field coverLayers? integer
---@field floor? string
---@field floorLayers? integer
---@field empty? boolean It starts with no tile.
---@field hole? boolean
---@field [string] any

---@alias Legend table<string, string|LegendEntry>

---@param rows string[]
---@param widths integer[]
---@return string? problem
---@return integer? row
local function raggedRow(rows, widths)
  local votes, usual = {}, 1
  for y, row in ipairs(rows) do
    if type(row) ~= 'string' then
      return ('row %d must be text, not a %s'):format(y, type(row))
    end
    votes[widths[y]] = (votes[widths[y]] or 0) + 1
  end
  -- The row to blame is the one whose width differs from most, even if it is the first.
  for y, width in ipairs(widths) do
    usual = votes[width] > votes[widths[usual]] and y or usual
  end
  for y, width in ipairs(widths) do
    if width ~= widths[usual] then
      return tr.plural(
        "row %2$d, '%3$s', has %1$d cell, but row %4$d has %5$d",
        "row %2$d, '%3$s', has %1$d cells, but row %4$d has %5$d",
        width,
        y,
        rows[y],
        usual,
        widths[usual]
      ),
        y
    end
  end
end

---What the legend has to do with a character that can't be read.
---@param character string
---@param shorthand? Legend
---@return string
local function adviceOn(character, shorthand)
  local entry = shorthand and shorthand[character]
  if registry.varieties.entries[entry] then
    return tr(" (in the legend, write %s = { variety = '%s' })", character, entry)
  elseif entry then
    return tr(" (from the legend's %s = '%s')", character, entry)
  end
  local isNumbered = shorthand and rawget(shorthand, tonumber(character) or false)
  return isNumbered and tr(" (in the legend, write its key as ['%s'])", character) or ''
end

---What each character of some rows means, or else what is wrong with them. Private.
---@param rows string[]
---@param shorthand? Legend
---@param level? Level
---@return table<string, Meaning[]>?
---@return string? problem
---@return integer? row
function legend.read(rows, shorthand, level)
  if type(rows) ~= 'table' or #rows == 0 then
    return nil, "the layout must be a list of rows, such as { 'RGB', 'GBR', 'BRG' }"
  end
  local read, widths = {}, {}
  for y, row in ipairs(rows) do
    local x = 0
    for character in (type(row) == 'string' and row or ''):gmatch(symbols.PATTERN) do
      x = x + 1
      if not read[character] then
        local meanings, problem, symbol =
          entries.read(shorthand and shorthand[character] or character, level)
        if symbol then
          -- Translators: The %s after the column is advice in brackets, or nothing.
          local message =
            tr.mark("unknown character '%s' in row %d, column %d%s; the characters are %s")
          return nil, tr(message, symbol, y, x, adviceOn(character, shorthand), symbols.known()), y
        elseif problem then
          -- Translators: A character of the layout, its place, and what is wrong with it.
          return nil, tr("'%s' in row %d, column %d: %s", character, y, x, problem), y
        end
        read[character] = meanings
      end
    end
    widths[y] = x
  end
  local problem, row = raggedRow(rows, widths)
  return not problem and read or nil, problem, row
end

---Says what is wrong with some rows, if anything is.
---@param rows string[]
---@param shorthand? Legend
---@return string?
function legend.problemWith(rows, shorthand)
  return (select(2, legend.read(rows, shorthand)))
end

---The size of some rows. Wrong rows are an error, blamed on whoever called the caller.
---@param rows string[]
---@param shorthand? Legend
---@return integer columns
---@return integer rows
function legend.measure(rows, shorthand)
  local problem = legend.problemWith(rows, shorthand)
  if problem then
    error(problem, 3)
  end
  return #symbols.split(rows[1]), #rows
end

---Puts one thing on a cell. Private.
---@param board Board
---@param x integer
---@param y integer
---@param meaning Meaning
function legend.apply(board, x, y, meaning)
  local cell, piece = board.cells[y][x], meaning.piece
  if meaning.hole or meaning.empty then
    cell.hole, board.tiles[y][x] = meaning.hole or nil, nil
  elseif meaning.color then
    board.tiles[y][x] = board.tiles[y][x] or Tile(x, y)
    board.tiles[y][x].color = meaning.color
  elseif meaning.feature then
    features.set(board, x, y, meaning.feature, meaning.value)
  elseif piece and meaning.catalog == registry.floors then
    cell.floor, cell.layers = piece.name, meaning.layers
  elseif piece then
    local tile = board.tiles[y][x] or soundness.tile(board:makeTile(x, y), board.makeTile)
    local layers = meaning.layers > 1 and meaning.layers or nil
    board.tiles[y][x] = tile
    ---@cast piece Variety
    if meaning.catalog == registry.covers then
      tile.cover, tile.__coverLayers = piece.name, layers
    elseif not piece.blast or games.hasSpecialsOn(board) then
      tile.variety, tile.layers = piece.name, layers
      tile.__holds = meaning.holds and recipes.allowed(recipes.read(meaning.holds), board)
      tile.color = not piece.colorless and tile.color or nil
    end
  end
end

---Puts on one cell what a character, or an entry of a legend, says. A '.' puts nothing.
---@param board Board
---@param x integer
---@param y integer
---@param entry string|LegendEntry
---@param shorthand? Legend
function legend.place(board, x, y, entry, shorthand)
  local meanings, problem = entries.read(shorthand and shorthand[entry] or entry)
  for _, meaning in ipairs(meanings or error(problem, 2)) do
    legend.apply(board, x, y, meaning)
  end
end

---@param board Board
---@param rows string[]
---@param shorthand? Legend
function legend.draw(board, rows, shorthand)
  for y, row in ipairs(rows) do
    for x, character in ipairs(symbols.split(row)) do
      legend.place(board, x, y, character, shorthand)
    end
  end
end

---@param tile Tile
---@return string
local function symbolOf(tile)
  if tile.color then
    return symbols.COLOR_LETTERS:sub(tile.color, tile.color)
  end
  local symbol = symbols.split(tile:kind().symbols or '')[tile.layers or 1]
  -- A save would read any other piece's symbol back rightly, but not a colour's or a hole's.
  return symbol and assert(symbols.meaningOf(symbol)).piece and symbol or '?'
end

---One character for each cell. A gem shows as its colour, whatever else it is.
---@param board Board
---@return string[]
function legend.rowsOf(board)
  local rows = {}
  for y = 1, board.rows do
    local row = {}
    for x = 1, board.columns do
      local tile = board.tiles[y][x]
      row[x] = tile and symbolOf(tile) or board.cells[y][x].hole and '#' or '.'
    end
    rows[y] = table.concat(row)
  end
  return rows
end

-- Goals ask about the same layout after every move, so the last count is kept.
local countedText, timesOf = nil, {}

---How often each character is in some rows.
---@param rows string[]
---@return table<string, integer>
local function census(rows)
  local text = table.concat(rows)
  if text ~= countedText then
    countedText, timesOf = text, {}
    for character in text:gmatch(symbols.PATTERN) do
      timesOf[character] = (timesOf[character] or 0) + 1
    end
  end
  return timesOf
end

---What each entry of a level means. Goals ask in each frame, and only a new piece changes the answer.
---@type table<Level, { turn: integer, meanings: table<any, Meaning[]> }>
local readIn = setmetatable({}, { __mode = 'k' })

---How many cells of a level's layout hold something that passes a test. Private.
---@param level Level
---@param test fun(meaning: Meaning): any
---@return integer
function legend.countWhere(level, test)
  local count, read = 0, readIn[level]
  if not read or read.turn ~= Catalog.turn() then
    read = { turn = Catalog.turn(), meanings = {} }
    readIn[level] = read
  end
  for character, times in pairs(census(level.layout)) do
    local entry, holds = level.legend and level.legend[character] or character, false
    read.meanings[entry] = read.meanings[entry] or assert(entries.read(entry, level))
    for _, meaning in ipairs(read.meanings[entry]) do
      holds = test(meaning) or holds
    end
    count = count + (holds and times or 0)
  end
  return count
end

---How many cells of a level's layout hold the variety, cover or floor of this name.
---@param level Level
---@param name string
---@return integer
function legend.count(level, name)
  return legend.countWhere(level, function(meaning)
    return meaning.piece and meaning.piece.name == name
  end)
end

---Whether a feature of a level, such as a spawner, brings tiles of one variety or colour. Private.
---@param level Level
---@param field 'variety'|'color'
---@param wanted string|integer
---@return boolean
function legend.brings(level, field, wanted)
  ---@param meaning Meaning
  ---@return boolean?
  local function bringsIt(meaning)
    local feature = registry.features.entries[meaning.feature]
    for _, recipe in ipairs(features.broughtBy(feature, meaning.value)) do
      if recipe[field] == wanted then
        return true
      end
    end
  end
  -- Only an entry that is a table can have a feature.
  for _, entry in pairs(level.legend or {}) do
    if type(entry) == 'table' then
      return legend.countWhere(level, bringsIt) > 0
    end
  end
  return false
end

return legend
