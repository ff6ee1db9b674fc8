-- The features of a board's cells, such as walls and belts. Each is a value under the name of an
-- entry in `registry.features`, which says what it does.

local events = require 'events'
local expect = require 'engine.checks.expect'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local sides = require 'engine.sides'
local soundness = require 'engine.checks.soundness'
local tables = require 'engine.tables'

local features = {}

---What the features of each board have done since they were last announced.
---@type table<Board, { name: string, place: Place }[]>
local deeds = setmetatable({}, { __mode = 'k' })

---@param board Board
---@param x integer
---@param y integer
---@return table<string, any>?
local function heldAt(board, x, y)
  local cell = board.cells[y] and board.cells[y][x]
  return cell and cell.__features
end

---Whether any cell of a board has a feature. Private.
---@param board Board
---@return boolean
function features.areOn(board)
  for y = 1, board.rows do
    local row = board.cells[y]
    for x = 1, board.columns do
      if row[x].__features then
        return true
      end
    end
  end
  return false
end

---The value of one feature on one cell. It is safe to ask about a place off the board.
---@param board Board
---@param x integer
---@param y integer
---@param name string
---@return any
function features.at(board, x, y, name)
  local held = heldAt(board, x, y)
  return held and held[name]
end

---Says what is wrong with a value, if anything is. Private.
---@param feature Feature
---@param value any
---@return string?
function features.problemWith(feature, value)
  local problem = feature.problem and feature.problem(value)
  return problem and expect.text(problem, feature.problem) or nil
end

---Gives a cell a feature or, with nil, takes it away.
---@param board Board
---@param x integer
---@param y integer
---@param name string
---@param value any Plain data, of which the cell gets its own copy.
function features.set(board, x, y, name, value)
  local feature, cell = registry.features.entries[name], board.cells[y] and board.cells[y][x]
  local problem = not feature and registry.features:unknown(name)
    or not cell and ('column %s, row %s is off the board'):format(x, y)
    or value and features.problemWith(feature, value)
  if problem then
    error(problem, 2)
  end
  local held = cell.__features or {}
  held[name] = tables.copy(value) or nil
  cell.__features = next(held) and held or nil
end

---The cells that have a feature, in reading order.
---@param board Board
---@param name string
---@return Place[]
function features.places(board, name)
  local places = {}
  for y = 1, board.rows do
    local row = board.cells[y]
    for x = 1, board.columns do
      local held = row[x].__features
      if held and held[name] then
        places[#places + 1] = { x = x, y = y, value = held[name] }
      end
    end
  end
  return places
end

---The first answer that the features of a cell give to one of their hooks. Private.
---@param board Board
---@param x integer
---@param y integer
---@param hook string
---@param ... any Passed after the feature's value.
---@return any answer
---@return Feature? feature The one that gave it.
function features.ask(board, x, y, hook, ...)
  local held = heldAt(board, x, y)
  if not held then
    return nil
  end
  for _, feature in ipairs(registry.features.list) do
    local answer = held[feature.name] and feature[hook] and feature[hook](held[feature.name], ...)
    if answer then
      return answer, feature
    end
  end
end

---All that a feature brings onto the board. Private.
---@param feature? Feature
---@param value any
---@return Recipe[]
function features.broughtBy(feature, value)
  local answer, brought = feature and value and feature.brings and feature.brings(value), {}
  for _, written in ipairs(type(answer) == 'table' and answer or { answer or nil }) do
    local recipe = recipes.read(written)
    brought[#brought + 1] = registry.varieties.entries[recipe.variety] and recipe or nil
  end
  return brought
end

---Whether a wall stands on one side of a cell, be it that cell's or its neighbour's.
---@param board Board
---@param x integer
---@param y integer
---@param side Side
---@return boolean
function features.isWalled(board, x, y, side)
  return features.ask(board, x, y, 'blocks', side.name) ~= nil
    or features.ask(board, x + side.x, y + side.y, 'blocks', sides.opposite(side).name) ~= nil
end

---Whether walls bar a step to one of the eight cells around. A diagonal may go round either way.
---@param board Board
---@param x integer
---@param y integer
---@param stepX integer
---@param stepY integer
---@return boolean
function features.isBarred(board, x, y, stepX, stepY)
  if stepX == 0 or stepY == 0 then
    return features.isWalled(board, x, y, sides.toward(stepX, stepY))
  end
  local across, along = sides.toward(stepX, 0), sides.toward(0, stepY)
  local isWalled = features.isWalled
  return (isWalled(board, x, y, across) or isWalled(board, x + stepX, y, along))
    and (isWalled(board, x, y, along) or isWalled(board, x, y + stepY, across))
end

---Whether two tiles touch, but have a wall between them.
---@param board Board
---@param a Tile
---@param b Tile
---@return boolean
function features.isWallBetween(board, a, b)
  local stepX, stepY = b.gridX - a.gridX, b.gridY - a.gridY
  local isInLine = stepX * stepY == 0
  if isInLine and not heldAt(board, a.gridX, a.gridY) and not heldAt(board, b.gridX, b.gridY) then
    return false
  end
  return math.max(math.abs(stepX), math.abs(stepY)) == 1
    and features.isBarred(board, a.gridX, a.gridY, stepX, stepY)
end

---Notes that a feature has done something. Its sound and the event 'feature' follow.
---@param board Board
---@param name string
---@param place Place
function features.note(board, name, place)
  if not registry.features.entries[name] then
    error(registry.features:unknown(name), 2)
  end
  deeds[board] = deeds[board] or {}
  table.insert(deeds[board], { name = name, place = place })
end

---Emits the event 'feature' for all that has been noted.
---@param play PlayState
function features.announce(play)
  local noted = deeds[play.board]
  deeds[play.board] = nil
  for _, deed in ipairs(noted or {}) do
    events.emit('feature', play, deed.name, deed.place)
  end
end

---Calls one hook of a feature, if some cell of the board has that feature. Private.
---@param feature Feature
---@param hook string
---@param subject Board|PlayState
---@param board Board
---@param ... any Passed after the places.
---@return any answer
function features.call(feature, hook, subject, board, ...)
  local places = feature[hook] and features.places(board, feature.name)
  if places and places[1] then
    local answer = feature[hook](subject, places, ...)
    soundness.after(feature[hook], board)
    return answer
  end
end

---A new list of the listeners for 'moveEnd', and then one for each feature that acts after a move.
---Private.
---@param board Board
---@return function[]
function features.afterListeners(board)
  local all = { unpack(events.__listenersOf('moveEnd')) }
  -- A listener may give the board its first feature.
  for _, feature in ipairs((all[1] or features.areOn(board)) and registry.features.list or {}) do
    all[#all + 1] = feature.afterMove
      and function(play)
        local answer = features.call(feature, 'afterMove', play, play.board)
        features.announce(play)
        return answer
      end
  end
  return all
end

return features
