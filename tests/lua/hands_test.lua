-- A gesture of a mod's own, and what all gestures owe to `select` and `areNeighbours`.

local Board = require 'board'
local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local layout = require 'view.layout'
local modes = require 'engine.checks.modes'
local registry = require 'registry'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local log

local function noting(kind)
  return function(_, cell)
    local words = ('%s %d,%d'):format(kind, cell.x, cell.y)
    log[#log + 1] = log[#log] ~= words and words or nil
  end
end

registry.gestures:register('throw', {
  press = function(hand, cell)
    noting('press')(hand, cell)
    hand.seconds = 0
  end,
  drag = function(hand, cell)
    return hand.isDrag and noting('drag')(hand, cell)
  end,
  update = function(hand, dt)
    hand.seconds = hand.seconds + dt
  end,
  release = function(hand, cell)
    noting('release')(hand, cell)
    hand:submit(hand:tileAt(hand.from), hand:tileAt(cell), hand.seconds)
  end,
  preview = function(hand)
    return { places = { [hand:tileAt(hand.from)] = { x = hand.x, y = hand.y } } }
  end,
})

local thrown

local function sitDown(gesture, moves)
  log, thrown = {}, nil
  registry.actions:register('own', {
    gesture = gesture,
    moves = moves or function(board)
      return { { board.tiles[2][2], gesture ~= 'tap' and board.tiles[2][3] or nil } }
    end,
    allows = not moves and function(_, _, from, to)
      return from ~= to
    end or nil,
    perform = function(_, ...)
      thrown = { ... }
    end,
  })
  registry.modes:register('own', { title = 'Own', actions = { 'own' }, matches = false })
  local player = testing.player { mode = 'own', seed = 1 }
  return player, player:play()
end

local THROW = { 'press 1,2', 'drag 2,2', 'drag 3,2', 'release 3,2' }

case('the mouse and the keys give a gesture the same cells, with none skipped', function()
  local player, play = sitDown('throw')
  player:drag(1, 2, 3, 2)
  equal({ log, thrown[1], thrown[2] }, { THROW, play.board.tiles[2][1], play.board.tiles[2][3] })
  player = sitDown('throw')
  player:enterCell(1, 2)
  player:wait(1)
  player:press('right', 'right', 'return')
  equal({ log, math.floor(thrown[3]) }, { THROW, 1 })
end)

case('a preview moves no tile, and Escape or a refusal ends it', function()
  local player, play = sitDown('throw')
  local tile = play.board.tiles[2][1]
  local function shown()
    return (player.game.screen:marks(player.game).places or {})[tile]
  end
  player:enterCell(1, 2)
  player:press('right')
  equal({ shown(), tile.gridX, tile.x }, { { x = 2, y = 2 }, 1, 0 })
  player:press('escape')
  equal({ shown(), player.game:topDialog() }, {})
  player:enterCell(1, 2)
  player:press('return')
  equal({ shown(), thrown }, {})
end)

case('one that is made during a move is made at rest, unless its gems have gone', function()
  for column, isMade in pairs { [1] = false, [8] = true } do
    local player, play = sitDown('throw')
    local clearing = Clearing(play.board)
    clearing:hitAll { play.board.tiles[8][column] }
    play:clear(clearing)
    player:drag(1, 2, 3, 2)
    equal(log, {})
    player:wait(2)
    equal({ thrown ~= nil, log }, { isMade, isMade and THROW or {} })
  end
end)

case('each click and each Enter calls `select` once, which may turn it down', function()
  for _, gesture in ipairs { 'swap', 'slide', 'tap', 'path', 'throw' } do
    for _, way in ipairs { 'clickCell', 'enterCell' } do
      for _, isAllowed in ipairs { true, false } do
        local player, play = sitDown(gesture)
        local calls, cells = {}, { { 2, 2 }, { 3, 2 }, gesture == 'path' and { 3, 2 } or nil }
        function play.select()
          calls[#calls + 1] = { play.boardHighlightX + 1, play.boardHighlightY + 1 }
          return isAllowed and PlayState.select(play)
        end
        for _, cell in ipairs(cells) do
          player[way](player, unpack(cell))
        end
        local isMove = isAllowed and (gesture ~= 'throw' or way == 'enterCell')
        equal({ calls, thrown ~= nil }, { cells, isMove }, gesture .. ' by ' .. way)
      end
    end
  end
end)

case(
  "a mod's own call of `select` does what Enter does, and so swaps nothing in a mode of taps",
  function()
    local player, play = sitDown('tap')
    player:press('right')
    play:select()
    equal({ thrown, play.highlightedTile }, { { play.board.tiles[1][2] } })
  end
)

case('a line that has no legal slide is not previewed', function()
  local player = sitDown('slide', function(board)
    return { { board.tiles[2][1], board.tiles[2][3] } }
  end)
  for key, isShown in pairs { right = true, down = false } do
    player:enterCell(4, 2)
    player:press(key)
    equal(player.game.screen:marks(player.game).places ~= nil, isShown, key)
    player:enterCell(4, 2)
  end
end)

local function swapsMadeBy(areNeighbours, use)
  local made
  testing.with(Board, { areNeighbours = areNeighbours }, function()
    local player = testing.player { mode = 'zen', seed = 1 }
    player:play().swap = function(_, a, b)
      made = { a.gridX, a.gridY, b.gridX, b.gridY }
    end
    use(player)
  end)
  return made
end

case('drags and keys reach neighbours that are far off, or round the edge', function()
  local function isNear(_, a, b)
    local across, down = math.abs(a.gridX - b.gridX), math.abs(a.gridY - b.gridY)
    return across + down == 1 or across * down == 2 or across + down == 2 and across * down == 0
  end
  for _, to in ipairs { { 5, 4 }, { 6, 4 }, { 6, 5 }, { 3, 2 } } do
    local expected = { 4, 4, unpack(to) }
    equal(
      swapsMadeBy(isNear, function(player)
        player:drag(4, 4, unpack(to))
      end),
      expected
    )
    equal(
      swapsMadeBy(isNear, function(player)
        player:enterCell(4, 4)
        player:enterCell(unpack(to))
      end),
      expected
    )
  end

  local function wraps(_, a, b)
    return math.abs(a.gridX - b.gridX) % 6 + math.abs(a.gridY - b.gridY) == 1
  end
  equal(
    swapsMadeBy(wraps, function(player)
      player:frame { key = 'left', holding = 'lshift' }
    end),
    { 1, 1, 8, 1 }
  )
  equal(
    swapsMadeBy(wraps, function(player)
      player:drag(8, 3, 9, 3)
    end),
    { 8, 3, 1, 3 }
  )
end)

case('where any two may swap, a short drag still means the next cell, and no edge wraps', function()
  testing.with(Board, { canSwap = rawequal }, function()
    function Board.canSwap(_, a, b)
      return a ~= b
    end
    for _, drag in ipairs { { 2, 2, 2.46, 2.1, { 2, 2, 3, 2 } }, { 1, 4, 0.3, 4 } } do
      local made = swapsMadeBy(Board.areNeighbours, function(player)
        player:drag(unpack(drag, 1, 4))
      end)
      equal(made, drag[5])
    end
  end)
end)

case('a mode may list an action that has no gesture, with moves or without', function()
  local player, play = sitDown(false)
  registry.actions:register('script', { gesture = false, perform = function() end })
  table.insert(play.mode.actions, 'script')
  player:clickCell(1, 1)
  equal({ modes.problem(), #play:findMoves(), play.highlightedTile }, { nil, 1 })
end)

case('a gesture gets no other hook before its press, whatever the player does', function()
  registry.actions:register('poke', {
    gesture = 'tap',
    moves = function(board)
      return { { board.tiles[1][1] } }
    end,
    perform = function()
      log.pokes = (log.pokes or 0) + 1
    end,
  })
  local player, play = sitDown('throw')
  table.insert(play.mode.actions, 'poke')
  play.board.tiles[1][1].cover = 'chain'
  player:clickCell(1, 1)
  equal(log, { pokes = 1 })
  local keys = { 'return', 'left', 'right', 'up', 'down', '1' }
  for _ = 1, 600 do
    local x, y = layout.cellCenter(play.board, math.random(3), math.random(3))
    player:frame(({
      { key = keys[math.random(#keys)], holding = math.random(4) == 1 and 'lshift' or nil },
      { x = x, y = y },
      { x = x, y = y, mouse = input.isMouseDown() and 'release' or 'press' },
    })[math.random(3)])
  end
  assert(thrown and log.pokes > 1)
  player:frame { mouse = 'release' }
end)

case('a tile that a wave takes is out of the hand, and is no longer selected', function()
  for _, gesture in ipairs { 'throw', 'swap' } do
    local player, play = sitDown(gesture)
    local tile, clearing = play.board.tiles[2][2], Clearing(play.board)
    registry.gestures:get('throw').preview = function()
      return { lifted = tile }
    end
    player:enterCell(2, 2)
    clearing:hitAll { tile }
    play:applyWave(clearing)
    play.board:getFallingTiles()
    player:frame()
    player:enterCell(3, 2)
    equal(thrown, nil, gesture)
  end
end)

case('a wrong gesture is refused with its cause', function()
  testing.fails("gesture 'empty': it needs a `press`", function()
    registry.gestures:register('empty', {})
  end)
  testing.fails('`drag` must be a function', function()
    registry.gestures:register('wrong', { press = print, drag = true })
  end)
  registry.gestures:register('blind', {
    press = function() end,
    preview = function(hand)
      return { places = { [hand:tileAt(hand.from)] = { 1, 2 } } }
    end,
  })
  testing.fails('must give each of its `places` an x and a y', function()
    sitDown('blind'):press('return')
  end)
end)
