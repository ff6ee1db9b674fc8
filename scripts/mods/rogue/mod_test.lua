local testing = require 'tools.testing'

---Moving 4, 1 onto 3, 1 matches three red gems, and nothing more.
local function newRun()
  local play = testing.play({ 'RRORW', 'CPWCP', 'BBPBO', 'WOCWC' }, 'rogue')
  testing.refill(play.board, 'OYG')
  return play
end

testing.case('reaching the goal offers three perks, and nothing else until one is taken', function()
  local play = newRun()
  play.score = 1400
  testing.move(play, 4, 1, 3, 1)
  local cards = play:findMoves()
  testing.equal({ #cards, cards[1].action, cards[3].action }, { 3, 'perk', 'perk' })
  testing.move(play, 4, 3, 3, 3)
  testing.equal(play.movesMade, 1)

  testing.perform(play, 'perk', cards[2][1])
  testing.equal({ play.level, play.perks, play.roundStart }, { 2, { cards[2][1] }, 1550 })
  testing.equal(play:findMoves()[1].action, 'swap')
end)

testing.case('a perk that is taken twice counts twice', function()
  local play = newRun()
  play.perks = { 'embers', 'twilight', 'embers' }
  testing.move(play, 4, 1, 3, 1)
  testing.equal(play.score, 4 * 150)
end)

testing.case('a card says what each perk that is held does', function()
  local player = testing.player { mode = 'rogue', seed = 1 }
  player:play().perks = { 'embers', 'patience', 'embers' }
  player:sees('Embers x2\nRed and orange gems score double.\nPatience\nThree more moves')
end)

testing.case('the run is lost with the last move, and won with the last round', function()
  local lost, won = newRun(), newRun()
  lost.lastMove, won.level, won.score = 1, 6, 1e6
  testing.move(lost, 4, 1, 3, 1)
  testing.move(won, 4, 1, 3, 1)
  testing.equal({ lost.result, won.result }, { 'lost', 'won' })
end)
