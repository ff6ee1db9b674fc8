local Board = require 'board'
local Player = require 'tools.player'
local events = require 'events'
local invariants = require 'tools.invariants'
local layout = require 'view.layout'
local rules = require 'rules'
local settings = require 'saves.settings'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local errors = 0
gSounds.error = {
  play = function()
    errors = errors + 1
  end,
}

---Moving the red at 3, 2 up makes the only match. There is a crate at 4, 4 and a hole at 1, 4.
---@return Player
local function sitDown()
  local player = Player { mode = 'zen', seed = 1 }
  player:play().board = Board.fromRows { 'RRGB', 'GBRY', 'YOPO', '#GBx' }
  errors = 0
  return player
end

case('arrows and WASD move the cursor, which stays on the board', function()
  local player = sitDown()
  local play = player:play()
  player:press('left', 'up', 'right', 's', 'd')
  equal({ play.boardHighlightX, play.boardHighlightY }, { 2, 1 })
  player:press('d', 'd', 'down', 'down', 'down', 'a', 'w')
  equal({ play.boardHighlightX, play.boardHighlightY }, { 2, 2 })
end)

case('WASD goes by the places of the keys, and a shortcut is no step', function()
  local player = sitDown()
  local play = player:play()
  player:frame { key = 'o', place = 's' }
  player:frame { key = 'e', place = 'd' }
  player:frame { key = 'a', place = 'q' }
  equal({ play.boardHighlightX, play.boardHighlightY }, { 1, 1 })
  for _, modifier in ipairs { 'lctrl', 'rctrl', 'lgui', 'lalt' } do
    player:frame { key = 's', holding = modifier }
  end
  equal(play.boardHighlightY, 1)
end)

case('Shift and an arrow swap at once, and the cursor goes with the gem', function()
  local player = sitDown()
  player:press('right', 'right', 'down')
  player:frame { key = 'up', holding = 'rshift' }
  player:finishMove()
  equal({ player:play().movesMade, player:play().boardHighlightY, errors }, { 1, 0, 0 })
  player:frame { key = 'up', holding = 'rshift' }
  equal({ player:play().canInput, errors }, { true, 1 })
end)

case("a mod's `select` still sees a click on a far gem", function()
  local player, seen = sitDown(), nil
  player:clickCell(1, 1)
  player:play().select = function(play)
    seen, play.highlightedTile = { play.highlightedTile.gridX, play.boardHighlightX + 1 }, nil
  end
  player:clickCell(3, 3)
  equal({ seen, player:play().highlightedTile }, { { 1, 3 }, nil })
end)

for _, way in ipairs { 'enterCell', 'clickCell' } do
  local pick = Player[way]

  case(way .. ' swaps neighbours', function()
    local player = sitDown()
    pick(player, 3, 2)
    equal(player:play().highlightedTile, player:play().board.tiles[2][3])
    pick(player, 3, 1)
    player:finishMove()
    equal(player:play().movesMade, 1)
    assert(player:play().score >= 150)
  end)

  case(way .. ' deselects, refuses a fixed tile, and only a click takes a far one', function()
    local player = sitDown()
    pick(player, 1, 1)
    pick(player, 1, 1)
    equal({ player:play().highlightedTile, errors }, { nil, 0 })
    pick(player, 1, 1)
    pick(player, 3, 3)
    local far = way == 'clickCell' and player:play().board.tiles[3][3] or nil
    equal({ player:play().highlightedTile, errors }, { far, far and 0 or 1 })
    pick(player, 4, 4)
    equal({ player:play().highlightedTile, errors }, { nil, far and 1 or 2 })
  end)
end

case('a drag swaps, whatever was selected', function()
  local player = sitDown()
  player:clickCell(2, 2)
  player:drag(3, 2, 3, 1)
  player:finishMove()
  equal({ player:play().movesMade, errors }, { 1, 0 })
end)

