-- Seeded boards of many sizes, held against a slow and obvious version of each rule. The slow
-- versions work on grids of colour numbers, and share no code with the game.

local Board = require 'board'
local PlayState = require 'playstate'
local dealer = require 'engine.dealer'
local invariants = require 'tools.invariants'
local rules = require 'rules'
local testing = require 'tools.testing'

local case, cells, equal = testing.case, testing.cells, testing.equal

-- stylua: ignore
local SIZES = {
  { 3, 3 }, { 3, 4 }, { 4, 3 }, { 5, 5 }, { 7, 4 }, { 8, 8 }, { 10, 6 }, { 3, 32 }, { 32, 3 },
  { 9, 13 }, { 32, 32 },
}

local function forEachShape(check)
  for _, size in ipairs(SIZES) do
    for colors = 3, 8 do
      check(size[1], size[2], colors, ('%dx%d in %d colours'):format(size[1], size[2], colors))
    end
  end
end

local function randomBoard(columns, rows, colors, shareOfGaps)
  local board = Board(columns, rows, colors)
  for y = 1, rows do
    for x = 1, columns do
      board.tiles[y][x] = math.random() >= shareOfGaps and board:makeTile(x, y) or nil
    end
  end
  return board
end

local function gridOf(board)
  local grid = {}
  for y = 0, board.rows + 1 do
    grid[y] = {}
  end
  for _, tile in ipairs(board:tilesIn()) do
    grid[tile.gridY][tile.gridX] = tile.color
  end
  return grid
end

-- How many cells after x, y have its colour.
local function reach(grid, x, y, stepX, stepY)
  local count = 0
  while grid[y + (count + 1) * stepY][x + (count + 1) * stepX] == grid[y][x] do
    count = count + 1
  end
  return count
end

local STEPS = { { 1, 0 }, { 0, 1 } }

local function slowMatches(board)
  local grid, groups = gridOf(board), {}
  for _, tile in ipairs(board:tilesIn()) do
    for _, step in ipairs(STEPS) do
      local x, y, stepX, stepY = tile.gridX, tile.gridY, step[1], step[2]
      local after = reach(grid, x, y, stepX, stepY)
      if after >= 2 and reach(grid, x, y, -stepX, -stepY) == 0 then
        table.insert(groups, board:tilesIn(x, y, x + after * stepX, y + after * stepY))
      end
    end
  end
  return cells(groups)
end

local function isInRun(grid, x, y)
  return reach(grid, x, y, 1, 0) + reach(grid, x, y, -1, 0) >= 2
    or reach(grid, x, y, 0, 1) + reach(grid, x, y, 0, -1) >= 2
end

-- For a board on which no match stands.
local function slowMoves(board)
  local grid, moves = gridOf(board), {}
  for _, tile in ipairs(board:tilesIn()) do
    for _, step in ipairs(STEPS) do
      local x, y, toX, toY = tile.gridX, tile.gridY, tile.gridX + step[1], tile.gridY + step[2]
      if grid[toY][toX] then
        grid[y][x], grid[toY][toX] = grid[toY][toX], grid[y][x]
        if isInRun(grid, x, y) or isInRun(grid, toX, toY) then
          table.insert(moves, { tile, board.tiles[toY][toX] })
        end
        grid[y][x], grid[toY][toX] = grid[toY][toX], grid[y][x]
      end
    end
  end
  return cells(moves)
end

local function assertPlayable(board, what)
  equal(slowMatches(board), {}, what)
  assert(#slowMoves(board) > 0, what .. ': there is no move')
end

case('calculateMatches finds every run, and nothing else', function()
  forEachShape(function(columns, rows, colors, what)
    for _, shareOfGaps in ipairs { 0, 0.2 } do
      local board = randomBoard(columns, rows, colors, shareOfGaps)
      equal(cells(board:calculateMatches()), slowMatches(board), what)
    end
  end)
end)

case('a deal is full, in its colours, with no match and a move, which findMoves finds', function()
  forEachShape(function(columns, rows, colors, what)
    local board = dealer.fill(Board(columns, rows, colors))
    equal(invariants.damage(board), nil, what)
    for _, tile in ipairs(board:tilesIn()) do
      assert(tile.color >= 1 and tile.color <= colors, what)
    end
    assertPlayable(board, what)
    -- Trying every swap of the biggest board is slow, so it is done once.
    if columns * rows < 32 * 32 or colors == 6 then
      equal(cells(board:findMoves()), slowMoves(board), what)
    end
  end)
end)

case('a search that looks only near each swap finds what a scan of the whole board does', function()
  local calculateMatches = Board.calculateMatches
  local function scanAll(board)
    return calculateMatches(board)
  end
  forEachShape(function(columns, rows, colors, what)
    columns, rows = math.min(columns, 12), math.min(rows, 12)
    local dealt = dealer.fill(Board(columns, rows, colors))
    -- A random board has matches standing, far from most swaps.
    for _, board in ipairs { dealt, randomBoard(columns, rows, colors, 0.2) } do
      board:tilesIn()[1].variety = 'prism'
      local near = cells(board:findMoves())
      testing.with(Board, { calculateMatches = scanAll }, function()
        equal(near, cells(board:findMoves()), what)
      end)
    end
  end)
end)

case('a shuffle keeps the gems, and leaves no match and a move', function()
  forEachShape(function(columns, rows, colors, what)
    local board = dealer.fill(Board(columns, rows, colors))
    local function colorsByTile()
      local found = {}
      for _, tile in ipairs(board:tilesIn()) do
        found[tile] = tile.color
        equal(board.tiles[tile.gridY][tile.gridX], tile, what)
      end
      return found
    end
    local before = colorsByTile()
    equal(dealer.shuffle(board), true, what)
    equal(colorsByTile(), before, what)
    assertPlayable(board, what)
  end)
end)

case('tiles fall within their column and in order, under a stack of new ones', function()
  forEachShape(function(columns, rows, colors, what)
    local board, before = randomBoard(columns, rows, colors, math.random()), {}
    for x = 1, columns do
      before[x] = board:tilesIn(x, 1, x, rows)
    end
    local tweens = board:getFallingTiles()
    for x = 1, columns do
      local added = rows - #before[x]
      equal(board:tilesIn(x, added + 1, x, rows), before[x], what)
      for y = 1, added do
        equal(board.tiles[y][x].y, (y - added - 1) * 32, what)
      end
    end
    Timer.tween(0, tweens)
    Timer.update(0)
    equal(invariants.damage(board), nil, what)
  end)
end)

case('a move ends on a whole board with no match and a move', function()
  forEachShape(function(columns, rows, colors, what)
    -- With few colours, a big board cascades up to the wave cap.
    local shape = { columns = columns, rows = rows, colors = colors, maxWaves = 4 }
    testing.with(rules, shape, function()
      local play = PlayState()
      play:swap(unpack(play.board:findMoves(1)[1]))
      while not play.canInput do
        Timer.update(1)
      end
      equal({ invariants.problemWith(play), slowMatches(play.board) }, { nil, {} }, what)
      assert(play.score >= 150, what)
    end)
  end)
end)
