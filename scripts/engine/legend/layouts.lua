-- Makes a level's board from its `layout`, `legend`, `slide` and `buried`. Private.

local Board = require 'board'
local bigTiles = require 'engine.bigtiles'
local expect = require 'engine.checks.expect'
local features = require 'engine.features'
local legend = require 'engine.legend'
local registry = require 'registry'
local search = require 'engine.search'
local tables = require 'engine.tables'

local layouts = {}

---The rectangles of a level's relics.
---@param level Level
---@return Relic[]
function layouts.relicsOf(level)
  return type(level.buried) == 'table' and level.buried or {}
end

---A problem with its cell in front.
---@param problem? string
---@param spot? Spot
---@return string? problem
---@return integer? row
function layouts.atCell(problem, spot)
  if problem and spot then
    return tr('row %d, column %d: %s', spot.y, spot.x, problem), spot.y
  end
  return problem
end

---Asks a feature's `prepare` or `doubt`.
---@param hook function
---@param ... any
---@return string? problem
---@return Spot? spot
function layouts.objectionOf(hook, ...)
  local problem, spot = hook(...)
  if problem and spot and not (type(spot) == 'table' and tonumber(spot.x) and tonumber(spot.y)) then
    expect.refuse(hook, 'a message, and then a cell such as { x = 1, y = 2 }', spot)
  end
  return problem and expect.text(problem, hook) or nil, spot
end

---Says what keeps an item of `buried` from being a rectangle, if anything does.
---@param relic any
---@return string?
function layouts.problemWithRelic(relic)
  relic = type(relic) == 'table' and relic or {}
  for field in pairs(relic) do
    if field ~= 'x' and field ~= 'y' and field ~= 'width' and field ~= 'height' then
      return ('has x, y, width and height, but no `%s`'):format(field)
    end
  end
  local width, height = relic.width or 1, relic.height or 1
  for _, figure in ipairs { relic.x or false, relic.y or false, width, height } do
    if type(figure) ~= 'number' or figure % 1 ~= 0 or width == 0 or height == 0 then
      return 'must be whole numbers, such as { x = 2, y = 5, width = 2, height = 1 }'
    end
  end
end

---@param board Board
---@param relic Relic
---@param number integer
---@return string? problem
---@return Spot? spot
local function bury(board, relic, number)
  local left, top, width, height = relic.x, relic.y, relic.width or 1, relic.height or 1
  local right, bottom = left + width - 1, top + height - 1
  if math.min(left, top, width, height) < 1 or right > board.columns or bottom > board.rows then
    local message = tr.mark(
      'relic %d is off the board: it lies from row %d, column %d to row %d, column %d, '
        .. 'and the board has %d rows and %d columns'
    )
    return tr(message, number, top, left, bottom, right, board.rows, board.columns)
  end
  for y = top, bottom do
    for x = left, right do
      local other = features.at(board, x, y, 'relic')
      if other then
        return tr('relic %d lies on relic %s', number, other), { x = x, y = y }
      elseif board.cells[y][x].hole then
        return tr('relic %d lies off the board, in a hole', number), { x = x, y = y }
      end
      features.set(board, x, y, 'relic', number)
    end
  end
end

---Gives a board its features, once it has its holes.
---@param board Board
---@param level Level
---@return string? problem
---@return Spot? spot
function layouts.prepareFeatures(board, level)
  board.__slides = level.slide == true or nil
  for number, relic in ipairs(layouts.relicsOf(level)) do
    local flaw = layouts.problemWithRelic(relic)
    if flaw then
      return ('relic %d %s'):format(number, flaw)
    end
    local problem, spot = bury(board, relic, number)
    if problem then
      return problem, spot
    end
  end
  for _, feature in ipairs(registry.features.list) do
    local places = feature.prepare and features.places(board, feature.name) or {}
    if places[1] then
      local problem, spot = layouts.objectionOf(feature.prepare, board, places, level)
      if problem then
        return problem, spot
      end
    end
  end
end

---A level's board with no tiles yet, and what each cell is to hold.
---@param level Level
---@param class? any That of its mode's boards.
---@return Board? board Nil if there is a problem.
---@return Meaning[][][]|string held Read as `held[y][x]`. Or else the problem.
---@return integer? row That of the problem.
function layouts.bareBoard(level, class)
  local read, problem, row = legend.read(level.layout, level.legend, level)
  if not read then
    return nil, assert(problem), row
  end
  class = class or Board
  local board, held = class(#legend.characters(level.layout[1]), #level.layout, level.colors), {}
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
          board.__isFresh = true
        end
      end
    end
  end
  problem, row = layouts.atCell(layouts.prepareFeatures(board, level))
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

---The gems that a level plants which are a match before the first move.
---@param board Board A bare one.
---@param held Meaning[][][]
---@return Tile[]
function layouts.plantedMatches(board, held)
  local planted, isAny, matched =
    getmetatable(board)(board.columns, board.rows, board.colors), false, {}
  planted.cells = board.cells
  for y, row in ipairs(held) do
    for x, meanings in ipairs(row) do
      for _, meaning in ipairs(meanings) do
        if meaning.color then
          legend.apply(planted, x, y, meaning)
          isAny = true
        end
      end
    end
  end
  for _, match in ipairs(isAny and search.matches(planted) or {}) do
    for _, tile in ipairs(match) do
      matched[#matched + 1] = tile
    end
  end
  return matched
end

---Leaves those gems to chance, since a level's author can't know every rule that it is played under.
---@param board Board A bare one.
---@param held Meaning[][][]
function layouts.unplantMatches(board, held)
  for _, tile in ipairs(layouts.plantedMatches(board, held)) do
    local meanings = held[tile.gridY][tile.gridX]
    for place = #meanings, 1, -1 do
      if meanings[place].color then
        table.remove(meanings, place)
      end
    end
  end
end

---Ends the making of a board, once it has its tiles.
---@param board Board
---@return string? problem
---@return integer? row
function layouts.finish(board)
  return layouts.atCell(bigTiles.join(board))
end

---Text that differs whenever the boards of two levels do, but for their colours.
---@param level Level
---@return string
function layouts.describe(level)
  local parts = {}
  for character, entry in pairs(level.legend or {}) do
    parts[#parts + 1] = character .. '=' .. tables.spell(entry)
  end
  table.sort(parts)
  parts[#parts + 1] = level.slide == true and 'slide' or nil
  parts[#parts + 1] = layouts.relicsOf(level)[1] and tables.spell(level.buried)
  return table.concat(level.layout, '/') .. ' ' .. table.concat(parts, ' ')
end

return layouts
