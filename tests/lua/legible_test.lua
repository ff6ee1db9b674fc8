-- mods: hex collapse duel
-- What the board says about itself: tips, portals, roofs and pips, and where the cursor and the banner go.

local Board = require 'board'
local PlayState = require 'playstate'
local contents = require 'view.contents'
local features = require 'engine.features'
local layout = require 'view.layout'
local registry = require 'registry'
local stepPastHoles = require 'screens.play.stepping'
local testing = require 'tools.testing'
local tiles = require 'view.tiles'
local widgets = require 'view.widgets'

local case, equal = testing.case, testing.equal

registry.features:register('dye', { title = 'Dye', help = 'It stains.' })
registry.floors:register('moss', {})

---Moving the red at 3, 2 up matches three.
local function sitDown(slide)
  registry.levels:register('trial', {
    title = 'Trial',
    moves = 9,
    colors = 8,
    slide = slide,
    goals = { { type = 'score', count = 90000 } },
    legend = {
      h = {
        variety = 'crate',
        layers = 3,
        holds = { variety = 'bomb', color = 'red' },
        floor = 'ice',
      },
      k = { color = 'red', floor = 'ice', floorLayers = 2 },
      d = { color = 'white', dye = true, floor = 'moss' },
      w = { color = 'green', walls = 'right' },
      a = { color = 'purple', portal = 'b' },
      b = { color = 'red' },
    },
    layout = { 'bRGBC#', 'GBkYWO', 'YO#OhB', 'dwYCxY', 'POPWBa' },
  })
  local player = testing.player { mode = 'levels', levelName = 'trial', seed = 1 }
  player:wait(3)
  return player, player:play()
end

local function point(player, column, row)
  local x, y = layout.cellCenter(player:play().board, column, row)
  player:frame { x = x - 1, y = y }
  player:frame { x = x, y = y }
end

local function shows(player, words)
  return player:read():find(words, 1, true) ~= nil
end

local function titlesAt(play, x, y)
  local titles = {}
  for index, thing in ipairs(contents.of(play, x, y)) do
    titles[index] = thing.title .. (thing.detail and ': ' .. thing.detail or '')
  end
  return titles
end

local function inTallWindow(work)
  local getSize = window.getSize
  rawset(window, 'getSize', function()
    return 720, 1280
  end)
  work()
  rawset(window, 'getSize', getSize)
end

