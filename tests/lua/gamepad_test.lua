-- mods: chain collapse duel hex orbs rise rogue twist
-- The whole game with a gamepad alone: no case presses a key or touches the mouse.

local moves = require 'engine.search.moves'
local rating = require 'engine.search.rating'
local registry = require 'registry'
local settings = require 'saves.settings'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local function walkTo(player, tile)
  local play = player:play()
  for _ = 1, 40 do
    local across, down =
      tile.gridX - 1 - play.boardHighlightX, tile.gridY - 1 - play.boardHighlightY
    if across == 0 and down == 0 then
      return
    elseif math.abs(across) > math.abs(down) then
      player:pressButton(across > 0 and 'right' or 'left')
    else
      player:pressButton(down > 0 and 'down' or 'up')
    end
  end
  error('the cursor never gets there')
end

local function pick(player, ...)
  for _, tile in ipairs { ... } do
    walkTo(player, tile)
    player:pressButton('south')
  end
end

---Presses a menu's item, or a button beside the board.
local function choose(player, label)
  for _ = 1, 60 do
    local item, index = player:find(label)
    local focus = player:focus()
    if focus.selected == index or focus.focusedButton and item.isOn then
      player:pressButton('south')
      return player:wait(0.5)
    end
    player:pressButton('rightshoulder')
  end
  error(("the gamepad never reaches '%s'"):format(label))
end

local function nameOn(player)
  return player:focus().name or 'board'
end

---Takes up the first tile of a move, leads it over the others, and puts it down.
local function lead(player, tiles)
  pick(player, tiles[1])
  for index = 2, #tiles do
    walkTo(player, tiles[index])
  end
  player:pressButton('south')
end

local function isStraight(tiles)
  for index = 2, #tiles do
    local a, b = tiles[index - 1], tiles[index]
    if a.gridX ~= b.gridX and a.gridY ~= b.gridY then
      return false
    end
  end
  return true
end

---Makes a move of the board's own gesture, and holds the game to just that move.
local function playOne(player)
  local play, made = player:play(), nil
  for _, move in ipairs { rating.best(play), unpack(moves.all(play)) } do
    local tiles, gesture = moves.tilesOf(move), registry.actions:get(move.action).gesture
    if tiles[1] and gesture ~= 'button' and (gesture == 'swap' or isStraight(tiles)) then
      local perform = play.perform
      function play:perform(action, ...)
        made = made or { action = action, ... }
        return perform(self, action, ...)
      end
      lead(player, tiles)
      play.perform = nil
      equal(made, move)
      return player:finishMove()
    end
  end
  error('there is no move to make')
end

local function start(mode)
  local player = testing.player { mode = mode, level = mode == 'daily' and 1 or nil, seed = 1 }
  player:wait(0.5)
  return player, player:play()
end

for _, mode in ipairs(registry.modes.list) do
  case(mode.name .. ' is played, paused and explained with no word of keys or mouse', function()
    local player, play = start(mode.name)
    if mode.name == 'rise' then
      player:wait(2)
      local tile = play.board:tilesIn()[1]
      local row = tile.gridY
      player:pressButton('righttrigger')
      player:wait(0.5)
      equal(tile.gridY, row - 1)
      play.board = testing.play({ '......', '......', 'RGBYOP' }, 'rise').board
      pick(player, play.board:tileAt(6, 3))
      player:pressButton('left', 'left', 'south')
      player:frame { button = 'left', holdingButton = 'west' }
      equal(play.board:toRows()[3], 'RGPBYO')
    else
      for _ = 1, 2 do
        playOne(player)
        player:wait(0.3)
      end
      assert(play.movesMade >= 2)
    end
    local shown = player:read()
    player:pressButton('start')
    choose(player, 'How to play')
    for _ = 1, #player:focus():pages() do
      shown = shown .. player:read()
      player:pressButton('righttrigger')
    end
    for word in ('Enter Escape Shift Click click Drag WASD Mouse Keyboard'):gmatch('%a+') do
      assert(not shown:find(word), word .. ' is in:\n' .. shown)
    end
    player:pressButton('east', 'start')
    equal(nameOn(player), 'board')
  end)
end

case('West and a direction swap at once, and North shows a move', function()
  local player, play = start('zen')
  player:pressButton('north')
  player:wait(0.3)
  local a, b = unpack(assert(player:focus().hint:advice(play)))
  walkTo(player, a)
  local way = b.gridX > a.gridX and 'right'
    or b.gridX < a.gridX and 'left'
    or b.gridY > a.gridY and 'down'
    or 'up'
  player:frame { button = way, holdingButton = 'west' }
  player:finishMove()
  equal(play.movesMade, 1)
end)

case('a line slides', function()
  local slid
  registry.actions:register('shift', {
    gesture = 'slide',
    moves = function(board)
      return { { board:tileAt(2, 2), board:tileAt(5, 2) } }
    end,
    perform = function(_, from, to)
      slid = { from.gridX, to.gridX }
    end,
  })
  registry.modes:register('sliding', { title = 'Sliding', actions = { 'shift' } })
  playOne((start('sliding')))
  equal(slid, { 2, 5 })
end)

