local Board = require 'board'
local Player = require 'tools.player'
local clock = require 'view.clock'
local effects = require 'view.effects'
local particles = require 'view.particles'
local registry = require 'registry'
local rules = require 'rules'
local settings = require 'saves.settings'
local testing = require 'tools.testing'

local equal = testing.equal

---@param name string
---@param body fun()
local function case(name, body)
  Player.forgetSaves()
  testing.case(name, body)
end

-- Levels of our own, so that tuning the real ones can't break these tests.
registry.levels.list, registry.levels.entries = {}, {}
for number = 1, 23 do
  registry.levels:register('test-' .. number, {
    title = 'Test ' .. number,
    intro = 'Intro ' .. number,
    moves = 2,
    open = number == 23,
    goals = { { type = 'score', count = number == 2 and 999999 or 100 } },
    layout = { '.....', '.....', '.....', '.....', '.....' },
  })
end

local WAYS = {
  { name = 'the keyboard', choose = Player.enterOn, pick = Player.enterCell },
  { name = 'the mouse', choose = Player.clickOn, pick = Player.clickCell },
}

for _, way in ipairs(WAYS) do
  local choose, isMouse = way.choose, way.choose == Player.clickOn

  ---Chooses the item that has the selection, or clicks the one at this index.
  ---@param player Player
  ---@param index integer
  local function confirm(player, index)
    if isMouse then
      player:clickBox(player:focus():items(player.game)[index].box)
    else
      player:press('return')
    end
  end

  case(way.name .. ' alone wins, loses, retries and goes back to the title', function()
    local player = Player { seed = 1 }
    choose(player, 'Levels')
    player:sees('Test 1')
    confirm(player, 5)
    player:sees('Intro 1')
    player:makeMove(way.pick)
    player:wait(5)
    player:sees('Level 1 complete!')
    choose(player, 'Next')
    player:wait(2.5)
    for attempt = 1, 2 do
      equal({ player:play().level, player:play().movesMade }, { 2, 0 })
      player:makeMove(way.pick)
      player:makeMove(way.pick)
      player:wait(1.1)
      player:sees('Out of moves')
      choose(player, attempt == 1 and 'Retry' or 'Map')
    end
    player:sees('3 / 69')
    if isMouse then
      player:clickOn('Back')
    else
      player:press('escape')
    end
    player:sees('How to play')
  end)

  case(way.name .. ' alone pauses, changes settings, reads the help and continues', function()
    local player = Player { seed = 1 }
    choose(player, 'Zen')
    player:makeMove(way.pick)
    local score = player:play().score
    if isMouse then
      player:clickOn('Pause')
    else
      player:press('escape')
    end
    choose(player, 'Settings')
    for label, name in pairs { Hints = 'hints', ['Reduced motion'] = 'reducedMotion' } do
      local before = settings.get(name)
      choose(player, label)
      equal(settings.get(name), not before)
    end
    local volume = settings.get('volume')
    choose(player, 'Volume')
    assert(settings.get('volume') ~= volume)
    assert(math.abs(audio.getVolume() - settings.get('volume')) < 0.001)
    choose(player, 'Back')

    choose(player, 'How to play')
    for _, words in ipairs { 'Keyboard', 'Row gem', 'Prism + prism', 'Moonstone' } do
      player:sees(words)
      confirm(player, 3)
    end
    choose(player, 'Back')
    choose(player, 'Save and leave')
    equal(player.game:currentPlay(), nil)
    choose(player, 'Continue')
    equal(player:play().score, score)
  end)

  case(way.name .. ' alone plays Timed to its end, and again with a new deal', function()
    local player = Player { seed = 1 }
    choose(player, 'Timed')
    equal(player:play().seed, 1)
    player:play().score = rules.firstGoal
    player:makeMove(way.pick)
    player:sees('LEVEL 2 GOAL')
    player:frame(nil, rules.secondsPerLevel)
    player:wait(1.2)
    player:sees("Time's up!")
    player:sees('Your best yet!')
    choose(player, 'Play again')
    equal({ player:play().level, player:play().score }, { 1, 0 })
    assert(player:play().seed ~= 1)
  end)
end

case('the map turns pages, and opens only levels that are open', function()
  local player = Player()
  player:enterOn('Levels')
  player:press('right', 'return')
  player:sees('Win level 1 first')
  player:press('down')
  player:sees('Test 12')
  player:clickBox(player:focus():items(player.game)[3].box)
  player:sees('Test 21')
  player:press('right', 'right', 'right', 'return')
  equal(player:play().level, 23)
end)

case('Levels starts at the first level that is not won', function()
  storage.set('levels', { ['test-1'] = { stars = 1, score = 5 } })
  equal(Player({ mode = 'levels' }):play().level, 2)
end)

case("a mod's mode and piece show with no drawing code", function()
  registry.varieties:register('comet', { title = 'Comet', help = 'It flies.', symbols = '^' })
  registry.modes:register('sprint', {
    title = 'Sprint',
    gauges = function()
      return { { label = 'Laps', value = 1234 } }
    end,
  })
  local player = Player()
  player:clickOn('How to play')
  player:press('left')
  player:sees('Hammer')
  player:press('left', 'left')
  player:sees('Portal')
  player:press('left', 'left')
  player:sees('It flies.')
  player:press('escape')
  player:clickOn('Sprint')
  player:sees('1,234')
end)

case('every pair of specials is drawn to its end, and leaves no effect behind', function()
  for _, pair in ipairs { '-|', '-*', '**', '@R', '@-', '@*', '@@' } do
    local player = Player { mode = 'zen', seed = 1 }
    player:play().board = Board.fromRows { 'RGBY#', 'G' .. pair .. 'XB', 'BYmRc', 'IO#PO' }
    player:play().board.tiles[4][1] = player:play().board:makeTile(1, 4)
    player:drag(2, 2, 3, 2)
    player:finishMove()
    equal(player:play().movesMade, 1)
    player:wait(1)
    equal({ #particles.shards.alive, #particles.sparks.alive }, { 0, 0 })
  end
end)

case('effects that nobody updates stay bounded', function()
  local play = testing.play { 'RRGB', 'GBRY', 'YOPO' }
  for _ = 1, 60 do
    play:swap(unpack(play.board:findMoves(1)[1]))
    testing.finishMove(play)
  end
  equal(#particles.shards.alive, particles.shards.limit)
end)

case('reduced motion means no shake', function()
  for _, isReduced in ipairs { false, true } do
    effects.update(math.huge)
    settings.set('reducedMotion', isReduced)
    effects.shake(5)
    equal(effects.shakeOffset() == 0, isReduced)
  end
end)

case('ambient motion stops when paused, and soon after focus is lost', function()
  local player = Player { mode = 'zen', seed = 1 }
  player:press('escape')
  local paused = clock.now()
  player:wait(0.2)
  equal(clock.now(), paused)
  player:press('escape')
  rawset(window, 'hasFocus', function()
    return false
  end)
  player:wait(4)
  assert(clock.now() > paused and not clock.isRunning())
  player:makeMove()
  equal(player:play().movesMade, 1)
end)
