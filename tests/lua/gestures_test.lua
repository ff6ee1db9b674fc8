-- Each gesture, by the mouse alone and by the keyboard alone.

local Board = require 'board'
local Player = require 'tools.player'
local layout = require 'view.layout'
local registry = require 'registry'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

---The moves so far, as text.
local made

---An action that only notes its moves. These are written with '1,2' for a tile.
local function register(name, gesture, moves)
  local function tileOr(board, word)
    local x, y = word:match('(%d),(%d)')
    return x and board:tileAt(tonumber(x), tonumber(y)) or word
  end
  return registry.actions:register(name, {
    gesture = gesture,
    moves = function(board, play)
      local list = {}
      for index, words in ipairs(type(moves) == 'function' and moves(play) or moves) do
        list[index] = {}
        for word in words:gmatch('%S+') do
          table.insert(list[index], tileOr(board, word))
        end
      end
      return list
    end,
    perform = function(_, ...)
      local words = { name }
      for _, value in ipairs { ... } do
        table.insert(words, value.gridX and value.gridX .. ',' .. value.gridY or value)
      end
      table.insert(made, table.concat(words, ' '))
    end,
  })
end

register('tap', 'tap', { '2,2' })
register('poke', 'tap', { '2,2' })
register('trade', 'swap', { '1,1 2,1' })
register('link', 'path', { '1,1 2,1 2,2' })
register('zigzag', 'path', { '1,1 2,2 3,1' })
register('shift', 'slide', { '1,2 3,2', '4,1 4,2' })
register('cast', 'button', { 'heal', 'zap 3,3', 'zap 4,4' })
register('spent', 'button', {})
register('perk', 'choice', function()
  return made[1] and {} or { 'speed', 'luck' }
end)

local function sitDown(...)
  made = {}
  registry.modes:register('own', {
    title = 'Own',
    actions = { ... },
    deal = function()
      return Board.fromRows { 'RRGB', 'GBRY', 'YOGO', 'GGBP' }
    end,
  })
  return Player { mode = 'own', seed = 1 }
end

---Drags through cells, each given as `{ x, y }`.
local function dragThrough(player, ...)
  for index, cell in ipairs { ... } do
    local x, y = layout.cellCenter(player:play().board, unpack(cell))
    player:frame { x = x, y = y, mouse = index == 1 and 'press' or nil }
  end
  player:frame { mouse = 'release' }
end

local WAYS = {
  { name = 'the mouse', pick = Player.clickCell, choose = Player.clickOn },
  { name = 'the keyboard', pick = Player.enterCell },
}

for _, way in ipairs(WAYS) do
  local pick = way.pick

  local function pressButton(player, label, digit)
    if way.choose then
      player:clickOn(label)
    else
      player:press(digit)
    end
  end

  case(way.name .. ' taps, but only where that is a move', function()
    local player = sitDown('tap')
    pick(player, 1, 1)
    pick(player, 2, 2)
    equal(made, { 'tap 2,2' })
  end)

  case(way.name .. " makes a mod's swap, either way round", function()
    local player = sitDown('trade')
    for _, cell in ipairs { { 1, 1 }, { 1, 2 }, { 2, 1 }, { 1, 1 } } do
      pick(player, unpack(cell))
    end
    equal(made, { 'trade 1,1 2,1' })
  end)

  case(way.name .. ' slides a line by any of its tiles', function()
    local player = sitDown('shift')
    for _, cell in ipairs { { 1, 2 }, { 2, 2 }, { 2, 2 }, { 4, 2 }, { 4, 4 }, { 4, 1 } } do
      pick(player, unpack(cell))
    end
    equal(made, { 'shift 1,2 3,2', 'shift 4,1 4,2' })
  end)

  case(way.name .. ' presses buttons, and picks a target', function()
    local player = sitDown('swap', 'cast', 'spent')
    pressButton(player, 'Spent', '3')
    pressButton(player, 'Heal', '1')
    pressButton(player, 'Zap', '2')
    player:sees('Now use it on the board')
    pick(player, 1, 1)
    pick(player, 4, 4)
    equal(made, { 'cast heal', 'cast zap 4,4' })
    pick(player, 3, 3)
    equal(player:play().highlightedTile, player:play().board.tiles[3][3], 'the swap is back')
  end)

  case(way.name .. ' puts a button back by pressing it again', function()
    local player = sitDown('tap', 'cast')
    pressButton(player, 'Zap', '2')
    pressButton(player, 'Zap', '2')
    pick(player, 3, 3)
    equal(made, {})
  end)

  case(way.name .. ' uses a second tap through its button, for one move', function()
    local player = sitDown('tap', 'poke')
    pressButton(player, 'Poke', '1')
    pick(player, 2, 2)
    pick(player, 2, 2)
    equal(made, { 'poke 2,2', 'tap 2,2' })
  end)
