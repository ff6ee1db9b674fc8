local testing = require 'tools.testing'

testing.case('a block turns clockwise, and stays so with no match', function()
  local play = testing.play({ 'RGY', 'OBP', 'YPC' }, 'twist')
  testing.perform(play, 'twist', play.board.tiles[1][1])
  testing.equal({ play.board:toRows(), play.movesMade }, { { 'ORY', 'BGP', 'YPC' }, 1 })
end)

testing.case('what it lines up clears, breaks ice, and makes a special', function()
  local play = testing.play({ 'YGRRR ..i..', 'OBPGC .....', 'YPCOB .....' }, 'twist')
  play.board.tiles[1][1].color = 1
  testing.refill(play.board, 'WCW')
  testing.perform(play, 'twist', play.board.tiles[1][1])
  testing.equal({ play.collected.red, play.board.cells[1][3].floor }, { 4 })
  testing.equal(play.board.tiles[1][3].variety, 'row')
end)

testing.case("a block with a crate, a chain or a hole won't turn", function()
  local play = testing.play({ 'xRGY ....', 'BYOP ...c', '#GRB ....' }, 'twist')
  testing.equal(testing.cells(play:findMoves()), { '2,1', '2,2' })
  testing.perform(play, 'twist', play.board.tiles[1][1])
  testing.equal(play.movesMade, 0)
end)

testing.case('a prism fires when it is turned', function()
  local play = testing.play({ '@GR', 'RBP', 'YRC' }, 'twist')
  testing.refill(play.board, 'WOWO')
  testing.perform(play, 'twist', play.board.tiles[1][1])
  testing.equal(play.collected.red, 3)
end)