---What one frame gives to some functions of a module.
local function callsOf(player, module, names)
  local calls, spies = {}, {}
  for _, name in ipairs(names) do
    spies[name] = function(subject)
      calls[#calls + 1] = { name = name, subject = subject }
    end
  end
  testing.with(module, spies, function()
    player:read()
  end)
  return calls
end

case("a cell lists all that it has, a mod's too, and a plain one has nothing", function()
  local _, play = sitDown()
  equal(titlesAt(play, 5, 3), { 'Crate: 3 layers left', 'Ice: 1 layer left' })
  equal(titlesAt(play, 1, 4), { 'Moss', 'Dye' })
  equal({ titlesAt(play, 2, 4), titlesAt(play, 3, 4) }, { { 'Wall' }, { 'Wall' } })
  equal({ titlesAt(play, 6, 5), titlesAt(play, 1, 1) }, { { 'Portal' }, { 'Portal exit' } })
  equal(
    { titlesAt(play, 3, 3), titlesAt(play, 6, 1), titlesAt(play, 2, 2) },
    { { 'Hole' }, {}, {} }
  )
  assert(contents.of(play, 5, 3)[1].help:find('Inside: red bomb. Gems fall past it.', 1, true))
end)

case('a tip comes once the mouse has rested, and goes by itself', function()
  local player = sitDown()
  point(player, 1, 4)
  assert(not shows(player, 'It stains.'))
  player:wait(0.6)
  assert(shows(player, 'It stains.'))
  player:wait(12)
  assert(not shows(player, 'It stains.'))
end)

case('the cursor brings a tip only once the player has moved it', function()
  local player = sitDown()
  assert(not shows(player, 'Portal exit'))
  player:press('right', 'left')
  player:wait(0.6)
  assert(shows(player, 'Portal exit'))
end)

case('there is no tip from the first press of a move until the player points again', function()
  local player, play = sitDown()
  play.board.cells[1][3].floor, play.board.cells[1][3].layers = 'ice', 5
  point(player, 3, 2)
  player:wait(0.6)
  assert(shows(player, '2 layers left'))
  player:clickCell(3, 2)
  for frame = 1, 80 do
    assert(not shows(player, 'crack a layer'))
    if frame == 20 then
      player:clickCell(3, 1)
    end
    player:frame()
  end
  equal(play.movesMade, 1)
end)

case('a tip keeps off the board and on the screen, wide or tall', function()
  local function try()
    local player = sitDown()
    point(player, 5, 3)
    player:wait(0.6)
    assert(shows(player, '3 layers left'))
    local room, board = layout.areas().tip, layout.areas().board
    assert(room.x >= board.x + board.width or room.y + room.height <= board.y)
    assert(room.x + room.width <= graphics.getDimensions())
  end
  try()
  inTallWindow(try)
end)

case('the score moves down for a long tip, and comes back', function()
  local player = sitDown()
  local function topOfScore()
    local top
    local function translate(x, y)
      top = x == layout.wide.right.x and y or top
    end
    testing.with(graphics, { translate = translate }, function()
      player:frame()
    end)
    return top
  end
  local usual = topOfScore()
  point(player, 5, 3)
  player:wait(0.7)
  local foot = require('view.captions').tipFoot
  assert(foot > usual and topOfScore() > foot)
  player:wait(12)
  equal(topOfScore(), usual)
end)

case("a special's tip follows the rules of its mode", function()
  for mode, words in pairs { zen = 'its row', hex = 'both slants', collapse = 'group of five' } do
    local player = testing.player { mode = mode, level = 1, seed = 1 }
    player:play().board:tileAt(4, 4).variety = 'row'
    point(player, 4, 4)
    player:wait(0.6)
    player:sees(words)
  end
end)

case('every cell of every level can be told of and drawn', function()
  for number = 1, 60 do
    local play = PlayState { mode = 'levels', level = number, seed = 1 }
    for y = 1, play.board.rows do
      for x = 1, play.board.columns do
        for _, thing in ipairs(contents.of(play, x, y)) do
          assert(thing.help ~= '', thing.title)
          tiles.drawAt(0, 0, 32, thing.draw)
        end
      end
    end
    graphics.clear(0, 0, 0)
  end
end)

case('where crates hold gems up, the top one has a roof, and its tip says so', function()
  equal(#callsOf(sitDown(), tiles, { 'drawRoof' }), 0)
  local player, play = sitDown(true)
  equal(#callsOf(player, tiles, { 'drawRoof' }), 1)
  assert(contents.of(play, 5, 4)[1].help:find('holds gems up'))
end)

case('pips are drawn after every tile and feature', function()
  local player, dye = sitDown(), registry.features:get('dye')
  function dye.drawOver()
    tiles.drawExit()
  end
  local calls = callsOf(player, tiles, { 'draw', 'drawExit', 'drawPips' })
  dye.drawOver = nil
  equal(
    { calls[#calls - 1].name, calls[#calls] },
    { 'drawExit', { name = 'drawPips', subject = 2 } }
  )
end)

case('both ends of a portal have a letter that no other pair has', function()
  local player, play = sitDown()
  features.set(play.board, 4, 5, 'portal', 27)
  features.set(play.board, 4, 1, 'portalExit', 27)
  local counts = {}
  for line in player:read():gmatch('[^\n]+') do
    counts[line] = (counts[line] or 0) + 1
  end
  equal({ counts.A, counts.A2 }, { 2, 2 })
end)

case('a gem that passes a portal leaves a trail, which carries its letter', function()
  local player = sitDown()
  local most = 0
  player:drag(3, 2, 3, 1)
  for _ = 1, 20 do
    player:frame()
    most = math.max(most, select(2, player:read():gsub('%f[^\n]A%f[\n%z]', '')))
  end
  equal(most, 3)
end)

case('a banner covers no card, however full the columns are', function()
  local function try()
    local player = testing.player { mode = 'duel', seed = 1 }
    player:wait(0.8)
    local calls = callsOf(player, widgets, { 'panel' })
    local banner, area =
      calls[#calls].subject, layout.isTall() and layout.tall.top or layout.wide.left
    -- Duel fills this area, so its heading is at the top, and the first card comes next.
    assert(banner.y >= 0 and banner.y + banner.height <= area.y + 84)
    assert(layout.isTall() or banner.x + banner.width <= layout.wide.right.x)
  end
  try()
  inTallWindow(try)
end)

case('the cursor jumps over holes, and keeps inside the outline', function()
  local player, play = sitDown()
  local function cursor()
    return { play.boardHighlightX + 1, play.boardHighlightY + 1 }
  end
  player:press('right', 'right', 'down', 'down')
  equal(cursor(), { 3, 4 })
  player:press('up', 'up', 'right', 'right', 'right')
  equal(cursor(), { 6, 2 })
  player:frame { key = 'up', holding = 'lshift' }
  equal(cursor(), { 6, 2 })
end)

case('the arrows reach every cell of any board', function()
  math.randomseed(1)
  for _ = 1, 150 do
    local board, open, share = Board(7, 7), {}, math.random()
    for y = 1, 7 do
      for x = 1, 7 do
        board.cells[y][x].hole = math.random() > share ^ 2 or nil
        open[#open + 1] = not board.cells[y][x].hole and { x = x, y = y } or nil
      end
    end
    local reached, isReached = { open[math.random(math.max(1, #open))] }, {}
    for _, from in ipairs(reached) do
      isReached[board.cells[from.y][from.x]] = true
      for _, step in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
        local to = { x = from.x + step[1], y = from.y + step[2] }
        local cell = (board.cells[to.y] or {})[to.x]
        to = not cell and from or cell.hole and stepPastHoles(board, from, unpack(step)) or to
        cell = board.cells[to.y][to.x]
        reached[#reached + 1], isReached[cell] = not isReached[cell] and to or nil, true
      end
    end
    for _, spot in ipairs(open) do
      assert(isReached[board.cells[spot.y][spot.x]])
    end
  end
end)
