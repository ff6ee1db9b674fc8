local registry = require 'registry'
local scoreTable = require 'saves.scoretable'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local function scores()
  local all = {}
  for place, row in ipairs(scoreTable.rowsOf(registry.modes:get('timed'))) do
    all[place] = row.score
  end
  return all
end

---Begins a game, always with the same seed, and makes a move after which it has this score.
local function reach(player, score)
  player.game.firstSeed = 1
  player.game:begin('timed')
  player:makeMove()
  player:play().score = score
  return player:play()
end

local function finish(player)
  player:play().timer = 0
  player:wait(1.3)
end

case('a game ends with the table, which has its level and date', function()
  local player = testing.player()
  local play = reach(player, 7000)
  play.level = 2
  local function noon()
    return 1805025600
  end
  testing.with(os, { time = noon }, function()
    finish(player)
  end)
  player:sees('1\n7,000\n2\n' .. os.date('%d Mar 2027', noon()))
end)

case('it has the ten best, and a game that is left and replaced counts', function()
  local player = testing.player()
  for _, thousands in ipairs { 3, 9, 1, 12, 5, 5, 7, 2, 11, 4, 8, 6 } do
    reach(player, thousands * 1000 + 1)
  end
  player:restart()
  equal(scores(), { 12001, 11001, 9001, 8001, 7001, 6001, 5001, 5001, 4001, 3001 })
end)

case('a game that is continued keeps its one row', function()
  local player = testing.player()
  reach(player, 2000)
  player:restart()
  player:clickOn('Continue')
  player:makeMove()
  assert(player:play().score > 2000)
  equal(scores(), { player:play().score })
end)

case('a best score from before the table is in it, and stays when it is beaten', function()
  local player = testing.player()
  storage.set('highScores', { timed = 2500 })
  player:clickOn('Best scores')
  player:sees('1\n2,500\n–\n–')
  reach(player, 2900)
  finish(player)
  equal(scores(), { 2900, 2500 })
end)

case('a saved game from before the table is not in it twice', function()
  local player = testing.player()
  reach(player, 2000)
  player:restart()
  storage.set('__bests', nil)
  player:clickOn('Continue')
  player:makeMove()
  equal(scores(), { player:play().score })
end)

case('a rewound game sets none', function()
  local player = testing.player { mode = 'timed', seed = 1 }
  player:play().rewound = true
  player:makeMove()
  finish(player)
  equal(scores(), {})
end)

case('two windows write under different keys, so the host keeps both', function()
  local keys = {}
  for _, name in ipairs { 'left', 'right' } do
    local function window()
      return name
    end
    testing.with(storage, { __window = window }, function()
      local player = testing.player()
      reach(player, 2000)
      keys[name] = next(storage.get('__bests')['timed scores'])
    end)
  end
  assert(keys.left ~= keys.right)
end)

case('the pause of Timed leads to it, and that of Zen does not', function()
  for mode, hasIt in pairs { timed = true, zen = false } do
    local player = testing.player { mode = mode, seed = 1 }
    player:press('escape')
    equal(player:read():find('Best scores') ~= nil, hasIt)
    if hasIt then
      player:clickOn('Best scores')
      player:sees('Timed: best scores')
    end
  end
end)

case('a damaged row is left out, and the others count', function()
  local player = testing.player()
  local rows = { a = { score = 900 }, b = 'x', c = { score = 950, time = 1e18 }, d = {} }
  storage.set('__bests', { ['timed scores'] = rows })
  reach(player, 2000)
  finish(player)
  equal(scores(), { 2000, 900 })
end)
