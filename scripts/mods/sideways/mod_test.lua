local dealer = require 'engine.dealer'
local testing = require 'tools.testing'

testing.case('gems slide right in order, and new ones come in from the left', function()
  local board = testing.board { 'R.B.G', 'YOPYO' }
  local red = board.tiles[1][1]
  testing.refill(board, 'CW')
  local tweens = board:getFallingTiles()
  testing.equal(board:toRows(), { 'WCRBG', 'YOPYO' })
  testing.equal(tweens[red], { x = 64 })
  testing.equal({ board.tiles[1][1].x, board.tiles[1][2].x }, { -64, -32 })
end)

testing.case('they pass holes, crates and chains, and the ice stays put', function()
  local board = testing.board { 'RB#xG. .i..c.', 'YOPYOP ......' }
  testing.refill(board, 'W')
  board:getFallingTiles()
  testing.equal(board:toRows(), { 'WR#xGB', 'YOPYOP' })
  testing.equal(board.cells[1][2].floor, 'ice')
end)

testing.case('a moonstone leaves on the right, and not at the bottom', function()
  testing.wave {
    '...m > ..._',
    '..m# > .._#',
    '.m.. > .m..',
  }
end)

testing.case('a level is flipped, so its top row is on the left', function()
  local layout = { 'm...#', '.....', '.....', '.x...' }
  local board = dealer.dealLevel { title = 'Test', moves = 1, goals = {}, layout = layout }
  local rows = table.concat(board:toRows(), '/'):gsub('%u', '.')
  testing.equal(rows, 'm.../...x/..../..../#...')
end)
