local greedy = require 'bots.greedy'
local testing = require 'tools.testing'

testing.case('games that are left are let go, though in the middle of a move', function()
  local boards, player, kept = setmetatable({}, { __mode = 'k' }), testing.player(), 0
  for _, level in ipairs { 1, 18, 43, 45, 49, 60 } do
    player.game:begin('levels', level)
    boards[player:play().board] = true
    for _ = 1, 3 do
      player:press('h')
      player:makeMove()
    end
    player:play():perform('swap', greedy(player:play()))
    player:wait(0.3)
    player:clickCell(4, 4)
    player:press('escape', 'escape')
  end
  player.game:showTitle()
  player:wait(1)
  for _ = 1, 6 do
    collectgarbage()
  end
  for _ in pairs(boards) do
    kept = kept + 1
  end
  -- The latest may still be at hand.
  assert(kept <= 1, kept .. ' boards are kept')
end)
