-- Boards whose cells are not on the square grid, or do not stay there.

local Board = require 'board'
local PlayState = require 'playstate'
local Tile = require 'tile'
local layout = require 'view.layout'
local motion = require 'engine.motion'
local places = require 'engine.places'
local registry = require 'registry'
local testing = require 'tools.testing'
local tiles = require 'view.tiles'

local case, equal = testing.case, testing.equal

local SHAPES = {
  bricks = function(_, x, y)
    return (x - 1) * 36 + y % 2 * 18 + 5, (y - 1) * 34 - 70
  end,
  diamond = function(_, x, y)
    return (x - y) * 25.5, (x + y) * 25.5
  end,
  fan = function(_, x, y)
    return math.sin(x * 0.17 - 0.8) * (200 + 36 * y), math.cos(x * 0.17 - 0.8) * (200 + 36 * y)
  end,
}

local function courseOf(level)
  Timer.clear()
  local play, course = PlayState { mode = 'levels', level = level, seed = level }, {}
  while not play.result and #course < 4 do
    local move = play:hint()
    testing.perform(play, move.action, unpack(move))
    course[#course + 1] = { play.score, play.board:toRows() }
  end
  return course
end

for name, cellPosition in pairs(SHAPES) do
  case(name .. ': slides, portals, belts and moonstones play as on squares', function()
    for _, level in ipairs { 1, 18, 32, 41, 45, 49 } do
      local onSquares = courseOf(level)
      testing.with(Board, { cellPosition = cellPosition }, function()
        equal(courseOf(level), onSquares, 'level ' .. level)
      end)
    end
  end)

  case(name .. ': each cell is on the screen, and is picked where it is drawn', function()
    testing.with(Board, { cellPosition = cellPosition }, function()
      local player = testing.player { mode = 'zen', seed = 1 }
      local play, area = player:play(), layout.areas().board
      for _, tile in ipairs(play.board:tilesIn()) do
        equal({ tile.x, tile.y }, { cellPosition(nil, tile.gridX, tile.gridY) })
        local x, y = layout.cellCenter(play.board, tile.gridX, tile.gridY)
        assert(x > area.x and x < area.x + area.width and y > area.y and y < area.y + area.height)
        play.highlightedTile = nil
        player:click(x + 4, y - 4)
        equal(play.highlightedTile, tile)
      end
      play.highlightedTile = nil
      local a, b = unpack(play:findMoves()[1])
      player:drag(a.gridX, a.gridY, b.gridX, b.gridY)
      player:finishMove()
      equal(play.movesMade, 1)
    end)
  end)

  case(name .. ': a place between cells or off the board leads back to itself', function()
    local board = Board(8, 8)
    board.cellPosition = cellPosition
    for _, spot in ipairs { { 3, 4 }, { 3, 4.25 }, { 5.5, 2 }, { 8, -2 }, { 1, 8.5 } } do
      local x, y = places.at(board, unpack(spot))
      local column, row = places.spotAt(board, x, y, math.floor(spot[1]), 5)
      assert(math.abs(column - spot[1]) + math.abs(row - spot[2]) < 0.01, column .. ' ' .. row)
    end
  end)
end

---Where, in board units, each call of some functions of `view.tiles` draws in one frame.
local function placesOf(player, names)
  local found, spies, stack, x, y = {}, {}, {}, 0, 0
  for _, name in ipairs(names) do
    found[name] = {}
    spies[name] = function()
      table.insert(found[name], ('%.0f %.0f'):format(x, y))
    end
  end
  local left, top = layout.placeBoard(player:play().board)
  local moving = {
    push = function()
      table.insert(stack, { x, y })
    end,
    pop = function()
      x, y = unpack(table.remove(stack))
    end,
    translate = function(byX, byY)
      if byX ~= left or byY ~= top then
        x, y = x + byX, y + byY
      end
    end,
    scale = function() end,
    rotate = function() end,
  }
  testing.with(tiles, spies, function()
    testing.with(graphics, moving, function()
      player.game.screen:draw(player.game)
    end)
  end)
  return found
end

case('the cursor, the selection, hints and floors are drawn on their cells', function()
  testing.with(Board, { cellPosition = SHAPES.bricks }, function()
    local player = testing.player { mode = 'zen', seed = 1 }
    local play = player:play()
    local function at(x, y)
      return ('%.0f %.0f'):format(SHAPES.bricks(nil, x, y))
    end
    play.board.cells[2][3].floor, play.board.cells[2][3].layers = 'ice', 1
    player:enterCell(5, 6)
    player:press('right', 'h')
    local hint = play:hint()
    equal(placesOf(player, { 'drawCursor', 'drawSelection', 'drawHint', 'drawFloor' }), {
      drawCursor = { at(6, 6) },
      drawSelection = { at(5, 6) },
      drawHint = { at(hint[1].gridX, hint[1].gridY), at(hint[2].gridX, hint[2].gridY) },
      drawFloor = { at(3, 2) },
    })
  end)
end)

local Swaying = Class { __includes = Board, time = 0 }

function Swaying:cellPosition(x, y)
  return (x - 1) * 32 + 6 * math.sin(self.time * 3 + y), (y - 1) * 32 + 4 * math.cos(self.time + x)
end

registry.modes:register('sway', {
  title = 'Sway',
  boardClass = Swaying,
  update = function(play, dt)
    play.board.time = play.board.time + dt
  end,
})

case(
  'tiles follow cells that move, at rest and through a cascade, and the board stays put',
  function()
    local player = testing.player { mode = 'sway', seed = 1 }
    local play = player:play()
    local place, tile = { layout.placeBoard(play.board) }, play.board.tiles[1][1]
    local x = tile.x
    player:wait(2)
    assert(tile.x ~= x)
    equal({ tile.x, tile.y }, { play.board:cellPosition(1, 1) })
    for _ = 1, 10 do
      player:makeMove()
    end
    equal({ play.movesMade, { layout.placeBoard(play.board) } }, { 10, place })
  end
)

case("a mode's class of board is dealt for levels, and copied", function()
  registry.modes:register(
    'swaying levels',
    { title = 'S', basedOn = 'levels', boardClass = Swaying }
  )
  equal(getmetatable(PlayState({ mode = 'swaying levels', level = 9 }).board), Swaying)
  local player = testing.player { mode = 'sway', seed = 1 }
  player:makeMove()
  local play = player:play()
  local trial, move = play:copy(1), play:hint()
  trial:perform(move.action, unpack(move))
  equal({ trial.movesMade, motion.strays(trial.board) }, { 2, {} })
end)

case('a tile that was moved in the data alone is still found out', function()
  local play = PlayState { mode = 'sway', seed = 1 }
  play.board:swap(play.board.tiles[1][1], play.board.tiles[1][2], true)
  testing.wait(play, 0.5)
  equal(#motion.strays(play.board), 2)
end)

case('a new tile takes its place, and a glide moves the data at once', function()
  local play = PlayState { mode = 'sway', seed = 1 }
  local board = play.board
  board.tiles[2][2] = Tile(2, 2, 8)
  board:swap(board.tiles[4][4], board.tiles[4][5], true)
  motion.glide { board.tiles[4][4], board.tiles[4][5] }
  equal(motion.strays(board), {})
end)

case('a wrong position, shape or viewport is refused by name', function()
  local board = Board(8, 8)
  function board.cellPosition(_, x)
    return x * 32
  end
  testing.fails('must return two numbers, x and y, but gave 32 and nil for column 1', function()
    layout.placeBoard(board)
  end)
  function board.cellPosition(_, x, y)
    return x, y
  end
  testing.fails('on top of each other', function()
    layout.placeBoard(board)
  end)
  for field, value in pairs { cellShape = { 1, 2, 3 }, viewport = { 0, 0, 96, 96 } } do
    board = Board(3, 3)
    board[field] = value
    testing.fails(("a board's `%s` must"):format(field), function()
      layout.placeBoard(board)
    end)
  end
end)
