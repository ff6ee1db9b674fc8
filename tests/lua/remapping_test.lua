-- The Controls screen, and what is stored of it.

local bindings = require 'saves.bindings'
local keys = require 'screens.keys'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local function open()
  local player = testing.player { mode = 'zen', seed = 1 }
  player:press('escape')
  player:enterOn('Settings')
  player:enterOn('Controls')
  return player
end

local function selectCell(player, name, slot)
  for place, cell in ipairs((player:focus():rows())) do
    if cell.control.name == name and cell.slot == slot then
      player:focus():selectRow(place)
    end
  end
end

local function remap(player, name, slot, event)
  selectCell(player, name, slot)
  player:frame { key = bindings.of(registry.controls:get('confirm'), 'key') }
  player:frame(player:focus().awaited and event)
end

local function bound(name, slot)
  return (bindings.of(registry.controls:get(name), slot))
end

---The controls that an event works.
local function worked(event)
  local names = {}
  input.simulate(event)
  for _, control in ipairs(registry.controls.list) do
    names[#names + 1] = keys.wasPressed(control.name) and control.name or nil
  end
  input.simulate()
  return table.concat(names, ' ')
end

case('a gamepad alone swaps its two main buttons, and resets them', function()
  local player = testing.player()
  player.game:open('settings')
  player:pressButton('up', 'up', 'south', 'south')
  player:sees('Press a button on the gamepad for “Pick or confirm”')
  player:pressButton('east')
  player:sees('“Go back” had that one')
  equal({ worked { button = 'east' }, worked { button = 'south' } }, { 'confirm', 'back' })
  equal(prompts.of('confirm'), 'B')
  player:pressButton('up', 'up', 'up', 'east')
  player:sees('back as it was')
  equal({ storage.getShared('controls'), prompts.of('confirm') }, { nil, 'A' })
end)

case('a new key works on the board, is named in the help, and outlives a restart', function()
  local player = open()
  remap(player, 'hint', 'key', { key = 'j' })
  remap(player, 'up', 'key', { key = 'i' })
  player:restart()
  equal({ worked { key = 'j' }, worked { key = 'h' }, worked { key = 'i' } }, { 'hint', '', 'up' })
  player.game:open('help')
  player:sees('Press J to see a move')
  player:sees('I, Left, Down and Right move.')
  player:pressButton('down')
  player:sees('Press Y to see a move')
end)

case('a key that is taken is swapped, also by its place, unless the two never meet', function()
  local player = open()
  remap(player, 'hint', 'key', { key = 'z', place = 'w' })
  equal({ worked { key = 'z', place = 'w' }, worked { key = 'h' } }, { 'hint', 'up' })
  remap(player, 'nextPage', 'button', { button = 'north' })
  equal(worked { button = 'north' }, 'hint nextPage')
  remap(player, 'left', 'otherKey', { key = '4' })
  equal({ worked { key = '4' }, bound('button4', 'key') }, { 'left', 'a' })
end)

case('a default letter in a place of WASD only moves, until the layout changes', function()
  registry.controls:register('lift', { title = 'Lift', key = 'r', otherKey = 'home' })
  local player, colemak, qwerty = open(), { key = 'r', place = 's' }, { key = 'r', place = 'r' }
  player:frame(colemak)
  equal({ worked(colemak), prompts.of('lift') }, { 'down', 'Home' })
  player:frame(qwerty)
  equal({ worked(qwerty), prompts.of('lift') }, { 'lift', 'R' })
  registry.controls:remove('lift')
end)

case('nothing that the menus need can be taken away', function()
  local player = open()
  remap(player, 'pause', 'key', { key = 'return' })
  player:sees("“Pick or confirm” can't do without")
  remap(player, 'hint', 'button', { button = 'left' })
  player:sees('always move')
  selectCell(player, 'back', 'button')
  player:press('delete')
  equal(storage.getShared('controls'), nil)
  selectCell(player, 'confirm', 'otherKey')
  player:press('delete')
  equal(worked { key = 'space' }, '')
  remap(player, 'confirm', 'button', { button = 'rightstick' })
  equal({ worked { button = 'rightstick' }, worked { button = 'south' } }, { 'confirm', 'confirm' })
end)

case('waiting, Escape, a click and the other device all leave a cell as it is', function()
  local player = open()
  for _, event in ipairs { { key = 'escape' }, { button = 'north' }, { mouse = 'press' }, {} } do
    remap(player, 'hint', 'key', event)
    player:wait(next(event) and 0 or 5.1)
    equal({ player:focus().name, player:focus().awaited }, { 'controls' })
  end
  equal(storage.getShared('controls'), nil)
end)

case('whatever is chosen, no press means two things in a menu, and the essentials work', function()
  local player, state = open(), 7
  local function any(list)
    state = state * 16807 % 2147483647
    return list[state % #list + 1]
  end
  local KEYS = { 'return', 'space', 'tab', 'up', 'w', 'h', 'j', '1', 'delete', 'pageup' }
  local BUTTONS = { 'south', 'east', 'west', 'north', 'start', 'select', 'rightshoulder', 'up' }
  for _ = 1, 150 do
    local slot = any(bindings.SLOTS)
    local event = slot == 'button' and { button = any(BUTTONS) } or { key = any(KEYS) }
    remap(player, any(registry.controls.list).name, slot, event)
    player:focus().awaited = nil
    for _, control in ipairs(registry.controls.list) do
      if control.isEssential then
        equal(worked { key = bound(control.name, 'key') }, control.name)
        equal(worked { button = bound(control.name, 'button') }, control.name)
      end
    end
  end
end)

case('damaged values count as the default', function()
  local player = testing.player()
  for _, stored in ipairs {
    'words',
    { 1, 2 },
    { confirm = 7, hint = { key = 'no such key', button = 'up', otherKey = {} } },
    { confirm = { key = false, otherKey = false } },
    { hint = { key = 'return' } },
    { hint = { button = 'select' }, back = { button = 'select' } },
    { left = { button = 'south' }, gone = { key = 'return' } },
  } do
    storage.setShared('controls', stored)
    player:frame()
    equal({ worked { key = 'return' }, worked { button = 'south' } }, { 'confirm', 'confirm' })
    equal({ worked { key = 'h' }, worked { button = 'east' } }, { 'hint', 'back' })
  end
end)

case("a mod's control is listed, yields to the player's choice, and is checked", function()
  local player = open()
  remap(player, 'hint', 'key', { key = 'b' })
  registry.controls:register('shop', { title = 'Shop', key = 'b', button = 'select' })
  equal({ worked { key = 'b' }, worked { button = 'select' } }, { 'hint', 'shop' })
  remap(player, 'shop', 'key', { key = 'o' })
  equal(prompts.of('shop'), 'O')
  registry.controls:remove('shop')
  remap(player, 'confirm', 'key', { key = 'o' })
  registry.controls:register('shop', { title = 'Shop' })
  player:frame()
  equal(worked { key = 'o' }, 'confirm')
  local _, problem =
    pcall(registry.controls.register, registry.controls, 'x', { title = 'X', button = 'a' })
  assert(problem:find("`button` must be the name of a gamepad's button"), problem)
end)

case("a screen's own letter gives way to a control that the player has put there", function()
  local player = open()
  remap(player, 'nextPage', 'key', { key = 'e' })
  remap(player, 'button1', 'key', { key = 't' })
  remap(player, 'hint', 'key', { key = 'p' })
  player.game:showMap('levels', 1)
  player:press('e')
  equal({ player:focus().name, player:focus().level }, { 'map', 11 })
  -- The editor asks for none of the three, so it keeps its letters.
  player:clickOn('Edit')
  player:press('t')
  equal(player:focus().name, 'typing')
  player:press('escape', 'p', 'p')
  equal({ player:focus().name, player:focus().hint.isShown }, { 'playtest', true })
end)

case("so does the key of a mod's button, which then shows none", function()
  local player, count = open(), 0
  local function activate()
    count = count + 1
  end
  registry.buttons:register('shop', { title = 'Shop', key = 'b', activate = activate })
  remap(player, 'push', 'key', { key = 'b' })
  player.game:begin('zen')
  player:press('b')
  local prompt = player:focus():buttons(player.game)[3].prompt
  registry.buttons:remove('shop')
  equal({ count, prompt }, { 0 })
end)

case('Ctrl mutes the letters, unless the player has chosen it for a control', function()
  local player = open()
  equal(worked { key = 's', holding = 'lctrl' }, '')
  remap(player, 'push', 'key', { key = 'lctrl' })
  equal(worked { key = 's', holding = 'lctrl' }, 'down')
  equal(worked { key = 's', holding = 'rctrl' }, '')
end)

case('the editor paints for as long as the new key for Confirm is held', function()
  local player = open()
  remap(player, 'confirm', 'key', { key = 'x' })
  player.game:show('myLevels')
  player:clickOn('New level')
  player:frame { key = 'x', holding = 'x' }
  player:frame { key = 'right', holding = 'x' }
  player:frame()
  equal(player:focus().draft.level.layout[1], 'ii......')
end)

case("the gamepad pauses through a mod's own Pause button, whatever its key", function()
  local own = registry.buttons:get('pause')
  local player = testing.player { mode = 'zen', seed = 1 }
  registry.buttons:register('pause', { title = 'Menu', key = 'escape', activate = own.activate })
  player:pressButton('start')
  registry.buttons:register('pause', own)
  equal(player:focus().name, 'pause')
end)

case("a mod may remove one of the game's controls, which is then never pressed", function()
  local player = testing.player { mode = 'zen', seed = 1 }
  for _, name in ipairs { 'hint', 'push', 'pause', 'remove', 'nextPage' } do
    registry.controls:remove(name)
  end
  player:press('h', 'right')
  equal({ player:focus().hint.isShown, prompts.exists('hint') }, { false, false })
  player:press('escape')
  player:enterOn('How to play')
  player:press('pagedown')
  equal(player:focus().page, 1)
end)
