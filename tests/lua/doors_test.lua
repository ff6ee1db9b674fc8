local dialogs = require 'screens.dialogs'
local events = require 'events'
local layout = require 'view.layout'
local music = require 'view.music'
local registry = require 'registry'
local settings = require 'saves.settings'
local testing = require 'tools.testing'
local tiles = require 'view.tiles'

local case, equal, fails = testing.case, testing.equal, testing.fails

local function zen()
  return testing.player { mode = 'zen', seed = 1 }
end

local function inBothShapes(body)
  for _, size in ipairs { { 1280, 720 }, { 720, 1280 } } do
    local getSize = function()
      return size[1], size[2]
    end
    testing.with(window, { getSize = getSize }, body)
  end
end

local function overlap(a, b)
  return a.x < b.x + b.width
    and b.x < a.x + a.width
    and a.y < b.y + b.height
    and b.y < a.y + a.height
end

case('cards are added in their order, replaced and removed, wide and tall', function()
  local score, gauges = registry.cards:get('score'), registry.cards:get('gauges')
  registry.cards:remove('score')
  registry.cards:register('gauges', {
    side = 'left',
    show = function()
      return { { label = 'Lives', value = 3 }, { text = 'A note' } }
    end,
  })
  registry.cards:register('first', {
    side = 'left',
    order = 15,
    show = function()
      return { label = 'Coins', value = 1234, icon = 'assets/icon.svg', color = { 1, 0, 0 } }
    end,
  })
  inBothShapes(function()
    local player = zen()
    player:sees('Coins\n1,234\nLIVES\n3\n')
    player:sees('A note')
    assert(not player:read():find('SCORE') and not player:read():find('MOVES MADE'))
  end)
  registry.cards:remove('first')
  registry.cards:register('score', score)
  registry.cards:register('gauges', gauges)
end)

case('a wrong card, item or entry is blamed on its author', function()
  registry.cards:register('wrong', {
    show = function()
      return { label = 'Lives' }
    end,
  })
  fails('this function gave a card that needs a label and a value', function()
    zen():read()
  end)
  registry.cards:remove('wrong')
  fails("there is no card named 'scor'; the choices are", function()
    registry.cards:remove('scor')
  end)
  fails('`default` must be', function()
    registry.settings:register('speed', { title = 'Speed', default = 5 })
  end)
  registry.screens:register('wrong', {
    items = function()
      return { { label = 'Go' } }
    end,
  })
  fails('this function gave an item with no `activate`', function()
    local player = zen()
    player.game:open('wrong')
    player:read()
  end)
end)

case("a gauge's icon and color of the wrong type do no harm", function()
  local gauges = function()
    return { { label = 'Mana', value = 2, share = 0.5, icon = 'drop', color = 2 } }
  end
  testing.with(registry.modes:get('zen'), { gauges = gauges }, function()
    zen():sees('MANA')
  end)
end)

case('a button works by mouse, key and Tab, and not during a move', function()
  local presses = 0
  registry.buttons:register('poke', {
    title = 'Poke',
    key = 'p',
    activate = function(game, play)
      equal(game:currentPlay(), play)
      presses = presses + 1
    end,
  })
  inBothShapes(function()
    local player, before = zen(), presses
    player:clickOn('Poke')
    player:press('p', 'tab', 'return')
    player:play():swap(unpack(player:play().board:findMoves(1)[1]))
    player:press('p')
    equal(presses - before, 3)
    assert(not overlap(player:find('Poke').box, layout.areas().board))
  end)
  registry.buttons:remove('poke')
end)

case('a whole screen hides the board, stops its clock, and gives it back', function()
  local Diary = registry.screens:register('diary', { title = 'Diary', isWhole = true })
  function Diary:init(words)
    self.text = words
  end
  local player = testing.player { mode = 'timed', seed = 1 }
  local play = player:play()
  local timer = play.timer
  player.game:open('diary', 'Dear moon')
  player:wait(1)
  equal({ player:read(), play.timer }, { 'Diary\nDear moon\nBack', timer })
  player:clickOn('Back')
  player:sees('SCORE')
  equal(player:play(), play)
end)

