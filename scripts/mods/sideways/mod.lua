-- Gravity pulls to the right. The board is flipped over its diagonal, so that right becomes down,
-- the game lets tiles fall as it always does, and the board is flipped back.

local Board = require 'board'
local Tile = require 'tile'
local dealer = require 'engine.dealer'
local registry = require 'registry'
local tiles = require 'view.tiles'

---Turns rows into columns. Flipping again undoes it.
---@param board Board
---@return Board
local function flip(board)
  local flippedTiles, flippedCells = {}, {}
  for x = 1, board.columns do
    flippedTiles[x], flippedCells[x] = {}, {}
    for y = 1, board.rows do
      local tile = board.tiles[y][x]
      flippedTiles[x][y], flippedCells[x][y] = tile, board.cells[y][x]
      if tile then
        tile.gridX, tile.gridY, tile.x, tile.y = tile.gridY, tile.gridX, tile.y, tile.x
      end
    end
  end
  board.tiles, board.cells = flippedTiles, flippedCells
  board.columns, board.rows = board.rows, board.columns
  return board
end

local getFallingTiles = Board.getFallingTiles

---@return table<Tile, table<string, number>>
function Board:getFallingTiles()
  local tweens = getFallingTiles(flip(self))
  flip(self)
  for _, target in pairs(tweens) do
    target.x, target.y = target.y, target.x
  end
  return tweens
end

local dealLevel = dealer.dealLevel

---Levels are drawn for gems that fall down. Flipped, they play as they were meant to.
---@param level Level
---@return Board
function dealer.dealLevel(level)
  return flip(dealLevel(level))
end

-- Moonstones leave on the right, where their arrows now point and the greedy bot takes them.
local moonstone = registry.varieties:get('moonstone')
moonstone.exitSide = { x = 1, y = 0 }
moonstone.help = 'Nothing breaks it. Bring it to the right edge.'

local drawExit = tiles.drawExit

function tiles.drawExit()
  graphics.translate(0, Tile.SIZE)
  graphics.rotate(-math.pi / 2)
  drawExit()
end

local moonstones = registry.goals:get('moonstones')
local worth = assert(moonstones.worth)

function moonstones.describe()
  return 'Bring the moonstones out'
end

---@param goal LevelGoal
---@param play PlayState
---@param clearing Clearing
---@return number
function moonstones.worth(goal, play, clearing)
  flip(play.board)
  local progress = worth(goal, play, clearing)
  flip(play.board)
  return progress
end
