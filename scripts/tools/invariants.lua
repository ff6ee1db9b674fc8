-- What must be true of a game at rest. Each function says what is wrong, or returns nil.

local Tile = require 'tile'
local flowMap = require 'engine.flow.map'
local isUnedited = require 'engine.checks.isunedited'
local moves = require 'engine.search.moves'
local phases = require 'engine.move.phases'
local registry = require 'registry'
local search = require 'engine.search'
local seating = require 'engine.seating'
local soundness = require 'engine.checks.soundness'

local invariants = {}

local MANY_REPLIES = 10

---Puts the place of `getFallingTiles` before a problem that it may have caused, if it has been changed.
---@param board Board
---@param problem? string
---@return string?
local function withFallsPlace(board, problem)
  local fall = board.getFallingTiles
  local place = problem and not isUnedited(fall) and live.__placeOf(fall)
  return place and ('%s: %s'):format(place, problem) or problem
end

---@param board Board
---@param tile Tile
---@param x integer
---@param y integer
---@return string?
local function drawnElsewhere(board, tile, x, y)
  local restX, restY = board:cellPosition(x, y)
  if tile.x ~= restX or tile.y ~= restY then
    local message = 'the tile in column %d, row %d is drawn at %s, %s, but its cell is at %s, %s: '
      .. 'was it moved in the data and left out of the tween?'
    return message:format(x, y, tile.x, tile.y, restX, restY)
  end
end

---@param board Board
---@return string?
local function gapProblem(board)
  local gap = not board.allowsGaps and not board.__isFresh and flowMap.gapsIn(board)[1]
  if not gap then
    return nil
  end
  local message = 'column %d, row %d is empty at rest: nothing fell into it or refilled it. '
    .. 'If that is meant, set Board.allowsGaps = true'
  return message:format(gap.x, gap.y)
end

---Every cell that can holds one tile, whose grid and pixel positions agree with it.
---@param board Board
---@return string?
function invariants.damage(board)
  local seenAt, firstMisplaced = {}, nil
  seating.follow(board)
  for y = 1, board.rows do
    for x = 1, board.columns do
      local tile = board.tiles[y][x]
      if tile and board.cells[y][x].hole then
        return withFallsPlace(board, ('column %d, row %d is a hole, but holds a tile'):format(x, y))
      elseif tile and seenAt[tile] then
        local message = 'one tile is in two cells: column %d, row %d and column %d, row %d'
        return message:format(seenAt[tile][1], seenAt[tile][2], x, y)
      elseif tile then
        seenAt[tile] = { x, y }
        firstMisplaced = firstMisplaced
          or soundness.problemWithPlace(tile, x, y)
          or withFallsPlace(board, drawnElsewhere(board, tile, x, y))
      end
    end
  end
  return withFallsPlace(board, gapProblem(board)) or firstMisplaced
end

---The board is whole, and all that the game holds can be drawn and saved.
---@param play PlayState
---@return string?
function invariants.damageToGame(play)
  if type(play.score) ~= 'number' or play.score ~= play.score then
    return 'the score is not a number, but ' .. tostring(play.score)
  end
  for _, tile in ipairs(play.board:tilesIn()) do
    if tile.color ~= nil and not Tile.COLOR_NAMES[tile.color] then
      local place = soundness.miscoloredAt[tile]
      return ('%sa tile has the color %s, but colours go from 1 to %d'):format(
        place and place .. ': ' or '',
        tile.color,
        #Tile.COLOR_NAMES
      )
    elseif not registry.varieties.entries[tile.variety] then
      return registry.varieties:unknown(tile.variety)
    end
  end
  return invariants.damage(play.board)
end

---For a move that takes too long.
---@param play PlayState
---@return string
local function whyLocked(play)
  local move = phases.moveOf(play)
  local replies = move and move.replies or 0
  return replies > MANY_REPLIES
      and ('the opponent has made %d moves in a row: return nil to end its turn'):format(replies)
    or 'input stays locked: nothing set canInput back to true'
end

---The game has no damage, no match is left, and the player can go on unless the game is over.
---@param play PlayState
---@return string?
function invariants.problemWith(play)
  local damage = invariants.damageToGame(play)
  if damage then
    return damage
  end
  local matches = play.mode.matches ~= false and search.matches(play.board)
  if matches then
    local tile = matches[1][1]
    return ('a match is left standing at column %d, row %d'):format(tile.gridX, tile.gridY)
  elseif play.result then
    return nil
  elseif not play:isAtRest() then
    return whyLocked(play)
  elseif not moves.exist(play) then
    return 'the board has no legal move, and was not shuffled'
  end
end

return invariants
