local rules = require 'rules'
local testing = require 'tools.testing'

testing.case('a match of a plain gem, a row gem and a bomb scores as 1 + 3 + 5 gems', function()
  local play = testing.play { 'RRR' }
  play.board.tiles[1][2].variety = 'row'
  play.board.tiles[1][3].variety = 'bomb'
  play:calculateMatches()
  testing.equal(play.score, 9 * rules.pointsPerTile)
end)
