-- The game that LÖVE courses teach: any neighbours swap, and stay swapped.
--
-- Each group gives 50 a tile, with no multiplier and no specials.

local Board = require 'board'
local Hint = require 'screens.hint'
local rules = require 'rules'

rules.pointsPerTile = 50
rules.waveBonus = 0
rules.specials = false
rules.boosters = false
rules.pointsPerSpareMove = 300

-- An even pace, and input that waits for rest.
rules.weightedFalls, rules.spectacle, rules.assists = false, false, false

local makesMatch = Board.isLegal

---@return boolean
function Board:isLegal()
  return true
end

local findAnyMove = Hint.find

---Every swap is legal now, but a hint should still show one that scores, if there is one.
---@param board Board
---@return Tile[]?
function Hint.find(board)
  board.isLegal = makesMatch
  local move = findAnyMove(board)
  board.isLegal = nil
  return move or findAnyMove(board)
end
