local Board = require 'board'
local PlayState = require 'playstate'
local dealer = require 'engine.dealer'
local rules = require 'rules'
local search = require 'engine.search'
local testing = require 'tools.testing'

local case, cells, equal = testing.case, testing.cells, testing.equal

local function matchesOn(rows)
  return cells(Board.fromRows(rows):calculateMatches())
end

-- Boards and tiles

case('the default board is 8x8 in six colours, at 50 points a tile', function()
  equal({ rules.columns, rules.rows, rules.colors, rules.pointsPerTile }, { 8, 8, 6, 50 })
  local board, seen = PlayState().board, {}
  for _, tile in ipairs(board:tilesIn()) do
    seen[tile.color] = true
  end
  equal({ board.columns, board.rows, #board:tilesIn() }, { 8, 8, 64 })
  equal(seen, { true, true, true, true, true, true })
end)

case('fromRows takes a board as given, and toRows gives it back', function()
  local rows = { 'RRRB', 'GBRY', 'Y.OP' }
  local board = Board.fromRows(rows)
  equal({ board.columns, board.rows, board:toRows() }, { 4, 3, rows })
  equal(board.tiles[3][2], nil)
end)

case('R B G Y O P are colours 1 to 6', function()
  for x, tile in ipairs(Board.fromRows({ 'RBGYOP' }).tiles[1]) do
    equal(tile.color, x)
  end
end)

case('a tile knows its cell, and is drawn 32 units to a cell', function()
  local tile = Board.fromRows({ 'RRGB', 'GBRY', 'Y.OP' }).tiles[2][4]
  equal({ tile.gridX, tile.gridY, tile.x, tile.y, tile.variety }, { 4, 2, 96, 32, 'plain' })
end)

case('wrong rows are an error that says where', function()
  testing.fails("row 2, 'RG', has 2 cells, but row 1 has 3", function()
    Board.fromRows { 'RGB', 'RG' }
  end)
  testing.fails("unknown character '?' in row 1, column 2", function()
    Board.fromRows { 'R?B' }
  end)
  testing.fails('must be a list of rows', function()
    Board.fromRows('RGB')
  end)
end)

-- Matching

case("three at a row's start", function()
  equal(matchesOn { 'RRRGBYOP' }, { '1,1 2,1 3,1' })
end)

case("three at a row's end", function()
  equal(matchesOn { 'GBYOPRRR' }, { '6,1 7,1 8,1' })
end)

case("three at a column's start and at its end", function()
  equal(matchesOn { 'RG', 'RB', 'RY', 'GY', 'BY' }, { '1,1 1,2 1,3', '2,3 2,4 2,5' })
end)

case('a full row of eight is one group', function()
  equal(matchesOn { 'RRRRRRRR' }, { '1,1 2,1 3,1 4,1 5,1 6,1 7,1 8,1' })
end)

case('two runs split by one tile are two groups', function()
  equal(matchesOn { 'RRRGRRR' }, { '1,1 2,1 3,1', '5,1 6,1 7,1' })
end)

case('two runs that touch are two groups', function()
  equal(matchesOn { 'RRRGGG' }, { '1,1 2,1 3,1', '4,1 5,1 6,1' })
end)

case('a cross is two groups, the row first', function()
  local matches = Board.fromRows({ 'GRB', 'RRR', 'YRO' }):calculateMatches()
  equal(#matches, 2)
  equal({ cells { matches[1] }, cells { matches[2] } }, { { '1,2 2,2 3,2' }, { '2,1 2,2 2,3' } })
end)

case('a diagonal, a square and a pair are no match', function()
  equal(Board.fromRows({ 'RGB', 'YRO', 'PGR' }):calculateMatches(), false)
  equal(Board.fromRows({ 'RRG', 'RRB', 'YOO' }):calculateMatches(), false)
end)

case('a run goes neither round an edge nor over a gap, and gaps are no run', function()
  equal(matchesOn { 'GBRR', 'RYOP' }, {})
  equal(matchesOn { 'RR.R', '....' }, {})
end)

case('variety is ignored', function()
  equal(cells(testing.board({ 'RRR -.*' }):calculateMatches()), { '1,1 2,1 3,1' })
end)

case('rules.matchLength sets the shortest run', function()
  testing.with(rules, { matchLength = 4 }, function()
    equal(matchesOn { 'RRRGGGG' }, { '4,1 5,1 6,1 7,1' })
  end)
end)

case('the result is kept in board.matches, which removeMatches takes by default', function()
  local board = Board.fromRows { 'GRB', 'RRR', 'YRO' }
  local matches = board:calculateMatches()
  assert(rawequal(board.matches, matches))
  board:removeMatches()
  equal(board:toRows(), { 'G.B', '...', 'Y.O' })
  equal({ board:calculateMatches(), board.matches }, { false, false })
end)

case('removeMatches takes the groups that it is given, and no others', function()
  local board = Board.fromRows { 'RRRG' }
  board:calculateMatches()
  board:removeMatches { { board.tiles[1][4] } }
  equal(board:toRows(), { 'RRR.' })
end)

-- Swapping

case('a swap changes the data and not the pixels, and swapping again undoes it', function()
  local board = Board.fromRows { 'RRG', 'BYR' }
  local a, b = board.tiles[2][3], board.tiles[1][3]
  equal(board:swap(a, b), true)
  equal(board:toRows(), { 'RRR', 'BYG' })
  equal({ a.gridX, a.gridY, a.x, a.y }, { 3, 1, 64, 32 })
  equal({ b.gridX, b.gridY, b.x, b.y }, { 3, 2, 64, 0 })
  board:swap(a, b)
  equal({ board:toRows(), a.gridY, b.gridY }, { { 'RRG', 'BYR' }, 2, 1 })
end)

case('a swap that makes no match is made, but is not legal', function()
  local board = Board.fromRows { 'RRG', 'BYR' }
  equal(board:swap(board.tiles[2][1], board.tiles[2][2]), false)
  equal(board:toRows(), { 'RRG', 'YBR' })
end)

case('only neighbours make a legal swap', function()
  local board = Board.fromRows { 'RRGB', 'BYOR' }
  equal(board:swap(board.tiles[2][4], board.tiles[1][3]), false)
end)

case('both tiles of one swap match', function()
  local board = Board.fromRows { 'RRG', 'GGR' }
  equal(board:swap(board.tiles[1][3], board.tiles[2][3]), true)
  equal(cells(board:calculateMatches()), { '1,1 2,1 3,1', '1,2 2,2 3,2' })
end)

case('findMoves gives each legal swap once', function()
  local board = Board.fromRows { 'RRGR', 'BYRO', 'PBOG' }
  equal(cells(board:findMoves()), { '3,1 3,2', '3,1 4,1' })
  equal(#board:findMoves(1), 1)
  equal(Board.fromRows({ 'RGB', 'YOP', 'BRG' }):findMoves(), {})
end)

-- Falling

case('a column A . B . C falls to new new A B C', function()
  local board = Board.fromRows { 'R', '.', 'B', '.', 'G' }
  local a, b, c = board.tiles[1][1], board.tiles[3][1], board.tiles[5][1]
  testing.refill(board, 'YO')
  local tweens = board:getFallingTiles()
  local upper, lower = board.tiles[1][1], board.tiles[2][1]
  equal(board:toRows(), { 'O', 'Y', 'R', 'B', 'G' })
  equal({ board.tiles[3][1], board.tiles[4][1], board.tiles[5][1] }, { a, b, c })
  equal(tweens, { [upper] = { y = 0 }, [lower] = { y = 32 }, [a] = { y = 64 }, [b] = { y = 96 } })
  equal({ upper.gridY, lower.gridY, a.gridY, b.gridY, c.gridY }, { 1, 2, 3, 4, 5 })
  equal({ upper.y, lower.y, a.y, b.y, c.y }, { -64, -32, 0, 64, 128 }, 'before the tween')

  Timer.tween(0.25, tweens)
  Timer.update(0.25)
  equal({ upper.y, lower.y, a.y, b.y, c.y }, { 0, 32, 64, 96, 128 }, 'after the tween')
end)

case('a match in the top row refills', function()
  local board = Board.fromRows { 'RRRG', 'BYOP' }
  board:removeMatches(board:calculateMatches())
  testing.refill(board, 'GBY')
  board:getFallingTiles()
  equal(board:toRows(), { 'GBYG', 'BYOP' })
end)

case('a full board has nothing to drop', function()
  equal(Board.fromRows({ 'RG', 'BY' }):getFallingTiles(), {})
end)

case('one function makes the tiles of both deal and refill', function()
  local makeTile = Board.makeTile
  local function makeMarkedTile(board, x, y)
    local tile = makeTile(board, x, y)
    tile.isMarked = true
    return tile
  end
  testing.with(Board, { makeTile = makeMarkedTile }, function()
    local board = dealer.deal()
    board:removeMatches { board:tilesIn(1, 1, 8, 3) }
    board:getFallingTiles()
    equal(#board:tilesIn(), 64)
    for _, tile in ipairs(board:tilesIn()) do
      equal(tile.isMarked, true)
    end
  end)
end)

-- One definition of each rule

case('a deal scores nothing before the first move', function()
  for seed = 1, 20 do
    local play = PlayState { seed = seed }
    local rows = play.board:toRows()
    testing.wait(play, 1)
    equal({ play.score, play.canInput, play.board:toRows() }, { 0, true, rows })
    equal(play.board:calculateMatches(), false)
  end
end)

case('searching leaves no trace', function()
  local board, played = dealer.deal(), 0
  local counter = {
    play = function()
      played = played + 1
    end,
  }
  board.matches = { { board.tiles[1][1] } }
  testing.with(gSounds, { error = counter, match = counter, swap = counter }, function()
    testing.leavesNoTrace(board, function()
      assert(#board:findMoves() > 0 and search.hint(board))
      equal(search.matches(board), false)
      search.hasMove(board, assert)
    end)
  end)
  equal(played, 0)
end)

case('a hint stops at the first move that it finds', function()
  local board, swaps = Board.fromRows { 'RGRRB', 'YOPGY', 'BBYBO' }, 0
  function board.swap(...)
    swaps = swaps + 1
    return Board.swap(...)
  end
  equal(cells { search.hint(board) }, { '1,1 2,1' })
  equal(swaps, 2, 'one to try it and one to undo it')
end)

-- A rule that shares nothing with the game's: two of a colour match if a knight's jump of two
-- across and one down lies between them.
local function knightMatches(board)
  local matches = {}
  for y = 1, board.rows - 1 do
    for x = 1, board.columns - 2 do
      local from, to = board.tiles[y][x], board.tiles[y + 1][x + 2]
      if from and to and from.color == to.color then
        table.insert(matches, { from, to })
      end
    end
  end
  board.matches = #matches > 0 and matches
  return board.matches
end

testing.with(Board, { calculateMatches = knightMatches }, function()
  case('replacing calculateMatches alone changes moves and hints', function()
    local board = Board.fromRows { 'RGB', 'YOP', 'CWR' }
    equal(cells(board:findMoves()), { '1,1 1,2', '3,2 3,3' })
    board:swap(unpack(search.hint(board)))
    equal(#knightMatches(board), 1)
  end)

  case('it changes deals and shuffles', function()
    for _ = 1, 10 do
      local board = dealer.deal()
      equal(knightMatches(board), false, 'dealt')
      equal(dealer.shuffle(board), true)
      equal(knightMatches(board), false, 'shuffled')
    end
  end)

  case('it changes which boards are dead', function()
    local answers = {}
    -- The first has a move only under the game's rule, and the second only under this one.
    for index, rows in ipairs { { 'RRGR' }, { 'RGB', 'YOP', 'CWR' } } do
      search.hasMove(Board.fromRows(rows), function(found)
        answers[index] = found
      end)
    end
    equal(answers, { false, true })
  end)
end)
