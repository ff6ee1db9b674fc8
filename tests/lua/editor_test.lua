-- The editor's screens, by mouse and by keys. Saving and the bot need a host, and are tested there.

local Board = require 'board'
local areas = require 'editor.view.areas'
local brushes = require 'editor.model.brushes'
local drafts = require 'saves.drafts'
local fresh = require 'editor.model.fresh'
local overlays = require 'editor.view.overlays'
local parts = require 'editor.view.parts'
local registry = require 'registry'
local sides = require 'engine.sides'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

registry.varieties:register('slime', {
  title = 'Slime',
  draw = function(tile)
    graphics.circle('fill', 16, 16, tile.color)
  end,
})
registry.features:register('magnet', {
  choices = function()
    return { 'north', 'south' }
  end,
})
for number = 1, 12 do
  registry.floors:register('rug' .. number, {})
end

local function editing()
  local player = testing.player { screen = 'myLevels' }
  player:clickOn('New level')
  return player, player.game.screen.draft
end

local function pointAt(player, x, y, mouse)
  local left, top, size = areas.fit(player.game.screen:sketch().board, areas.all().board)
  player:frame { x = left + (x - 0.5) * size, y = top + (y - 0.5) * size, mouse = mouse }
end

local function drag(player, x, y, toX, toY)
  pointAt(player, x, y, 'press')
  pointAt(player, toX or x, toY or y)
  player:frame { mouse = 'release' }
end

local function takeUp(player, title)
  if not pcall(player.find, player, title) then
    player:clickOn('More')
  end
  player:clickOn(title)
end

case('a quick drag skips no cell, a second click takes off, and undo goes by strokes', function()
  local player, draft = editing()
  drag(player, 2, 1, 7, 1)
  equal(draft.level.layout[1], '.iiiiii.')
  player:sees('New goal: Clear the ice.')
  drag(player, 3, 1)
  equal(draft.level.layout[1], '.i.iiii.')
  drag(player, 7, 1, 8, 1)
  equal(draft.level.layout[1], '.i.iiiii')
  player:clickOn('Undo')
  player:frame { key = 'z', holding = 'lctrl' }
  equal(draft.level.layout[1], '.iiiiii.')
  player:clickOn('Undo')
  equal({ draft.level.layout[1], draft.level.goals[1].type }, { '........', 'score' })
  player:frame { key = 'y', holding = 'lctrl' }
  equal(draft.level.layout[1], '.iiiiii.')
end)

