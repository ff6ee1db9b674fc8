-- Checks the tiles that a function has made or changed, and blames it for one that is not sound.

local Tile = require 'tile'
local blame = require 'engine.checks.blame'
local expect = require 'engine.checks.expect'
local isTile = require 'engine.checks.istile'
local isUnedited = require 'engine.checks.isunedited'
local registry = require 'registry'
local wording = require 'engine.wording'

local soundness = {}

---Where each tile was given a colour that does not exist. It can be drawn, so only `check` minds.
---@type table<Tile, string>
soundness.miscoloredAt = setmetatable({}, { __mode = 'k' })

---@param tile Tile
---@param culprit any
local function expectFields(tile, culprit)
  local color, problem = tile.color, nil
  if not registry.varieties.entries[tile.variety] then
    problem = registry.varieties:unknown(tile.variety)
  elseif tile.cover and not registry.covers.entries[tile.cover] then
    problem = registry.covers:unknown(tile.cover)
  elseif color and (type(color) ~= 'number' or color % 1 ~= 0) then
    problem = ('a color is a number from 1 to %d, not %s'):format(
      #Tile.COLOR_NAMES,
      wording.value(color)
    )
  elseif type(tile.gridX) ~= 'number' or type(tile.gridY) ~= 'number' then
    problem = 'gridX and gridY must be numbers'
  elseif color and not Tile.COLOR_NAMES[color] then
    soundness.miscoloredAt[tile] = soundness.miscoloredAt[tile] or live.__placeOf(culprit)
  end
  if problem then
    blame(culprit, 'made a bad tile: ' .. problem)
  end
end

---@param value any
---@param culprit any
---@return Tile
function soundness.tile(value, culprit)
  if not isTile(value) then
    expect.refuse(culprit, 'a tile', value)
  end
  expectFields(value, culprit)
  return value
end

---After a function that may have changed any tile.
---@param board Board
---@param culprit any
function soundness.board(board, culprit)
  for _, tile in ipairs(board:tilesIn()) do
    if not isTile(tile) then
      blame(culprit, ('put %s on the board in place of a tile'):format(wording.value(tile)))
    end
    expectFields(tile, culprit)
  end
end

---The same, but it saves the time for a function that is known to leave tiles sound.
---@param culprit any
---@param board? Board
function soundness.after(culprit, board)
  if board and not isUnedited(culprit) then
    soundness.board(board, culprit)
  end
end

---Says so if a tile is not in the cell that its grid coordinates name.
---@param tile Tile
---@param x integer
---@param y integer
---@return string?
function soundness.problemWithPlace(tile, x, y)
  if tile.gridX ~= x or tile.gridY ~= y then
    local message = 'the tile in board.tiles[%d][%d] has gridX %s and gridY %s: they must agree'
    return message:format(y, x, tile.gridX, tile.gridY)
  end
end

---After one of the board's functions that move or remove tiles.
---@param culprit any
---@param board Board
function soundness.afterMoving(culprit, board)
  if isUnedited(culprit) then
    return
  end
  soundness.board(board, culprit)
  for y = 1, board.rows do
    for x = 1, board.columns do
      local tile = board.tiles[y][x]
      local problem = tile and soundness.problemWithPlace(tile, x, y)
      if problem then
        blame(culprit, 'left a tile in the wrong cell: ' .. problem)
      end
    end
  end
end

return soundness
