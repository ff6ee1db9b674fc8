-- A frame costs the same however many levels there are, and what is kept for that never goes stale.

local registry = require 'registry'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local function addLevel(name, fields)
  local level = fields or {}
  level.title, level.moves, level.layout = name, 9, { '.....', '.....', '.....', '.....' }
  level.goals = { { type = 'score', count = 1 } }
  return registry.levels:register(name, level)
end

---A game on which all but the last level are won.
local function veteran()
  local player, records = testing.player(), {}
  for number = 1, #registry.levels.list - 1 do
    records[registry.levels.list[number].name] = { stars = 2, score = 100 }
  end
  storage.set('levels', records)
  player:restart()
  return player
end

---How many steps of `ipairs` and `pairs` some frames take, with one for each record that they read.
local function workOf(frames)
  local steps = 0
  local function counting(iterate)
    return function(list)
      local step, state, first = iterate(list)
      return function(_, key)
        steps = steps + 1
        return step(state, key)
      end,
        state,
        first
    end
  end
  local get = storage.get
  local function countingGet(key)
    steps = steps + (key == 'levels' and #registry.levels.list or 0)
    return get(key)
  end
  testing.with(_G, { ipairs = counting(ipairs), pairs = counting(pairs) }, function()
    testing.with(storage, { get = countingGet }, frames)
  end)
  return steps
end

local function win(player, level)
  player.game:begin('levels', level)
  player:play():finish('won')
  player:wait(8)
end

local SCREENS = {
  title = function() end,
  map = function(player)
    player.game:showMap('levels', 85)
  end,
  board = function(player)
    player.game.firstSeed = 1
    player.game:begin('levels', 85)
  end,
  result = function(player)
    win(player, 85)
    player:sees('Retry')
  end,
  ending = function(player)
    win(player, 60)
    player:sees('The End')
  end,
  picker = function(player)
    player.game:show('myLevels')
    player:clickOn('Copy a level')
  end,
}

local function workByScreen(levelCount)
  for number = #registry.levels.list + 1, levelCount do
    addLevel('extra-' .. number)
  end
  local work = {}
  for name, show in pairs(SCREENS) do
    local player = veteran()
    show(player)
    player:wait(0.5)
    work[name] = workOf(function()
      player:press('down', 'up')
    end)
  end
  return work
end

case("no screen's frame does more work for more levels", function()
  registry.chapters:register('extras', { title = 'Extras', first = 'extra-61' })
  local few, many = workByScreen(100), workByScreen(2100)
  for name, steps in pairs(few) do
    -- The boards differ a little, but one walk along the levels would add 2,000.
    assert(
      steps > 0 and many[name] < steps + 1000,
      ('%s: %d, then %d'):format(name, steps, many[name])
    )
  end
  registry.chapters:remove('extras')
  while registry.levels.list[61] do
    registry.levels:remove(registry.levels.list[61].name)
  end
end)

case('the map and the title screen show a win at once', function()
  local player = testing.player()
  player:sees('0 / 180')
  player:clickOn('Levels')
  player:press('right')
  player:sees('Win level 1 first')
  win(player, 1)
  player:clickOn('Map')
  player:sees('1 / 180')
  equal(player:focus():nodes()[2].isOpen, true)
  player:clickOn('Back')
  player:sees('1 / 180')
end)

case('they follow a mod that adds, replaces and removes levels and chapters meanwhile', function()
  local player = testing.player()
  player:sees('0 / 180')
  addLevel('late')
  player:sees('0 / 183')
  player.game:showMap('levels', 61)
  player:sees('Win level 60 first')
  addLevel('late', { open = true })
  player:sees('9 moves')
  registry.chapters:register('encore', { title = 'Encore', first = 'late' })
  player:sees('Encore')
  registry.chapters:remove('encore')
  player:sees('The Moon')
  registry.levels:remove('late')
  addLevel('later')
  player:sees('Win level 60 first')
  registry.levels:remove('later')
  player:sees('0 / 180')
end)

case("the title screen follows a mod's item that changes the records", function()
  registry.menuItems:register('reset', {
    title = 'Reset',
    activate = function()
      storage.set('levels', nil)
    end,
  })
  local player = veteran()
  player:sees('118 / 180')
  player:clickOn('Reset')
  equal(player:read():match('%d+ / 180'), '0 / 180')
end)
