-- What the player does while a move is in progress.

local Clearing = require 'engine.clearing'
local events = require 'events'
local layout = require 'view.layout'
local registry = require 'registry'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local refusals = 0
for _, event in ipairs { 'refuse', 'swapBack' } do
  events.on(event, function()
    refusals = refusals + 1
  end)
end

---The reds are on their way out. Moving the blue at 7, 4 left makes a match, whatever they do.
local function inMidMove(mode)
  local player = testing.player { mode = mode or 'zen', seed = 1 }
  local play = player:play()
  play.board = testing.scene { '.......', 'RR.R...', '.......', '...BB.B', 'GG.G...' }
  testing.refill(play.board, 'RGRGRGRG')
  play:swap(play.board.tiles[2][4], play.board.tiles[2][3])
  refusals = 0
  return player, play
end

local function point(player, x, y, mouse)
  local atX, atY = layout.cellCenter(player:play().board, x, y)
  player:frame({ x = atX, y = atY, mouse = mouse }, 0)
end

local function click(player, x, y)
  point(player, x, y, 'press')
  point(player, x, y, 'release')
end

local function drag(player, ...)
  local cells = { ... }
  for index, cell in ipairs(cells) do
    point(player, cell[1], cell[2], index == 1 and 'press' or nil)
  end
  player:frame({ mouse = 'release' }, 0)
end

local function enter(player, x, y, event)
  player:play():moveCursorTo(x - 1, y - 1)
  player:frame(event or { key = 'return' }, 0)
end

local WAYS = {
  ['a drag'] = function(player, x, y, toX)
    drag(player, { x, y }, { toX, y })
  end,
  ['two clicks'] = function(player, x, y, toX)
    click(player, 1, 3)
    click(player, x, y)
    click(player, toX, y)
  end,
  ['Enter twice'] = function(player, x, y, toX)
    enter(player, x, y)
    enter(player, toX, y)
  end,
  ['Shift and an arrow'] = function(player, x, y)
    enter(player, x, y, { key = 'left', holding = 'lshift' })
  end,
}

for name, swap in pairs(WAYS) do
  case(name .. ' in mid-move is made at rest', function()
    local player, play = inMidMove()
    swap(player, 7, 4, 6)
    equal(play.board.tiles[4][7].color, 2)
    player:wait(2)
    equal({ play.movesMade, refusals }, { 2, 0 })
  end)

  case(name .. ' that is not legal then is dropped in silence', function()
    local player, play = inMidMove()
    swap(player, 7, 1, 6)
    player:wait(2)
    equal({ play.movesMade, refusals, play.highlightedTile }, { 1, 0, nil })
  end)
end

case('a move is dropped if another gem has taken either cell, though it would be legal', function()
  for _, x in ipairs { 6, 7 } do
    local player, play = inMidMove()
    drag(player, { 7, 4 }, { 6, 4 })
    local twin = play.board:makeTile(x, 4)
    twin.color, play.board.tiles[4][x] = play.board.tiles[4][x].color, twin
    player:wait(2)
    equal(play.movesMade, 1)
  end
end)

case(
  'a gem that is seen in a cell, and is about to fall out of it, is not the one that lands',
  function()
    local player, play = inMidMove()
    player:frame(nil, 0.1)
    click(player, 1, 1)
    player:wait(2)
    equal({ play.movesMade, play.highlightedTile }, { 1, nil })
  end
)

case('only the last move is queued, and a pause drops it', function()
  local player, play = inMidMove()
  drag(player, { 4, 5 }, { 3, 5 })
  drag(player, { 7, 4 }, { 6, 4 })
  player:wait(2)
  equal({ play.movesMade, play.board:toRows()[5]:sub(1, 2) }, { 2, 'GG' })

  player, play = inMidMove()
  drag(player, { 7, 4 }, { 6, 4 })
  player:press('escape', 'escape')
  player:wait(2)
  equal(play.movesMade, 1)
end)

