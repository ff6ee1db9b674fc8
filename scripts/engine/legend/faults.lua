-- Looks over a level's board as the level is registered, with no gem dealt. Private.

local Tile = require 'tile'
local bigTiles = require 'engine.bigtiles'
local features = require 'engine.features'
local floors = require 'engine.clearing.floors'
local flow = require 'engine.flow'
local flowMap = require 'engine.flow.map'
local isPermanent = require 'engine.ispermanent'
local layouts = require 'engine.legend.layouts'
local legend = require 'engine.legend'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local sides = require 'engine.sides'
local wording = require 'engine.wording'

local layoutFaults = {}

layoutFaults.LOOP = tr('a loop: what falls out of this cell comes back to it')

layoutFaults.DRAINS =
  tr('no new gem can reach this cell, so it will drain: did you mean slide = true?')

local PLANTED_MATCH = tr('these gems match before the first move, so random ones are dealt instead')

---Whether a level has no feature, big tile, stone or relic. Then its board need not be built to be
---checked, which saves time in each reload.
---@param level Level
---@param read table<string, Meaning[]> What its characters mean.
---@return boolean
local function isSimple(level, read)
  for _, meanings in pairs(read) do
    for _, meaning in ipairs(meanings) do
      if meaning.feature or bigTiles.spanOf(meaning.piece) or isPermanent(meaning.piece) then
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
          board.tiles[y][x].__holds = meaning.holds and recipes.read(meaning.holds)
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
function layoutFaults.problemWith(level, read)
  if isSimple(level, read) then
    return nil
  end
  local board, held, row = layouts.bareBoard(level)
  if not board then
    return tostring(held), row
  end
  sketch(board, held --[[@as table]])
  sketches[level] = board
  local loop = flowMap.of(board, sides.named.down).loops[1]
  if loop then
    return layouts.atCell(layoutFaults.LOOP, loop)
  end
  return layouts.finish(board)
end

---The name of a variety that must leave the board, and that is on a cell, is held there or comes in there.
---@param board Board
---@param spot Spot
---@return string?
local function leaverAt(board, spot)
  local tile = board.tiles[spot.y][spot.x]
  local all = { tile, tile and tile.__holds }
  for _, feature in ipairs(registry.features.list) do
    local value = features.at(board, spot.x, spot.y, feature.name)
    for _, recipe in ipairs(features.broughtBy(feature, value)) do
      all[#all + 1] = recipe
    end
  end
  for _, piece in ipairs(all) do
    if registry.varieties:get(piece.variety).leaves then
      return wording.nounOf(registry.varieties:get(piece.variety))
    end
  end
end

---Whether a cell's tile is there for good. A feature that acts after a move may carry it off, as a belt does.
---@param board Board
---@param x integer
---@param y integer
---@return boolean
local function isTakenForGood(board, x, y)
  local tile = board.tiles[y][x]
  for _, feature in ipairs(tile and registry.features.list or {}) do
    if feature.afterMove and features.at(board, x, y, feature.name) then
      return false
    end
  end
  return tile ~= nil and isPermanent(tile:kind())
end

---@param board Board
---@param spot Spot
---@param isReached boolean?
---@param hasExit boolean
---@return string?
local function doubtAboutCell(board, spot, isReached, hasExit)
  local cell, tile = board.cells[spot.y][spot.x], board.tiles[spot.y][spot.x]
  local leaver = not hasExit and leaverAt(board, spot)
  local floor = floors.wears(cell) and wording.nounOf(registry.floors:get(cell.floor))
  if leaver then
    -- Translators: %s is a piece, such as 'moonstone'.
    return tr('the %s has no way out, since no cell falls off the board or has an exit', leaver)
  elseif tile and isTakenForGood(board, spot.x, spot.y) then
    -- Translators: A floor, such as 'ice', and then a piece, such as 'stone'.
    local message = tr.mark('the %s here can never be cleared, since nothing breaks the %s on it')
    return floor and tr(message, floor, wording.nounOf(tile:kind())) or nil
  elseif floor and not isReached and not tile then
    -- Translators: %s is a floor, such as 'ice'.
    return tr('no new gem can reach the %s here, so it may never be cleared', floor)
  elseif not isReached and not board.__slides then
    return layoutFaults.DRAINS
  end
end

---The cells that no new gem reaches, and the moonstones that can't leave, even if all that can break
---were gone. Upstream first, since that is where the cause is.
---@param board Board One with no gems.
---@return { words: string, x: integer, y: integer }[]
function layoutFaults.whatIsCutOff(board)
  local bare = setmetatable({ tiles = {} }, { __index = board })
  for y = 1, board.rows do
    bare.tiles[y] = {}
    for x = 1, board.columns do
      bare.tiles[y][x] = isTakenForGood(board, x, y) and board.tiles[y][x] or nil
    end
  end
  local isReached, hasExit, found = {}, false, {}
  for _, cell in ipairs(flowMap.gapsIn(bare)) do
    isReached[board.cells[cell.y][cell.x]] = true
  end
  local cells = flowMap.of(bare).order
  for _, cell in ipairs(cells) do
    hasExit = hasExit or (cell.isExit or cell.letsOut) and not bare.tiles[cell.y][cell.x] or false
  end
  -- A mod that turns gravity may turn the levels too, as they are dealt.
  for index = flow.gravity == 'down' and #cells or 0, 1, -1 do
    local x, y = cells[index].x, cells[index].y
    local words = doubtAboutCell(board, cells[index], isReached[board.cells[y][x]], hasExit)
    found[#found + 1] = words and { words = words, x = x, y = y }
  end
  return found
end

---Says where a registered level draws a match. Only `check` asks, since it would slow each reload.
---@param level Level
---@param class? any
---@return string?
function layoutFaults.plantedMatch(level, class)
  local board, held = layouts.bareBoard(level, class)
  local tile = board and layouts.plantedMatches(board, held --[[@as table]])[1]
  return tile and layouts.atCell(PLANTED_MATCH, { x = tile.gridX, y = tile.gridY }) or nil
end

---What looks like a mistake in a registered level's board.
---@param level Level
---@return string[]
function layoutFaults.doubtsAbout(level)
  local board, found = sketches[level], {}
  if not board then
    return found
  end
  local cutOff = layoutFaults.whatIsCutOff(board)[1]
  found[1] = cutOff and layouts.atCell(cutOff.words, cutOff --[[@as Spot]])
  for _, feature in ipairs(registry.features.list) do
    local places = feature.doubt and features.places(board, feature.name) or {}
    found[#found + 1] = places[1]
      and layouts.atCell(layouts.objectionOf(feature.doubt, board, places))
  end
  return found
end

return layoutFaults