end

case('a drag swaps and slides', function()
  sitDown('trade'):drag(2, 1, 1, 1)
  equal(made, { 'trade 1,1 2,1' })
  local player = sitDown('shift')
  player:drag(1, 3, 3, 3)
  player:drag(4, 2, 2, 2)
  equal(made, { 'shift 1,2 3,2' })
end)

case('a slide passes over holes', function()
  local player = sitDown('shift')
  local board = player:play().board
  -- Three tiles are left in the row, so one place on is two places back.
  board.tiles[2][2], board.cells[2][2].hole = nil, true
  player:drag(3, 2, 4, 2)
  player:drag(4, 2, 1, 2)
  equal(made, { 'shift 1,2 3,2', 'shift 1,2 3,2' })
end)

case('a path is dragged, either way round, and a step back takes a tile off', function()
  local player = sitDown('link')
  dragThrough(player, { 1, 1 }, { 2, 1 })
  dragThrough(player, { 1, 1 }, { 2, 1 }, { 2, 2 }, { 2, 1 })
  equal(made, {})
  dragThrough(player, { 2, 2 }, { 2, 1 }, { 1, 1 })
  equal(made, { 'link 1,1 2,1 2,2' })
end)

case('a diagonal path is dragged, clicked, or walked with the keys', function()
  local player = sitDown('zigzag')
  dragThrough(player, { 1, 1 }, { 2, 2 }, { 3, 1 })
  for _, cell in ipairs { { 1, 1 }, { 2, 2 }, { 3, 1 }, { 3, 1 } } do
    player:clickCell(unpack(cell))
  end
  player:enterCell(1, 1)
  player:press('down', 'right', 'right', 'up', 'return')
  equal(made, { 'zigzag 1,1 2,2 3,1', 'zigzag 1,1 2,2 3,1', 'zigzag 1,1 2,2 3,1' })
end)

case("in a game, how to play has its mode's guide, and no swaps if it has none", function()
  local player = sitDown('tap')
  player:play().mode.guide = { { title = 'Wishes', help = 'Make three.' } }
  player:press('escape')
  player:clickOn('How to play')
  player:sees('Make three.')
  player:press('right')
  player:sees('Special gems')
  player:press('right')
  player:sees('On the board')
end)

case('Escape drops a path or a button before it pauses', function()
  local player = sitDown('link', 'cast')
  player:press('return', 'right', 'escape', 'down', 'return', '2', 'escape')
  player:enterCell(3, 3)
  equal({ made, player.game:topDialog() }, { {}, nil })
end)

case('Tab reaches the buttons', function()
  sitDown('swap', 'spent', 'cast'):press('tab', 'tab', 'return')
  equal(made, { 'cast heal' })
end)

case('with a swap and a tap, a click or Enter twice taps, and a drag swaps', function()
  local player = sitDown('trade', 'tap')
  player:clickCell(2, 2)
  player:drag(1, 1, 2, 1)
  player:enterCell(2, 2)
  player:press('return')
  equal(made, { 'tap 2,2', 'trade 1,1 2,1', 'tap 2,2' })
end)

case('a choice is made from cards, and Escape does not skip it', function()
  local player = sitDown('swap', 'perk')
  player:wait(0.5)
  player:clickOn('Luck')
  equal({ made, player.game:topDialog() }, { { 'perk luck' }, nil })

  player = sitDown('swap', 'perk')
  player:wait(0.5)
  player:press('escape')
  player:sees('Resume')
  player:press('escape')
  player:wait(0.5)
  player:press('right', 'return')
  equal(made, { 'perk luck' })
end)

case('a key that was meant for the board chooses no card', function()
  sitDown('swap', 'perk'):press('return', 'return', 'return')
  equal(made, {})
end)

case('the hint shows a move of the mode', function()
  local player = sitDown('link')
  player:press('h')
  player:wait(0.2)
  equal(player:focus().hint:advice(player:play()), player:play():findMoves()[1])
end)
