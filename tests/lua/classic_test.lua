-- mods: classic
local Hint = require 'screens.hint'
local Player = require 'tools.player'
local events = require 'events'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local waves = {}
events.on('wave', function(play, clearing, points)
  local tiles = 0
  for _, match in ipairs(clearing.matches) do
    tiles = tiles + #match
  end
  waves[#waves + 1] = { number = play.wave, tiles = tiles, points = points, made = #clearing.made }
end)

case('a swap with no match stays', function()
  local play = testing.play { 'RGB', 'YOP', 'BRG' }
  testing.move(play, 1, 1, 2, 1)
  equal({ play.board:toRows(), play.score }, { { 'GRB', 'YOP', 'BRG' }, 0 })
end)

case('each group of a cross scores, and no special is made', function()
  waves = {}
  testing.move(testing.play { 'GRBY', 'RBRR', 'YRGB', 'BROP' }, 2, 1, 2, 2)
  equal(waves[1], { number = 1, tiles = 7, points = 350, made = 0 })
end)

case('every wave of a whole game gives 50 a tile', function()
  waves = {}
  local player, longest = Player { mode = 'zen', seed = 1 }, 0
  for _ = 1, 25 do
    player:play():swap(unpack(Hint.find(player:play().board)))
    player:finishMove()
  end
  for _, wave in ipairs(waves) do
    equal({ wave.points, wave.made }, { 50 * wave.tiles, 0 })
    longest = math.max(longest, wave.number)
  end
  assert(longest > 1, 'there was no cascade to check')
end)

case('the hint is a move that scores', function()
  local board = testing.play({ 'GBYO', 'YOPG', 'GBRY', 'RRGB' }).board
  equal(Hint.find(board), { board.tiles[3][3], board.tiles[4][3] })
  equal(#board:findMoves(), 24)
end)

case('input waits for rest, a far click is refused, and the clock starts at once', function()
  local player = Player { mode = 'timed', seed = 1 }
  local play = player:play()
  player:wait(0.5)
  assert(play.timer < 59.6)
  player:clickCell(1, 1)
  player:clickCell(5, 5)
  equal(play.highlightedTile, nil)
  play:swap(play.board.tiles[1][1], play.board.tiles[1][2])
  player:frame({ key = 'return' }, 0)
  player:finishMove()
  player:wait(0.1)
  equal(play.highlightedTile, nil)
end)

testing.case('stars earn no boosters', function()
  local player, won = testing.player(), { stars = 3, score = 1 }
  storage.set('levels', { a = won, b = won })
  player:clickOn('Badges')
  player:clickOn('Statistics')
  local page = player:read()
  player.game:begin('levels', 1)
  assert(not (page .. player:read()):find('Hammer'))
end)
