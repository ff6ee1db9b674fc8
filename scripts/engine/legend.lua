-- The characters that boards and levels are drawn in.

local Tile = require 'tile'
local expect = require 'engine.expect'
local registry = require 'registry'
local rules = require 'rules'

local legend = {}

local COLOR_LETTERS = 'RBGYOPCW'
local UTF8_CHARACTER = '[^\128-\191][\128-\191]*'

---@class Meaning
---@field hole? boolean
---@field color? integer
---@field piece? Piece
---@field catalog? Catalog The one that holds the piece.
---@field layers? integer

---@param text string
---@return string[]
function legend.characters(text)
  local characters = {}
  for character in text:gmatch(UTF8_CHARACTER) do
    characters[#characters + 1] = character
  end
  return characters
end

---@param symbol string
---@return Meaning?
function legend.meaningOf(symbol)
  local color = COLOR_LETTERS:find(symbol, 1, true)
  if color or symbol == '.' or symbol == '#' then
    return { color = color, hole = symbol == '#' }
  end
  for _, catalog in ipairs { registry.varieties, registry.covers, registry.floors } do
    for _, piece in ipairs(catalog.list) do
      local at = piece.symbols and piece.symbols:find(symbol, 1, true)
      if at then
        local layers = #legend.characters(piece.symbols:sub(1, at))
        return { piece = piece, catalog = catalog, layers = layers }
      end
    end
  end
end

---@return string
local function knownSymbols()
  local known = { '. (any gem)', '# (hole)', COLOR_LETTERS .. ' (colours)' }
  for _, catalog in ipairs { registry.varieties, registry.covers, registry.floors } do
    for _, piece in ipairs(catalog.list) do
      known[#known + 1] = piece.symbols and ('%s (%s)'):format(piece.symbols, piece.name)
    end
  end
  return table.concat(known, ', ')
end

---The symbols that one character of a layout stands for.
---@param character string
---@param shorthand? table<string, string>
---@return string[]
local function expand(character, shorthand)
  return legend.characters(shorthand and shorthand[character] or character)
end

---Says what is wrong with some rows, if anything is.
---@param rows string[]
---@param shorthand? table<string, string>
---@return string?
function legend.problemWith(rows, shorthand)
  if type(rows) ~= 'table' or #rows == 0 then
    return "the layout must be a list of rows, such as { 'RGB', 'GBR', 'BRG' }"
  end
  local width, checked = nil, {}
  for y, row in ipairs(rows) do
    if type(row) ~= 'string' then
      return ('row %d must be text, not a %s'):format(y, type(row))
    end
    local x = 0
    for character in row:gmatch(UTF8_CHARACTER) do
      x = x + 1
      if not checked[character] then
        checked[character] = true
        for _, symbol in ipairs(expand(character, shorthand)) do
          if not legend.meaningOf(symbol) then
            local message = "unknown character '%s' in row %d, column %d; the characters are %s"
            return message:format(symbol, y, x, knownSymbols())
          end
        end
      end
    end
    width = width or x
    if x ~= width then
      return ("row %d, '%s', has %d cells, but row 1 has %d"):format(y, row, x, width)
    end
  end
end

---The size of some rows. Wrong rows are an error, blamed on whoever called the caller.
---@param rows string[]
---@param shorthand? table<string, string>
---@return integer columns
---@return integer rows
function legend.measure(rows, shorthand)
  local problem = legend.problemWith(rows, shorthand)
  if problem then
    error(problem, 3)
  end
  return #legend.characters(rows[1]), #rows
end

---@param board Board
---@param x integer
---@param y integer
---@param meaning Meaning
local function put(board, x, y, meaning)
  local cell, piece = board.cells[y][x], meaning.piece
  if meaning.hole then
    cell.hole = true
  elseif meaning.color then
    board.tiles[y][x] = board.tiles[y][x] or Tile(x, y)
    board.tiles[y][x].color = meaning.color
  elseif piece and meaning.catalog == registry.floors then
    cell.floor, cell.layers = piece.name, meaning.layers
  elseif piece then
    local tile = board.tiles[y][x] or expect.tile(board:makeTile(x, y), board.makeTile)
    board.tiles[y][x] = tile
    ---@cast piece Variety
    if meaning.catalog == registry.covers then
      tile.cover = piece.name
    elseif rules.specials or not piece.blast then
      tile.variety = piece.name
      tile.layers = meaning.layers > 1 and meaning.layers or nil
      tile.color = not piece.colorless and tile.color or nil
    end
  end
end

---Puts on one cell what a character says. A '.' puts nothing.
---@param board Board
---@param x integer
---@param y integer
---@param character string
---@param shorthand? table<string, string>
function legend.place(board, x, y, character, shorthand)
  for _, symbol in ipairs(expand(character, shorthand)) do
    put(board, x, y, assert(legend.meaningOf(symbol)))
  end
end

---@param board Board
---@param rows string[]
function legend.draw(board, rows)
  for y, row in ipairs(rows) do
    for x, character in ipairs(legend.characters(row)) do
      legend.place(board, x, y, character)
    end
  end
end

---@param tile Tile
---@return string
local function symbolOf(tile)
  if tile.color then
    return COLOR_LETTERS:sub(tile.color, tile.color)
  end
  return legend.characters(tile:kind().symbols or '')[tile.layers or 1] or '?'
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

---How many cells of a level's layout hold the variety, cover or floor of this name.
---@param level Level
---@param name string
---@return integer
function legend.count(level, name)
  local count, holds = 0, {}
  for character in table.concat(level.layout):gmatch(UTF8_CHARACTER) do
    if holds[character] == nil then
      holds[character] = 0
      for _, symbol in ipairs(expand(character, level.legend)) do
        local piece = assert(legend.meaningOf(symbol)).piece
        if piece and piece.name == name then
          holds[character] = 1
        end
      end
    end
    count = count + holds[character]
  end
  return count
end

return legend
