-- Makes a level's board from its `layout`, `legend`, `slide` and `buried`, or says what is wrong
-- with those. Private.

local Board = require 'board'
local Tile = require 'tile'
local blocks = require 'engine.blocks'
local features = require 'engine.features'
local flow = require 'engine.flow'
local legend = require 'engine.legend'
local plain = require 'engine.plain'
local registry = require 'registry'
local sides = require 'engine.sides'

local layouts = {}

---The rectangles of a level's relics. Any other `buried` is some mod's own.
---@param level Level
---@return Relic[]
function layouts.relicsOf(level)
  local buried = level.buried
  return type(buried) == 'table' and type(buried[1]) == 'table' and buried or {}
end

---@param problem? string
---@param spot? Spot
---@return string? problem
---@return integer? row
local function atCell(problem, spot)
  if problem and spot then
    return ('row %d, column %d: %s'):format(spot.y, spot.x, problem), spot.y
  end
  return problem
end

---@param board Board
---@param relic any
---@param number integer
---@return string? problem
local function bury(board, relic, number)
  relic = type(relic) == 'table' and relic or {}
  local left, top, width, height = relic.x, relic.y, relic.width or 1, relic.height or 1
  for _, figure in ipairs { left or false, top or false, width, height } do
    if type(figure) ~= 'number' or figure % 1 ~= 0 or width == 0 or height == 0 then
      return 'must be whole numbers, such as { x = 2, y = 5, width = 2, height = 1 }'
    end
  end
  local right, bottom = left + width - 1, top + height - 1
  if math.min(left, top, width, height) < 1 or right > board.columns or bottom > board.rows then
    local message = 'is off the board: it lies from row %d, column %d to row %d, column %d, '
      .. 'and the board has %d rows and %d columns'
    return message:format(top, left, bottom, right, board.rows, board.columns)
  end
  for y = top, bottom do
    for x = left, right do
      local other = features.at(board, x, y, 'relic')
      if other or board.cells[y][x].hole then
        local what = other and 'on relic ' .. tostring(other) or 'off the board, in a hole,'
        return ('lies %s at row %d, column %d'):format(what, y, x)
      end
      features.set(board, x, y, 'relic', number)
    end
  end
end

---Gives a board its features, once it has its holes.
---@param board Board
---@param level Level
---@return string? problem
---@return integer? row
function layouts.prepareFeatures(board, level)
  if level.slide == true then
    board.__flow = board.__flow or {}
    board.__flow.slides = true
  end
  for number, relic in ipairs(layouts.relicsOf(level)) do
    local problem = bury(board, relic, number)
    if problem then
      return ('relic %d %s'):format(number, problem)
    end
  end
  for _, feature in ipairs(registry.features.list) do
    local places = feature.prepare and features.places(board, feature.name) or {}
    if places[1] then
      local problem, row = atCell(feature.prepare(board, places, level))
      if problem then
        return problem, row
      end
    end
  end
end

---A level's board with no tiles yet, and what each cell is to hold.
---@param level Level
---@return Board? board Nil if there is a problem.
---@return Meaning[][][]|string held Read as `held[y][x]`. Or else the problem.
---@return integer? row That of the problem.
function layouts.bareBoard(level)
  local read, problem, row = legend.read(level.layout, level.legend, level)
  if not read then
    return nil, assert(problem), row
  end
  local board, held = Board(#legend.characters(level.layout[1]), #level.layout, level.colors), {}
  for y, text in ipairs(level.layout) do
    held[y] = {}
    for x, character in ipairs(legend.characters(text)) do
      held[y][x] = {}
      for _, meaning in ipairs(read[character]) do
        if meaning.hole or meaning.feature then
          legend.apply(board, x, y, meaning)
        else
          table.insert(held[y][x], meaning)
        end
        if meaning.empty then
          board.__flow = { isFresh = true }
        end
      end
    end
  end
  problem, row = layouts.prepareFeatures(board, level)
  return not problem and board or nil, problem or held, row
end

---Puts on a cell of a bare board what it is to hold.
---@param board Board
---@param x integer
---@param y integer
---@param held Meaning[]
---@return 'empty'? staysEmpty
function layouts.place(board, x, y, held)
  for _, meaning in ipairs(held) do
    legend.apply(board, x, y, meaning)
  end
  return held[1] and held[1].empty and 'empty' or nil
end

---Ends the making of a board, once it has its tiles.
---@param board Board
---@return string? problem
---@return integer? row
function layouts.finish(board)
  return atCell(blocks.join(board))
end

---Whether a level has only what can't be wrong. Most do, and each reload registers them all.
---@param level Level
---@param read table<string, Meaning[]> What its characters mean.
---@return boolean
local function isSimple(level, read)
  for _, meanings in pairs(read) do
    for _, meaning in ipairs(meanings) do
      local variety = meaning.piece --[[@as Variety?]]
      if meaning.feature or variety and variety.spans then
        return false
      end
    end
  end
  return not layouts.relicsOf(level)[1]
end

---Puts all but the gems on a bare board, so that nothing is left to chance.
---@param board Board
---@param held Meaning[][][]
local function sketch(board, held)
  for y = 1, board.rows do
    for x = 1, board.columns do
      for _, meaning in ipairs(held[y][x]) do
        if meaning.catalog == registry.varieties then
          board.tiles[y][x] = Tile(x, y, nil, meaning.piece.name)
        elseif meaning.catalog == registry.floors then
          legend.apply(board, x, y, meaning)
        end
      end
    end
  end
end

---The board of each level that has been found sound, and is not simple.
---@type table<Level, Board>
local sketches = setmetatable({}, { __mode = 'k' })

---Says what is wrong with a level's board, given that its rows are sound.
---@param level Level
---@param read table<string, Meaning[]> What its characters mean.
---@return string? problem
---@return integer? row
function layouts.problemWith(level, read)
  if isSimple(level, read) then
    return nil
  end
  local board, held, row = layouts.bareBoard(level)
  if not board then
    return tostring(held), row
  end
  sketch(board, held --[[@as table]])
  sketches[level] = board
  local loop = flow.mapOf(board, sides.named.down).loop
  if loop then
    return atCell('a loop: what falls out of this cell comes back to it', loop)
  end
  return layouts.finish(board)
end

---What looks like a mistake in a registered level's board.
---@param level Level
---@return string[]
function layouts.doubtsAbout(level)
  local board, found = sketches[level], {}
  for _, feature in ipairs(board and registry.features.list or {}) do
    local places = feature.doubt and features.places(board, feature.name) or {}
    found[#found + 1] = places[1] and atCell(feature.doubt(board, places))
  end
  return found
end

---Text that differs whenever the boards of two levels do, but for their colours.
---@param level Level
---@return string
function layouts.describe(level)
  local parts = {}
  for character, entry in pairs(level.legend or {}) do
    parts[#parts + 1] = character .. '=' .. plain.spell(entry)
  end
  table.sort(parts)
  parts[#parts + 1] = level.slide == true and 'slide' or nil
  parts[#parts + 1] = layouts.relicsOf(level)[1] and plain.spell(level.buried)
  return table.concat(level.layout, '/') .. ' ' .. table.concat(parts, ' ')
end

return layouts
