-- Walks through the game, and fails on any English that it draws. tests/host/words.rs runs it with every
-- shipped game on, in a made-up language that has none of the letters a to z.

local contents = require 'view.contents'
local dates = require 'content.daily.dates'
local levels = require 'engine.levels'
local registry = require 'registry'
local testing = require 'tools.testing'

local case = testing.case

---The game, folders and some keys are called the same in every language.
local NAMES = { 'Moonmatch', '%S*visitor', 'Ctrl', 'Shift' }

local english = {}

local function note(words)
  local rest = tostring(words)
  for _, name in ipairs(NAMES) do
    rest = rest:gsub(name, '')
  end
  -- A single letter is a key or a portal.
  english[words] = rest:find('%a%a') and true or nil
end

rawset(graphics, 'print', note)
rawset(graphics, 'printf', note)

local function glance(player)
  player:frame(nil, 0.5)
end

---Draws what is on screen with each item selected, and on each page.
local function look(player)
  glance(player)
  local screen = player:focus()
  if screen.layOut then
    local firstPage = screen.page
    repeat
      for index = 1, #screen:layOut(player.game) do
        screen:select(index)
        player.game:draw()
      end
      screen:turnPage(1)
    until screen.page == firstPage
  end
end

local function lookAt(player, name, ...)
  player.game:open(name, ...)
  look(player)
  player.game:close()
end

local function makeMove(player)
  local play = player:play()
  local move = not play.result and play:hint()
  if move then
    player.game.dialogs = {}
    play:perform(move.action, unpack(move))
    player:finishMove()
    look(player)
  end
end

local function finish(player, result)
  player:play():finish(result)
  for _ = 1, 100 do
    if player.game:topDialog() then
      return look(player)
    end
    player:frame(nil, 0.25)
  end
  error('no result came')
end

local DAY = dates.dayOf(2027, 3, 14)

local function sitDown(mode, level)
  local entry = registry.modes:get(mode)
  level = level or entry.makeLevel and DAY or nil
  local player = testing.player { mode = mode, level = level, seed = 1 }
  look(player)
  return player
end

case('each mode, from its opening to a save, a loss and a win', function()
  for _, mode in ipairs(registry.modes.list) do
    local player = sitDown(mode.name)
    for _ = 1, 8 do
      makeMove(player)
    end
    player.game.dialogs = {}
    for _, name in ipairs { 'pause', 'scores' } do
      lookAt(player, name)
    end
    lookAt(player, 'help', mode.name)
    player:restart()
    look(player)
    lookAt(player, 'saved', mode.name)
    lookAt(player, 'saved', mode.name, 2)
    for _, result in ipairs { 'lost', 'stuck', 'won' } do
      player = sitDown(mode.name)
      makeMove(player)
      player.game.dialogs = {}
      finish(player, result)
    end
  end
end)

case('each level, on the map and on the board, and the tip of each of its cells', function()
  for _, mode in ipairs(registry.modes.list) do
    for number = 1, #(levels.listOf(mode) or { list = {} }).list do
      local player = sitDown(mode.name, number)
      local play = player:play()
      for y = 1, play.board.rows do
        for x = 1, play.board.columns do
          for _, thing in ipairs(contents.of(play, x, y)) do
            note(thing.title .. (thing.detail or '') .. thing.help)
          end
        end
      end
      player.game:showMap(mode.name, number)
      player.game:draw()
    end
  end
end)

case('the calendar, and some of its levels', function()
  local player = sitDown('daily')
  finish(player, 'won')
  player.game:showMap('daily', DAY)
  look(player)
  for month = 1, 12 do
    note(dates.inWords(dates.dayOf(2027, month, 1)))
    note(dates.inShort(os.time { year = 2027, month = month, day = 15 }))
  end
  lookAt(player, 'making', 'daily', DAY + 1)
  for day = DAY + 1, DAY + 2 do
    sitDown('daily', day)
  end
end)

case('the end of a chapter and of the journey, and boosters', function()
  local player = sitDown('levels', 60)
  finish(player, 'won')
  player:wait(4)
  player.game:close()
  look(player)
  player.game:show('chapterEnd', 'levels', 10, 11, true)
  look(player)
  player.game:show('step', 'levels', 2)
  look(player)
  player.game:begin('levels', 1)
  for _, booster in ipairs(registry.boosters.list) do
    lookAt(player, 'useBooster', booster.name)
  end
  for _ = 1, 3 do
    player.game:begin('levels', 1)
    player:play():addMoves(-player:play().stage.moves)
    finish(player, 'lost')
  end
end)

case('a saved game whose mod is off', function()
  local player = sitDown('hex')
  makeMove(player)
  player.game:showTitle()
  testing.with(registry.modes.entries, { hex = false }, function()
    lookAt(player, 'saved', 'hex')
  end)
end)

case('a mod that is dropped on the window, and one that is installed', function()
  local player, mod = testing.player(), __mods.list()[1]
  mod.name, mod.version, mod.author, mod.needs = 'visitor', '2', 'visitor', { 'visitor' }
  mod.earlier, mod.takes = { version = '1' }, ''
  lookAt(player, 'modOptions', mod)
  local function dropped()
    return mod
  end
  testing.with(__mods, { dropped = dropped }, function()
    lookAt(player, 'install')
    mod.replaces = mod
    lookAt(player, 'install')
    mod.isUpdate = true
    lookAt(player, 'install')
  end)
end)

---Looks at what each item leads to, each time from a new start.
local function tryItems(start)
  local first = start()
  look(first)
  for index = 1, #first:focus():layOut(first.game) do
    local player = start()
    local item = player:focus():layOut(player.game)[index]
    if not item.isDimmed then
      item.activate(player.game)
      glance(player)
    end
  end
end

local function listing()
  return testing.player { screen = 'myLevels' }
end

case('the editor', function()
  tryItems(listing)
  tryItems(function()
    local player = listing()
    player:clickOn(tr('New level'))
    return player
  end)
end)

case('the other menus', function()
  for _, name in ipairs { 'badges', 'games', 'mods', 'settings' } do
    lookAt(testing.player(), name)
  end
end)

case('none of that was English', function()
  for words in pairs(english) do
    print(words)
  end
  assert(not next(english), 'the text above bypasses tr')
end)
