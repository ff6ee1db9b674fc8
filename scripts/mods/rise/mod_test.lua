local testing = require 'tools.testing'

local function shove(play, x, y, step)
  play:perform('shove', play.board.tiles[y][x], step)
  assert(play.canInput, 'a shove locks nothing')
end

testing.case('a gem is shoved into a gap, and falls', function()
  local play = testing.play({ '...', 'R..', 'G..', 'BY.' }, 'rise')
  shove(play, 1, 2, 1)
  testing.wait(play, 0.2)
  testing.equal(play.board:toRows(), { '...', '...', 'GR.', 'BY.' })
end)

testing.case('a shove during a clear sets up a chain, which scores double', function()
  local play = testing.play({ '......', '..G...', 'RRYRGG', 'YBOYBO' }, 'rise')
  shove(play, 4, 3, -1)
  testing.equal(play.score, 150)
  shove(play, 4, 3, 1)
  shove(play, 6, 3, -1)
  testing.wait(play, 1)
  testing.equal({ play.score, play.longestChain }, { 150 + 300, 2 })
end)

testing.case('four in a line leave a special', function()
  local play = testing.play({ '...', '.R.', '.R.', 'RG.', 'YR.' }, 'rise')
  shove(play, 1, 4, 1)
  testing.equal(play.board.tiles[4][2].variety, 'row')
end)

testing.case('the stack climbs, its gems with it, and is lost at the top', function()
  local player = testing.player { mode = 'rise', seed = 1 }
  local play = player:play()
  local tile = play.board:tilesIn()[1]
  local row, y = tile.gridY, tile.y
  player:wait(5)
  assert(tile.gridY == row and tile.y < y, 'it has climbed a part of a row')
  player:press('r')
  player:wait(0.5)
  testing.equal(tile.gridY, row - 1)
  testing.wait(play, 60)
  testing.equal({ play.result, tile.gridY }, { 'lost', 1 })
end)

testing.case('one drag shoves a gem past several, by the mouse or the keys', function()
  local player = testing.player { mode = 'rise', seed = 1 }
  local play = player:play()
  play.board = testing.play({ '......', '......', 'RGBYOP' }, 'rise').board
  player:drag(1, 3, 4, 3)
  testing.equal(play.board:toRows()[3], 'GBYROP')
  player:enterCell(6, 3)
  player:press('left', 'left', 'return', 'left')
  testing.equal(play.board:toRows()[3], 'GBYPRO')
end)