case('keys alone paint, join a portal, and reach every button', function()
  local player, draft = editing()
  player:press('v', 'return', 'right', 'space', 'right', 'return', 'backspace')
  equal(draft.level.layout[1], 'II......')
  repeat
    player:press('b')
  until player.game.screen.brushName == 'feature portal'
  player:press('down', 'down', 'return', 'up', 'right', 'return')
  equal({ draft.level.layout[2], draft.level.layout[3] }, { '...e....', '..p.....' })

  local editor, isReached, queue = player.game.screen, { true }, { 1 }
  for _, from in ipairs(queue) do
    for _, key in ipairs { 'tab', 'left', 'right', 'up', 'down' } do
      editor.selected = from
      player:press(key)
      queue[#queue + 1], isReached[editor.selected] =
        not isReached[editor.selected] and editor.selected or nil, true
    end
  end
  for index, item in ipairs((editor:layOut(player.game))) do
    assert(isReached[index] or item.label == 'Win rate', item.help or item.label)
  end
end)

case("a mod's pieces and features are in the palette by themselves", function()
  local player, draft = editing()
  takeUp(player, 'Slime')
  drag(player, 1, 1)
  takeUp(player, 'Magnet')
  player:clickOn('Magnet: south')
  drag(player, 1, 1)
  equal(draft.level.legend, { s = { variety = 'slime', magnet = 'south' } })
end)

case('every form of every brush can be painted and drawn', function()
  local player, draft = editing()
  local editor = player.game.screen
  for _, brush in ipairs(brushes.all()) do
    for number = 1, math.min(#brush.choices, 9) do
      editor.brushName, editor.choices[brush.name] = brush.name, number
      local before = draft.level
      drag(player, 3, 3, 4, 3)
      assert((draft.level ~= before) == (brush ~= brushes.ERASER), brush.name)
      draft:undo()
    end
  end
end)

case('a title and a number can be given by keys, or by mouse alone', function()
  local player, draft = editing()
  player:press('t')
  player:frame { key = 'a', text = 'Ä' }
  player:frame { key = 'space', text = ' ' }
  player:frame { key = 'p', text = 'p' }
  player:press('left', 'backspace', 'return')
  equal(draft.level.title, 'Äp')
  player:clickOn('Äp')
  for _, label in ipairs { 'H', 'i', 'x', 'Erase', 'Space', '2', 'OK' } do
    player:clickOn(label)
  end
  equal(draft.level.title, 'Hi 2')
  for _, label in ipairs { 'None', '4', '5', 'OK', '20', '0', 'OK' } do
    player:clickOn(label)
  end
  equal({ draft.level.seconds, draft.level.moves, draft.aim }, { 45 })
  for _, label in ipairs { '45', '0', 'OK', 'Two stars', '9', 'OK' } do
    player:clickOn(label)
  end
  equal({ draft.level.moves, draft.level.stars, draft.level.seconds }, { 20, { 9, 9 } })
end)

case('goals are added, counted and removed', function()
  local player, draft = editing()
  drag(player, 1, 1, 3, 1)
  player:clickOn('Goals')
  player:clickOn('Collect 25 blue gems')
  player:clickOn('−')
  equal(
    draft.level.goals,
    { { type = 'ice', count = 2 }, { type = 'collect', color = 'blue', count = 25 } }
  )
  player:clickOn('+')
  player:clickOn('+')
  equal(draft.level.goals[1], { type = 'ice' })
  player:clickOn('Remove')
  equal(draft.level.goals[1].type, 'collect')
end)

case('a level with a fault is not played, and the fault is named', function()
  local player = editing()
  player:clickOn('Colour')
  drag(player, 1, 1, 3, 1)
  player:sees('Row 1, column 3: these gems match before the first move.')
  player:press('p')
  player:sees('First mend this')
  equal(player.game:currentPlay(), nil)
end)

case("a mod's doubt keeps its words and its cell, in any language", function()
  local words, spot
  registry.features:register('mist', {
    doubt = function()
      return words, spot
    end,
  })
  for _, doubt in ipairs {
    { 'Ämter row 5, column 6', { x = 1, y = 1 }, 'Row 1, column 1: Ämter row 5, column 6.' },
    { '太浓了吗？', { x = 1, y = 1 }, 'Row 1, column 1: 太浓了吗？' },
    { 'it is too thick', nil, 'In this level: it is too thick.' },
  } do
    words, spot = doubt[1], doubt[2]
    local player, level = testing.player(), fresh.blank()
    level.layout[1], level.legend = 'z.......', { z = { mist = true } }
    player.game:show('editor', drafts.add { level = level })
    player:sees(doubt[3])
    assert(not player:read():find('？.', 1, true))
  end
  registry.features:remove('mist')
end)

case('a long title is cut between letters, and a Chinese one sooner', function()
  equal(parts.shortened('ñandú', 5), 'ñandú')
  equal(parts.shortened('ñandúes', 5), 'ñand…')
  equal(parts.shortened('月光花园', 8), '月光花园')
  equal(parts.shortened('月光花园里', 8), '月光花…')
end)

case('P plays and comes back, and no save, star or record is touched', function()
  local player = testing.player { mode = 'levels', level = 2, seed = 1 }
  player:makeMove()
  player.game:show('myLevels')
  local function saved()
    return {
      storage.get('__recent'),
      storage.get('__game:levels'),
      storage.get('levels'),
      storage.get('highScores'),
    }
  end
  local before = saved()
  assert(next(before))
  player:clickOn('New level')
  local editor = player.game.screen
  editor:setGoalCount(1, 1)
  player:press('p')
  equal(player:play().stage.title, editor.draft.level.title)
  player:press('p')
  assert(player.game.screen == editor)
  player:press('p')
  player:makeMove()
  player:wait(0.5)
  player:press('return')
  player:wait(2)
  player:sees('Test complete!')
  player:clickOn('Retry')
  equal(player:play().movesMade, 0)
  player:press('escape')
  assert(player.game.screen == editor)
  equal(saved(), before)
end)

case('a draft is listed until it is thrown away, and an untouched one is not kept', function()
  local player = editing()
  player:clickOn('Back')
  equal(drafts.keys(), {})
  player:clickOn('New level')
  local draft = player.game.screen.draft
  drag(player, 1, 1)
  player:press('escape')
  player:clickOn(draft.level.title)
  equal(player.game.screen.draft.level, draft.level)
  player:clickOn('Back')
  player:clickOn('×')
  player:clickOn('Throw away')
  equal(drafts.keys(), {})
end)

case('a draft whose mod is off still opens, and keeps what it cannot read', function()
  local level = fresh.blank()
  level.layout[1], level.legend = 'z.......', { z = { variety = 'gone' } }
  level.goals[2] = { type = 'lost' }
  local player = testing.player()
  player.game:show('editor', drafts.add { level = level })
  drag(player, 2, 1)
  player:sees("there is no variety named 'gone'")
  equal(
    { player.game.screen.draft.level.layout[1], player.game.screen.draft.level.legend },
    { 'zi......', level.legend }
  )
  player:press('g')
  player:sees("there is no goal named 'lost'")
end)

case('the map and the Mods screen lead to the editor, and Back leads back', function()
  local player = testing.player()
  player.game:showMap('levels', 45)
  player:press('e')
  equal(player.game.screen.draft.level.title, 'Wormhole')
  player:press('escape', 'escape')
  equal({ player.game.screen.name, player.game.screen.level }, { 'map', 45 })
  player.game:showTitle()
  player:clickOn('Mods')
  player:clickOn('Level editor')
  player:clickOn('Copy a level')
  player:clickOn('Fireflies')
  equal(player.game.screen.draft.level.layout, registry.levels:get('fireflies').layout)
end)

case('a wall goes on the edge that is clicked', function()
  local player, draft = editing()
  takeUp(player, 'Wall')
  local left, top, size = areas.fit(player.game.screen:sketch().board, areas.all().board)
  player:click(left + size * 1.5, top + size * 0.1)
  player:click(left + size * 1.1, top + size * 0.5)
  equal(draft.level.legend, { w = { walls = 'top left' } })
end)

case('moves that follow the bot never start it again, and follow an undo', function()
  local player, draft = editing()
  local starts, games = 0, {}
  for number = 1, 100 do
    games[number] = { needs = number, made = number, score = 1000 }
  end
  local bot = {
    play = function(level)
      starts = starts + (level and 1 or 0)
    end,
    games = function(known)
      return { games[known + 1] }
    end,
  }
  testing.with(__bot, bot, function()
    drag(player, 1, 1)
    player:clickOn('Easy')
    player:wait(6)
    equal({ draft.level.moves, starts }, { 85, 1 })
    player:clickOn('Undo')
    equal({ draft.level.moves, starts }, { 60, 1 })
  end)
end)

case('a goal whose code fails says so, and an `intro` that is no text does no harm', function()
  local goal = { total = print, left = print, image = print }
  function goal.describe()
    error('slip')
  end
  registry.goals:register('broken', goal)
  local player, draft = editing()
  draft.level.intro = { 'own' }
  player:press('g')
  assert(player:focus():layOut(player.game)[11].help:find('slip'))
end)

case('More goes round the pages of the goals on offer', function()
  for number = 1, 20 do
    registry.goals:register('errand' .. number, {
      total = function()
        return 1
      end,
      left = function()
        return 1
      end,
      describe = function()
        return 'Errand ' .. number
      end,
      image = function()
        return 'assets/icon.svg'
      end,
    })
  end
  local player = editing()
  player:press('g')
  for _, isOffered in ipairs { false, true, false } do
    equal((pcall(player.find, player, 'Errand 20')), isOffered)
    player:clickOn('More')
  end
end)

local function shortcut(player, key)
  player:frame { key = key, holding = 'lctrl' }
end

case('the mouse fills, selects, moves and pastes, each as one step', function()
  local player, draft = editing()
  drag(player, 1, 1, 2, 1)
  player:clickOn('Select')
  drag(player, 1, 1, 2, 2)
  drag(player, 2, 1, 8, 3)
  equal({ draft.level.layout[1], draft.level.layout[3] }, { '........', '......ii' })
  player:clickOn('Copy')
  player:clickOn('Paste')
  drag(player, 1, 8)
  equal(draft.level.layout[7], 'ii......')
  player:clickOn('Cut')
  player:sees('Cut. Gone: ice ×2.')
  player:clickOn('Fill')
  drag(player, 4, 4)
  equal({ draft.level.layout[3], #draft.past }, { 'iiiiiiii', 5 })
end)

case('the keys do the same, and Escape gives up one thing at a time', function()
  local player, draft = editing()
  player:press('return', 'r', 'return', 'right', 'return', 'return', 'down', 'right')
  equal(draft.level.layout[1], 'i.......')
  player:press('return')
  equal({ draft.level.layout[1], draft.level.layout[2] }, { '........', '.i......' })
  player:press('return', 'down', 'escape', 'l', 'up', 'return')
  equal({ draft.level.layout[2], #draft.past }, { '.ii.....', 3 })
  shortcut(player, 'a')
  player:press('delete')
  player:sees('Cleared. Gone: ice ×2. Its goal has gone with it.')
  player:press('escape')
  equal({ player.game.screen.name, player.game.screen.selection }, { 'editor' })
end)

case('what was copied is pasted into another level, and a damaged copy is none', function()
  local player = testing.player()
  player.game:showMap('levels', 45)
  player:press('e')
  local source = player.game.screen.draft.level
  shortcut(player, 'a')
  shortcut(player, 'c')
  player:restart()
  player:clickOn('Level editor')
  player:clickOn('New level')
  shortcut(player, 'v')
  player:press('return')
  player:sees('Pasted.')
  local holes = player.game.screen.draft.level.layout[4]:gsub('[^#]', '.')
  equal(holes, (source.layout[4]:sub(1, 8):gsub('[^#]', '.')))
  drafts.setClip { level = source, area = { x = 1, y = 1, width = 99, height = 1 } }
  shortcut(player, 'v')
  player:sees('Nothing has been copied')
end)

case('a row that is taken off says what went with it', function()
  local player = editing()
  takeUp(player, 'Boulder')
  drag(player, 1, 1)
  player:clickBox(areas.edgeButton(sides.named.up, -1))
  player:sees('Took off a row. Gone: boulder. Its goal has gone with it.')
end)

case('the board is drawn wherever it says that its cells are', function()
  local player = editing()
  player:press('return', 'm', 'r', 'return', 'right', 'return')
  local function drawn(shift)
    local places, usual = {}, Board.cellPosition
    local function cellPosition(board, x, y)
      local left, top = usual(board, x, y)
      return left + shift, top
    end
    local moved = { 0 }
    local function note(_, x)
      places[#places + 1] = moved[#moved] + x
    end
    local spies = { rectangle = note, polygon = note }
    function spies.push()
      moved[#moved + 1] = moved[#moved]
    end
    function spies.pop()
      moved[#moved] = nil
    end
    function spies.translate(x)
      moved[#moved] = moved[#moved] + x
    end
    testing.with(Board, { cellPosition = cellPosition }, function()
      testing.with(graphics, spies, function()
        local sketch = player.game.screen:sketch()
        overlays.flow(sketch.board, sketch.flow)
        overlays.faults(sketch.board, { { x = 1, y = 1 } })
        overlays.area(sketch.board, player.game.screen.selection)
      end)
    end)
    return places
  end
  local plain, shifted = drawn(0), drawn(64)
  assert(plain[1])
  for index, x in ipairs(plain) do
    assert(math.abs(shifted[index] - x - 64) < 1e-6)
  end
end)
