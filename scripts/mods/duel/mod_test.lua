local testing = require 'tools.testing'

local BLUE, GREEN, YELLOW = 2, 3, 4

---The red gems match by 4, 1 onto 3, 1. Then the blue match is all that the witch has.
local function newDuel()
  local play = testing.play({ 'RRORW', 'CPWCP', 'BBPBO', 'WOCWC' }, 'duel')
  testing.refill(play.board, 'OYG' .. 'YGY')
  return play
end

testing.case('red gems strike, and then the witch takes her turn and her mana', function()
  local play = newDuel()
  testing.move(play, 4, 1, 3, 1)
  testing.equal(play.witch.fullHealth - play.witch.health, 3)
  testing.equal({ play.witch.mana[BLUE], play.you.mana[BLUE] }, { 3, 0 })
  testing.equal({ play.isWitchsTurn, play.movesMade, play.score }, { false, 1, 150 })
end)

testing.case('a match of four earns another turn', function()
  local play = testing.play({ 'GGOGW', 'CPGCP', 'BBPBO', 'WOCWC' }, 'duel')
  testing.refill(play.board, 'OYR')
  testing.move(play, 3, 2, 3, 1)
  testing.equal({ play.you.mana[GREEN], play.witch.mana[BLUE] }, { 4, 0 })
end)

testing.case('a spell is a move only with its mana, and spends it', function()
  local play = newDuel()
  testing.perform(play, 'moonbeam')
  testing.equal({ play.movesMade, #play:findMoves() }, { 0, #play.board:findMoves() })
  play.you.mana[BLUE], play.witch.health = 11, 9
  testing.equal(play:hint(), { action = 'moonbeam' })
  testing.perform(play, 'moonbeam')
  testing.equal({ play.result, play.you.mana[BLUE] }, { 'won', 1 })
end)

testing.case('the meteor takes the nine gems round its target', function()
  local play = newDuel()
  play.you.mana[YELLOW] = 9
  play:perform('meteor', play.board.tiles[2][2])
  testing.equal({ play.witch.fullHealth - play.witch.health, play.you.mana[BLUE] }, { 2, 2 })
end)

testing.case('the witch casts too, and can win', function()
  local play = newDuel()
  play.witch.mana[BLUE], play.you.health = 10, 5
  testing.move(play, 4, 1, 3, 1)
  testing.equal(play.result, 'lost')
end)

testing.case("a spell's button casts it, and the cards follow", function()
  local player = testing.player { mode = 'duel', seed = 1 }
  player:play().you.mana[BLUE], player:play().witch.health = 10, 9
  player:sees('10 / 10')
  player:clickOn('Moonbeam')
  player:finishMove()
  player:sees('The witch\n0\n')
  player:sees('0 / 10')
end)