case("a listener's dialog waits for rest", function()
  registry.screens:register('cheer', { title = 'Well done' })
  local player = zen()
  local play = player:play()
  play:swap(unpack(play.board:findMoves(1)[1]))
  dialogs.open(play, 'cheer')
  player:wait(0.1)
  equal(player.game:topDialog(), nil)
  player:finishMove()
  player:sees('Well done')
end)

case('many menu items and settings stay on the screen and apart', function()
  local applied
  for number = 1, 6 do
    local title = 'Extra ' .. number
    registry.menuItems:register(title, { title = title, menu = 'both', activate = print })
    registry.settings:register(title, {
      title = title,
      choices = { 'Low', 'Mid', 'High' },
      default = 'Mid',
      apply = function(value)
        applied = value
      end,
    })
  end
  inBothShapes(function()
    for _, name in ipairs { 'title', 'pause', 'settings', 'mods' } do
      local player = zen()
      player.game:open(name)
      local items, width, height = player:focus():layOut(player.game), graphics.getDimensions()
      for index, item in ipairs(items) do
        local box = item.box
        assert(box.x >= 0 and box.y >= 0 and box.x + box.width <= width, name)
        assert(box.y + box.height <= height and box.height > 30, name)
        for other = 1, index - 1 do
          assert(not overlap(box, items[other].box), name)
        end
      end
    end
  end)

  local player = testing.player()
  player:clickOn('Settings')
  local items = player:focus():layOut(player.game)
  player:clickBox(items[#items].box)
  player:enterOn('Extra 6')
  equal({ settings.get('Extra 6'), applied }, { 'High', 'High' })
  player:press('left', 'left')
  player:restart()
  equal(settings.get('Extra 6'), 'Low')
  storage.setShared('Extra 6', 'Gone')
  equal(settings.get('Extra 6'), 'Mid')
end)

case("a mod's event takes any arguments, once it is defined", function()
  fails("there is no event named 'ring'", function()
    events.on('ring', print)
  end)
  local heard
  events.define('ring')
  events.on('ring', function(_, ...)
    heard = { ... }
  end)
  events.define('ring')
  events.emit('ring', zen():play(), 1, 2, 3)
  equal(heard, { 1, 2, 3 })
end)

case("gemImages reaches a goal's icon, and a named image is drawn for its name", function()
  local sheet, drawn = graphics.newImage('assets/icon.svg'), {}
  registry.images:register('my red', { image = sheet, quad = graphics.newQuad(0, 0, 8, 8, sheet) })
  registry.levels:register('blues', {
    title = 'Blues',
    moves = 5,
    open = true,
    goals = { { type = 'collect', color = 'red', count = 5 } },
    layout = { '....', '....', '....' },
  })
  local function draw(image)
    drawn[image] = true
  end
  testing.with(tiles.gemImages, { 'my red' }, function()
    local player = testing.player()
    player.game:showMap('levels', #registry.levels.list)
    player:wait(0.3)
    testing.with(graphics, { draw = draw }, function()
      player:read()
    end)
  end)
  assert(drawn[sheet])
end)

case("a mode's own track comes before that of all modes", function()
  testing.with(music.tracks, { menu = 'a', play = 'b', zen = 'c', timed = false }, function()
    local timed = testing.play({ 'RGB', 'GBR', 'RRG' }, 'timed')
    equal({ music.choose(), music.choose(timed), music.choose(zen():play()) }, { 'a', 'b', 'c' })
  end)
end)

case("a setting's choices and a button's label need not be text", function()
  local player = zen()
  registry.settings:register(
    'odd',
    { title = 'Odd', choices = { true, false }, default = true, order = 1 }
  )
  player.game:open('settings')
  player:sees('true')
  registry.settings:remove('odd')
  registry.screens:register('digits', {
    drawBackdrop = function()
      require('view.widgets').button({ box = layout.box(0, 0, 90, 60), label = 789 }, false)
    end,
  })
  settings.set('largerText', true)
  player.game:open('digits')
  player:sees('789')
  settings.set('largerText', false)
end)