case('a spell is cast, and a perk is chosen', function()
  local player, play = start('duel')
  play.you.mana[2], play.witch.health = 10, 9
  choose(player, 'Moonbeam')
  player:finishMove()
  equal(play.witch.health, 0)

  player, play = start('rogue')
  play.score = 1e4
  playOne(player)
  player:wait(1)
  equal(nameOn(player), 'choice')
  player:pressButton('start')
  equal(nameOn(player), 'pause')
  player:pressButton('start', 'right', 'south')
  player:finishMove()
  equal(#play.perks, 1)
end)

case('a booster is taken up, put back and used', function()
  local player, records = testing.player(), {}
  for index = 1, 10 do
    records['old-' .. index] = { stars = 3, score = 1 }
  end
  storage.set('levels', records)
  player.game:start { mode = 'levels', level = 1, seed = 1 }
  local play = player:play()
  local tile = play.board:tileAt(3, 3)
  choose(player, 'Hammer')
  player:sees('B puts it back')
  player:pressButton('east')
  equal({ nameOn(player), player:focus().controls.armed }, { 'board' })
  choose(player, 'Hammer')
  pick(player, tile)
  player:finishMove()
  assert(play.board:tileAt(tile.gridX, tile.gridY) ~= tile)
end)

case("a mod's buttons need no code for it, beside the board or at the foot", function()
  local pressed = {}
  for _, atFoot in ipairs { false, true } do
    local title = atFoot and 'Foot' or 'Side'
    registry.buttons:register(title, {
      title = title,
      key = atFoot and 'f' or 'b',
      atFoot = atFoot,
      activate = function()
        pressed[#pressed + 1] = title
      end,
    })
  end
  local player = start('zen')
  player:pressButton('rightshoulder', 'south', 'leftshoulder', 'south')
  equal(pressed, { 'Side', 'Foot' })
  registry.buttons:remove('Side')
  registry.buttons:remove('Foot')
end)

case('pulling out the gamepad in use pauses, and drops the gem in hand', function()
  local player, play = start('orbs')
  pick(player, play.board:tileAt(2, 2))
  player:pressButton('right')
  player:frame { unplug = true }
  equal({ nameOn(player), input.isGamepadInUse() }, { 'pause', false })
  player:pressButton('south')
  player:wait(5)
  equal({ nameOn(player), play.movesMade }, { 'board', 0 })
end)

case('a level is found on the map and won, and the next one begins', function()
  local player = testing.player()
  choose(player, registry.modes:get('levels').title)
  player:pressButton('righttrigger')
  assert(player:focus().level > 1)
  player:pressButton('lefttrigger', 'south')
  local play = player:play()
  equal(play.level, 1)
  while not play.result do
    playOne(player)
  end
  for _ = 1, 40 do
    if player.game:currentPlay() and player:play() ~= play then
      break
    end
    player:wait(0.5)
    player:pressButton('south')
  end
  equal({ play.result, player:play().level }, { 'won', 2 })
end)

case('every item of the title and the pause is reached, and East leads back', function()
  local seen = {}
  for _, mode in ipairs { false, 'timed' } do
    local function fresh()
      local player = testing.player { mode = mode or nil, seed = 1 }
      player:pressButton(mode and 'start' or 'east')
      return player
    end
    local first = fresh()
    for index, item in ipairs((first:focus():layOut(first.game))) do
      local player = fresh()
      while player:focus().selected ~= index do
        player:pressButton('down')
      end
      if item.label ~= 'Quit' and item.label ~= 'Workbench' then
        player:pressButton('south')
        player:wait(0.3)
        local focus = player:focus()
        seen[nameOn(player)] = true
        local count = focus.layOut and #focus:layOut(player.game) or 0
        local reached = {}
        for _ = 1, count do
          player:pressButton('rightshoulder')
          reached[focus.selected] = true
        end
        equal(#reached, count)
        player:pressButton('east')
        assert(player:focus() ~= focus or focus.name == 'title', item.label)
      end
    end
  end
  for name in ('map calendar games badges help myLevels mods settings'):gmatch('%a+') do
    assert(seen[name], name)
  end
end)

case('settings change, and the calendar turns its months', function()
  local player = testing.player()
  choose(player, 'Settings')
  choose(player, 'Volume')
  player:pressButton('left', 'left', 'left')
  equal(settings.get('volume'), 0.6)
  choose(player, 'Hints')
  equal(settings.get('hints'), false)
  player.game:showMap('daily')
  local today = player:focus().day
  player:pressButton('left')
  equal(player:focus().day, today - 1)
  player:pressButton('lefttrigger')
  assert(player:focus().day < math.max(2, today - 27))
end)

case('whatever is pressed in the editor, East leads out of it', function()
  local player = testing.player()
  choose(player, registry.modes:get('levels').title)
  choose(player, 'Edit')
  local editor = player:focus()
  equal(editor.name, 'editor')
  for index = 1, #editor:layOut(player.game) do
    player.game.screen, player.game.dialogs, editor.selected = editor, {}, index
    player:pressButton('south')
    for _ = 1, 8 do
      player:pressButton('east')
    end
    equal(nameOn(player), 'title')
  end
end)