case('a drag onto a crate, a hole or the sky does nothing', function()
  local player = sitDown()
  local before = player:play().board:toRows()
  player:drag(4, 3, 4, 4)
  player:drag(1, 3, 1, 4)
  player:drag(1, 1, 0, 1)
  equal({ player:play().board:toRows(), player:play().canInput, errors }, { before, true, 3 })
end)

case('the pointer finds its cell on every size of board, wide and tall', function()
  local getSize = window.getSize
  for _, size in ipairs { { 1280, 720 }, { 500, 900 } } do
    rawset(window, 'getSize', function()
      return size[1], size[2]
    end)
    local player = sitDown()
    for side = 3, 32 do
      for _, rows in ipairs { side, 35 - side } do
        local board, area = Board(side, rows), layout.areas().board
        player:play().board = board
        for _, cell in ipairs { { 1, 1 }, { side, rows }, { 2, rows - 1 } } do
          local tile = board:makeTile(cell[1], cell[2])
          board.tiles[cell[2]][cell[1]] = tile
          local x, y = layout.cellCenter(board, cell[1], cell[2])
          input.simulate { x = x, y = y }
          equal(player.game:tileUnderPointer(), tile)
          assert(layout.isPointerIn(area))
        end
        local x, y = layout.cellCenter(board, side + 1, 1)
        input.simulate { x = x, y = y }
        equal(layout.cellUnderPointer(board), nil)
      end
    end
  end
  rawset(window, 'getSize', getSize)
end)

case('a hint comes on H, or after a wait if hints are on and the window has focus', function()
  local player = sitDown()
  local play, hint, hasFocus = player:play(), player.game.screen.hint, window.hasFocus
  player:wait(2)
  settings.set('hints', false)
  player:frame(nil, rules.hintDelay)
  equal(hint:move(play), nil)
  player:press('h')
  equal(hint:move(play), { play.board.tiles[1][3], play.board.tiles[2][3] })
  player:makeMove()
  equal(hint:move(play), nil)

  settings.set('hints', true)
  rawset(window, 'hasFocus', function()
    return false
  end)
  player:frame(nil, rules.hintDelay)
  equal(hint:move(play), nil)
  rawset(window, 'hasFocus', hasFocus)
  player:frame(nil, rules.hintDelay)
  assert(hint:move(play))
end)

case('pause stops the clock and the input, and a move in progress finishes', function()
  local player = Player { mode = 'timed', seed = 1 }
  local play = player:play()
  player:wait(2)
  play:swap(unpack(play.board:findMoves(1)[1]))
  player:press('escape')
  player:finishMove()
  local timer = play.timer
  player:press('right')
  player:wait(1)
  equal({ play.movesMade, play.timer, play.boardHighlightX }, { 1, timer, 0 })
  player:press('escape')
  player:wait(1)
  assert(play.timer < timer)
end)

case('mashing keys and clicks during every animation leaves the board whole', function()
  local KEYS = { 'up', 'down', 'left', 'right', 'return', 'space', 'h' }
  local rests = 0
  events.on('rest', function(play)
    rests = rests + 1
    equal(invariants.problemWith(play), nil)
  end)
  rules.colors = 4
  local player = Player { mode = 'zen', seed = 2 }
  local play = player:play()
  for frame = 1, 1200 do
    local x, y = layout.cellCenter(play.board, math.effectRandom(3, 6), math.effectRandom(0, 9))
    local choices = {
      { key = KEYS[math.effectRandom(#KEYS)] },
      { x = x, y = y, mouse = 'press' },
      { x = x, y = y, mouse = 'release' },
      { x = x, y = y },
    }
    player:frame(choices[math.effectRandom(#choices)])
    if frame % 97 == 0 then
      player:press('escape', 'escape')
    end
  end
  player:finishMove()
  assert(rests > 30 and play.movesMade > 3, 'the mashing made too few moves to prove anything')
end)
