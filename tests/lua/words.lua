-- Walks through the game, and fails on any English that it draws. tests/host/words.rs runs it with every
-- shipped game on, in a made-up language that has none of the letters a to z.

local brushes = require 'editor.model.brushes'
local contents = require 'view.contents'
local dates = require 'content.daily.dates'
local drafts = require 'saves.drafts'
local fresh = require 'editor.model.fresh'
local levels = require 'engine.levels'
local registry = require 'registry'
local testing = require 'tools.testing'

local case = testing.case

---The game, folders and some keys are called the same in every language.
local NAMES = { 'Moonmatch', '%S*visitor', 'Ctrl', 'Shift' }

local english = {}

-- A level's own title is shown as it is, and that of a new one is in English.
local blank = fresh.blank
assert(blank().title:find('^%a+ %a+$'))
function fresh.blank()
  local level = blank()
  level.title = 'visitor'
  return level
end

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

case('the editor: each button', function()
  tryItems(listing)
  tryItems(function()
    local player = listing()
    player:clickOn(tr('New level'))
    return player
  end)
end)

local function sitAtEditor(changes)
  local player, level = testing.player(), fresh.blank()
  for field, value in pairs(changes or {}) do
    level[field] = value
  end
  player.game:show('editor', drafts.add { level = level, aim = 0.6 })
  return player, player.game.screen
end

case('the editor: each brush, with each tool', function()
  local player, editor = sitAtEditor { layout = { '...', '...', '...' } }
  for _, brush in ipairs(brushes.all()) do
    editor:takeUp(brush.name)
    for _, item in ipairs(editor:layOut(player.game)) do
      note(item.label .. (item.help or ''))
    end
    player:press('n', 'return', 'right', 'return', 'left', 'l', 'return')
    player:frame { key = 'a', holding = 'lctrl' }
    player:press('delete')
  end
  editor.selection = nil
  player:press('r', 'return', 'right', 'return', 'return', 'down', 'return')
  for _, key in ipairs { 'x', 'v' } do
    player:frame { key = key, holding = 'lctrl' }
  end
  player:press('return')
  player:sees(tr('Pasted.'))
end)

case("the editor: what the bot says, and a test's result", function()
  for _, needs in ipairs { false, 1, 15, 90 } do
    local player, editor = sitAtEditor { layout = { 'iii.', '....', '....', '....' } }
    local function games(known)
      local game = { needs = known % 3 > 0 and needs or nil, made = 20, score = 0 }
      game.unfinished, game.heedsLimit = { { 1, 1, 1, 99 } }, needs == 90
      return { game, game, game, game, game }
    end
    testing.with(__bot, { play = function() end, games = games }, function()
      editor.comparesBots = true
      for _ = 1, 5 do
        player:wait(0.1)
        lookAt(player, 'saveAnyway')
      end
    end)
    lookAt(player, 'saveInto')
    player:press('p')
    finish(player, needs and 'won' or 'lost')
    editor:leave(player.game)
  end
end)

case('the editor: each fault that can be painted', function()
  local legend = {
    a = { portal = 'b' },
    b = { portal = 'a' },
    d = { belt = 'left' },
    e = { variety = 'stone', exit = true, floor = 'ice' },
    o = { variety = 'boulder' },
    s = { spawns = 'red' },
    t = { variety = 'stone' },
    w = { walls = 'top' },
  }
  for _, level in ipairs {
    { layout = { 'b.s.', '.dos', 'a.e.', 'RRR.' } },
    { layout = { 'sm.#', 'tttt', 'www.', '.i.w', 'tttt' }, buried = { { x = 2, y = 1 } } },
    { layout = { '.s..', '.e..', '.d..', '.s..' } },
    { layout = { '#...', '....', '....' }, buried = { { x = 1, y = 1 } } },
    { goals = { { type = 'collect', color = 'white', count = 5 }, { type = 'crates' } } },
    { goals = { { type = 'relics' }, { type = 'moonlight' } } },
    { layout = { 'i...', '....', '....' }, goals = { { type = 'ice', count = 2 } } },
    { lesson = { swap = { 1, 1, 8, 8 } } },
  } do
    level.legend = legend
    local player, editor = sitAtEditor(level)
    for _, fault in ipairs(editor:sketch().faults) do
      note(fault.words)
      assert(fault.x or not level.layout or level.goals, 'it has lost its cell: ' .. fault.words)
    end
    player:frame()
    lookAt(player, 'goals')
    player:press('p')
  end
end)

case('the editor: its lists, and what they ask', function()
  local player = sitAtEditor()
  player.game:show('myLevels', '1visitor')
  look(player)
  player.game:show('myLevels')
  look(player)
  for _, name in ipairs { 'share', 'packChoice', 'pickLevel', 'offerCopy' } do
    lookAt(player, name)
  end
  lookAt(player, 'discard', 'key', 'visitor', true)
  lookAt(player, 'discard', 'key', 'visitor', false)
  lookAt(player, 'removeLevel', 'path', 'visitor')
  local function mod()
    return { title = 'visitor', author = '' }
  end
  testing.with(registry.screens:get('pack'), { mod = mod }, function()
    player.game:show('pack', 'visitor')
    look(player)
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
