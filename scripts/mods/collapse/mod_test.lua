local testing = require 'tools.testing'

testing.case('each group is one move, and runs of three may stand', function()
  local play = testing.play({ 'RRRG', 'BYRB', 'GOPB' }, 'collapse')
  testing.equal(testing.cells(play:findMoves()), { '1,1', '4,2' })
  play:settle()
  testing.equal(play.board:toRows(), { 'RRRG', 'BYRB', 'GOPB' })
end)

testing.case('a tap takes the whole group, and breaks the ice and the crate', function()
  local play = testing.play({ 'RRG ...', 'xRB .i.', 'GYB ...' }, 'collapse')
  testing.refill(play.board, 'WWWW')
  testing.perform(play, 'tap', play.board.tiles[2][2])
  testing.equal(play.board:toRows(), { 'WWG', 'WWB', 'GYB' })
  testing.equal({ play.collected.red, play.movesMade, play.board.cells[2][2].floor }, { 3, 1 })
end)

testing.case('a gem alone is no move, but a special is', function()
  local play = testing.play({ 'RGB ...', 'YOP .*.', 'RGG ...' }, 'collapse')
  testing.perform(play, 'tap', play.board.tiles[1][1])
  testing.equal(play.movesMade, 0)
  testing.perform(play, 'tap', play.board.tiles[2][2])
  testing.equal(
    play.collected,
    { red = 2, green = 3, blue = 1, yellow = 1, orange = 1, purple = 1 }
  )
end)

testing.case('five leave a line gem, seven a bomb and ten a prism', function()
  for row, variety in pairs { RRRRRGBGBG = 'row', RRRRRRRGBG = 'bomb', RRRRRRRRRR = 'prism' } do
    local play = testing.play({ 'YYOPOPOPOP', row }, 'collapse')
    local tile = play.board.tiles[2][1]
    testing.perform(play, 'tap', tile)
    testing.equal(play.board.tiles[2][1].variety, variety)
  end
end)
