-- The move that a level's `lesson` shows, and a deal on which it can be made. Private.

local legend = require 'engine.legend'
local games = require 'engine.games'
local lookahead = require 'engine.search.lookahead'
local moves = require 'engine.search.moves'
local rating = require 'engine.search.rating'
local registry = require 'registry'
local rules = require 'rules'
local values = require 'engine.legend.values'

local lessons = {}

-- Looking for the move costs a scan of the board for each cell, so a big board gets fewer deals.
local MOST_DEALS, CELL_BUDGET = 40, 4000

---A level's lesson, if the rules can show it.
---@param level? Level
---@param mode? Mode
---@return Lesson?
function lessons.of(level, mode)
  local lesson = rules.spectacle and type(level) == 'table' and level.lesson
  return type(lesson) == 'table' and (games.hasSpecials(mode) or not lesson.makes) and lesson or nil
end

---The cells that a layout draws with any of some characters.
---@param level Level
---@param characters any
---@return Spot[]
local function cellsOf(level, characters)
  local cells = {}
  for y, row in ipairs(type(characters) == 'string' and level.layout or {}) do
    for x, character in ipairs(legend.characters(row)) do
      cells[#cells + 1] = characters:find(character, 1, true) and { x = x, y = y } or nil
    end
  end
  return cells
end

---@param level Level
---@param swap any
---@return boolean
local function isOnTheBoard(level, swap)
  local size = { [0] = #level.layout, #legend.characters(level.layout[1]) }
  for index = 1, 4 do
    local place = type(swap) == 'table' and swap[index]
    if type(place) ~= 'number' or place % 1 ~= 0 or place < 1 or place > size[index % 2] then
      return false
    end
  end
  return true
end

---What a move would do.
---@class LessonMove
---@field move Move
---@field clearing? Clearing Its first wave.
---@field cells Spot[] Those which that wave hits.

---@param board Board
---@param move Move
---@return LessonMove
local function outcomeOf(board, move)
  local plan, cells = registry.actions:get(move.action).plan, {}
  local clearing = plan and plan(board, unpack(move))
  if clearing then
    local change = clearing.__change or function() end
    change(1)
    for _, tile in ipairs(board:tilesIn()) do
      cells[#cells + 1] = clearing.isHit[tile] and { x = tile.gridX, y = tile.gridY } or nil
    end
    change(-1)
  end
  return { move = move, clearing = clearing, cells = cells }
end

---Whether chance has added gems to a match that a level has planted.
---@param level Level
---@param clearing Clearing Of a move that has not been made.
---@return boolean
local function hasGrown(level, clearing)
  local read, isPlanted, planted, all =
    assert(legend.read(level.layout, level.legend, level)), {}, 0, 0
  for character, meanings in pairs(read) do
    for _, meaning in ipairs(meanings) do
      isPlanted[character] = isPlanted[character] or meaning.color ~= nil
    end
  end
  for _, match in ipairs(clearing.matches) do
    for _, tile in ipairs(match) do
      local character = legend.characters(level.layout[tile.gridY] or '')[tile.gridX]
      planted, all = planted + (isPlanted[character] and 1 or 0), all + 1
    end
  end
  return planted >= rules.matchLength and all > planted
end

---@param play PlayState
---@param level Level
---@param lesson Lesson
---@return LessonMove?
local function plantedMove(play, level, lesson)
  local swap = isOnTheBoard(level, lesson.swap) and lesson.swap or {}
  local a, b = play.board:tileAt(swap[1], swap[2]), play.board:tileAt(swap[3], swap[4])
  local move = { action = 'swap', a, b }
  if not (a and b and moves.isInMode(play.mode, 'swap') and moves.isLegal(play, move)) then
    return nil
  end
  local outcome = outcomeOf(play.board, move)
  local clearing = outcome.clearing
  local made = clearing and clearing.made or {}
  local isAsClaimed = not lesson.makes or #made == 1 and made[1].variety == lesson.makes
  return isAsClaimed and not (clearing and hasGrown(level, clearing)) and outcome or nil
end

---The moves that would teach a lesson on this board.
---@param play PlayState
---@param level Level
---@param lesson Lesson
---@return LessonMove[]
local function candidates(play, level, lesson)
  if lesson.swap then
    return { plantedMove(play, level, lesson) }
  end
  local found, isWanted = {}, {}
  for _, cell in ipairs(cellsOf(level, lesson.hits)) do
    isWanted[cell.x .. ' ' .. cell.y] = true
  end
  for _, move in ipairs(moves.all(play)) do
    local outcome, teaches = outcomeOf(play.board, move), not lesson.hits
    for _, cell in ipairs(outcome.cells) do
      teaches = teaches or isWanted[cell.x .. ' ' .. cell.y]
    end
    found[#found + 1] = teaches and outcome or nil
  end
  return found
end

---The move to show, if the board has it.
---@param play PlayState
---@param level Level One that has a lesson.
---@return Move?
---@return Spot[]? hit The cells that its wave hits.
function lessons.moveOf(play, level)
  local all, simple, cellsHitBy = {}, {}, {}
  for index, outcome in ipairs(candidates(play, level, assert(level.lesson))) do
    local move, clearing = outcome.move, outcome.clearing
    all[index], cellsHitBy[move] = move, outcome.cells
    -- A special would be a second lesson, so a move that has none is preferred.
    if clearing and not clearing.made[1] and not clearing.blasts[1] then
      simple[#simple + 1] = move
    end
  end
  local among = simple[1] and simple or all
  local move = among[2] and rating.best(play, among) or among[1]
  return move, cellsHitBy[move]
end

---The cells that a level's lesson names, which are dimmed less than the rest.
---@param level Level One that has a lesson.
---@return Spot[]
function lessons.namedCells(level)
  local lesson = assert(level.lesson)
  local cells = cellsOf(level, lesson.hits)
  for _, cell in ipairs(cellsOf(level, lesson.lit)) do
    cells[#cells + 1] = cell
  end
  return cells
end

---Deals until the lesson of a game's level can be shown. Under a mod's rules it may never be.
---@param play PlayState
---@param deal fun(level: Level): Board
---@return Board
function lessons.deal(play, deal)
  local level, own = play.stage, play.board
  local board, lesson = deal(level), lessons.of(level, play.mode)
  if lesson and (lesson.swap or lesson.hits) then
    for _ = 2, math.min(MOST_DEALS, CELL_BUDGET / (board.columns * board.rows)) do
      play.board = board
      local isShown = lookahead.run(play, function()
        return candidates(play, level, lesson)[1]
      end)
      play.board = own
      if isShown then
        break
      end
      board = deal(level)
    end
  end
  return board
end

---What looks like a mistake in a level's lesson.
---@param level Level Its `lesson` is a table.
---@return string?
function lessons.doubtAbout(level)
  local lesson = assert(level.lesson)
  if (lesson.swap or lesson.makes) and not isOnTheBoard(level, lesson.swap) then
    return tr("the lesson's `swap` must be two cells of the board, such as { 4, 4, 3, 4 }")
  elseif lesson.makes and not registry.varieties.entries[lesson.makes] then
    return tr("the lesson's `makes`: %s", values.unknown(registry.varieties, lesson.makes))
  end
  for _, field in ipairs { 'hits', 'lit' } do
    if lesson[field] and not cellsOf(level, lesson[field])[1] then
      return tr("the lesson's `%s` names no character of the layout", field)
    end
  end
end

return lessons
