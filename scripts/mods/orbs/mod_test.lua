local testing = require 'tools.testing'

local ROWS = { 'RGBY', 'GBYO', 'OPCW', 'PCWR' }

local function sitDown()
  local player = testing.player { mode = 'orbs', level = 1, seed = 1 }
  player:play().board = testing.board(ROWS)
  return player, player:play()
end

testing.case(
  'the gem pushes each that it passes back, even on a way that crosses itself',
  function()
    local player, play = sitDown()
    player:drag(1, 1, 2, 1, 2, 2, 1, 2, 1, 1)
    testing.equal(
      { play.board:toRows(), play.movesMade },
      { { 'RBBY', 'GGYO', 'OPCW', 'PCWR' }, 1 }
    )
  end
)

testing.case('the keys carry it too, and the board stays as it is until it is let go', function()
  local player, play = sitDown()
  player:enterCell(1, 1)
  player:press('right', 'right', 'down')
  testing.equal(play.board:toRows(), ROWS)
  player:press('return')
  testing.equal(play.board:toRows(), { 'GBYY', 'GBRO', 'OPCW', 'PCWR' })
end)

testing.case('it is let go four seconds after its first step', function()
  local player, play = sitDown()
  player:enterCell(1, 1)
  player:wait(6)
  player:press('right')
  player:wait(3.8)
  testing.equal(play.movesMade, 0)
  player:wait(0.3)
  testing.equal(play.movesMade, 1)
end)

testing.case('a crate stops it', function()
  local player, play = sitDown()
  play.board = testing.board { 'RGxY', 'GBYO', 'OPCW' }
  player:drag(1, 1, 4, 1)
  testing.equal(play.board:toRows()[1], 'GRxY')
end)

testing.case('matches count at the release, each for more, and make no special', function()
  local play = testing.play({ 'BRRRR', 'OPCWB', 'PCWOY', 'GGYGO' }, 'orbs')
  local row = play.board.tiles[4]
  testing.refill(play.board, 'WYOPYCW')
  testing.perform(play, 'carry', row[3], row[4])
  testing.equal({ play.combos, play.score }, { 2, 7 * 50 + 100 })
  for _, tile in ipairs(play.board:tilesIn()) do
    testing.equal(tile.variety, 'plain')
  end
end)
