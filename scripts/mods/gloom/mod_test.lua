local testing = require 'tools.testing'

---A game in which the move 3, 2 onto 3, 1 matches the three red gems, and nothing more.
---@param lowerRows string[]
---@return PlayState
local function gameAbove(lowerRows)
  local play = testing.play { 'RRBYYB', 'GORPBY', unpack(lowerRows) }
  testing.refill(play.board, 'CWCW')
  return play
end

---@param play PlayState
---@return integer
local function gloomOn(play)
  local _, count = table.concat(play.board:toRows()):gsub('g', '')
  return count
end

testing.case('a move that breaks none lets it swallow one neighbour', function()
  local play = gameAbove { 'YPGO#g' }
  testing.move(play, 3, 2, 3, 1)
  testing.equal({ play.board.tiles[2][6].variety, gloomOn(play) }, { 'gloom', 2 })
end)

testing.case('a move that breaks some holds the rest back, and the next starts afresh', function()
  local play = testing.play { 'RRBYYB', 'gORPBY', 'YPGOWg' }
  testing.refill(play.board, 'CWGW')
  testing.move(play, 3, 2, 3, 1)
  testing.equal({ gloomOn(play), play.brokeGloom }, { 1 })
end)

testing.case('it grows with each move made, so not with a swap that slides back', function()
  local play = gameAbove { 'YPGOWg' }
  testing.move(play, 1, 2, 2, 2)
  testing.equal(gloomOn(play), 1 + play.movesMade)
end)

testing.case('it spares chained gems and moonstones', function()
  local play = testing.play { 'RRBYYB ......', 'GORPmY ......', 'YPGOg# ...c..' }
  testing.refill(play.board, 'CWC')
  testing.move(play, 3, 2, 3, 1)
  testing.equal(gloomOn(play), 1)
end)