case('a click in mid-move is a selection at rest', function()
  local player, play = inMidMove()
  click(player, 7, 4)
  player:wait(1)
  equal(play.highlightedTile, play.board.tiles[4][7])
end)

case('a press that is held through the cascade becomes a drag, or the second click', function()
  for _, isDrag in ipairs { true, false } do
    local player, play = inMidMove()
    if not isDrag then
      click(player, 6, 4)
    end
    point(player, 7, 4, 'press')
    player:wait(1)
    equal(play.movesMade, 1)
    point(player, isDrag and 6 or 7, 4, not isDrag and 'release' or nil)
    player:frame { mouse = 'release' }
    player:wait(1)
    equal({ play.movesMade, refusals }, { 2, 0 })
  end
end)

case('taps, paths and slides are queued too', function()
  for gesture, cells in pairs {
    tap = { { 6, 3 } },
    path = { { 5, 3 }, { 6, 3 }, { 6, 4 } },
    slide = { { 5, 3 }, { 7, 3 } },
  } do
    local made = 0
    registry.actions:register('own', {
      gesture = gesture,
      moves = function(board)
        local move = {}
        for index, cell in ipairs(cells) do
          move[index] = board:tileAt(unpack(cell))
        end
        return { move }
      end,
      perform = function()
        made = made + 1
      end,
    })
    registry.modes:register('own', { title = 'Own', actions = { 'own' } })
    local player = testing.player { mode = 'own', seed = 1 }
    local play = player:play()
    play.board = testing.scene { '.......', '.......', '.......', '.......' }
    local clearing = Clearing(play.board)
    clearing:hitAll { play.board.tiles[1][1] }
    play:clear(clearing)
    drag(player, unpack(cells))
    equal(made, 0, gesture)
    player:wait(2)
    equal(made, 1, gesture)
  end
end)

case("a mod's `select` has its say in a queued swap, and in Shift and an arrow", function()
  for _, swap in pairs(WAYS) do
    for _, seconds in ipairs { 0, 1 } do
      local player, play = inMidMove()
      play.select = function() end
      player:wait(seconds)
      swap(player, 7, 4, 6)
      player:wait(2)
      equal(play.movesMade, 1)
    end
  end
end)

case('a queued move is not made once the time is up', function()
  local player = testing.player { mode = 'timed', seed = 1 }
  local play = player:play()
  play.board = testing.scene { '.......', '.......', '.......', '...BB.B' }
  play:swap(play.board.tiles[1][1], play.board.tiles[1][2])
  play.timer = 0
  drag(player, { 7, 4 }, { 6, 4 })
  player:wait(1)
  equal({ play.result, play.score }, { 'lost', 0 })
end)

case('a double click taps once', function()
  registry.actions:register('pop', {
    gesture = 'tap',
    moves = function(board)
      return { { board:tileAt(2, 3) } }
    end,
    perform = function(play, tile)
      local clearing = Clearing(play.board)
      play.movesMade = play.movesMade + 1
      clearing:hitAll { tile }
      if play.seed == 2 then
        clearing:make(tile, 'bomb')
      end
      play:clear(clearing)
    end,
  })
  registry.modes:register('pop', { title = 'Pop', actions = { 'pop' }, matches = false })
  for frames = 1, 5 do
    local player = testing.player { mode = 'pop', seed = frames }
    click(player, 2, 3)
    player:wait(frames / 20)
    click(player, 2, 3)
    player:wait(2)
    equal(player:play().movesMade, 1)
  end
end)

case(
  'a flick that stays in its cell is a whole move, and marks the two cells that it means',
  function()
    local player, play = inMidMove()
    drag(player, { 7, 4.25 }, { 7, 3.6 })
    drag(player, { 7.25, 4 }, { 6.6, 4 })
    equal(player.game.screen:marks(player.game).queued, { { x = 7, y = 4 }, { x = 6, y = 4 } })
    player:wait(2)
    equal(play.movesMade, 2)
  end
)
