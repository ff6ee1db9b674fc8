-- Scenes are drawn as in specials_test.lua.

local PlayState = require 'playstate'
local dealer = require 'engine.dealer'
local testing = require 'tools.testing'

local case, cells, equal = testing.case, testing.cells, testing.equal
local scene, wave = testing.scene, testing.wave

-- The layers of ice on each cell.
local function iceOn(board)
  local rows = {}
  for y = 1, board.rows do
    rows[y] = ''
    for _, cell in ipairs(board.cells[y]) do
      rows[y] = rows[y] .. (cell.floor == 'ice' and cell.layers or '.')
    end
  end
  return rows
end

local function afterFall(rows, newGems)
  local board = testing.board(rows)
  testing.refill(board, newGems)
  board:getFallingTiles()
  return board:toRows(), board
end

-- Ice

case('ice loses a layer when the gem on it clears, and not when one beside it does', function()
  local clearing = wave { 'RRR. iI.i > ___.' }
  equal(iceOn(clearing.board), { '.1.1' })
end)

case('a gem in two groups and a blast cracks one layer', function()
  local clearing = wave {
    'RRR I.. .-. > *__',
    'R.. ... ... > _..',
    'R.. ... ... > _..',
  }
  equal(iceOn(clearing.board), { '1..', '...', '...' })
end)

case('a blast cracks ice', function()
  equal(iceOn(wave({ 'RRR.. -..iI > _____' }).board), { '....1' })
end)

case('ice under a newly made special clears', function()
  local clearing = wave({
    'R.RR iiii > _|__',
    '.R.. .i.. > ....',
  }, 2, 2, 2, 1)
  equal(iceOn(clearing.board), { '....', '.1..' })
end)

case('ice stays where it is while gems fall through', function()
  local rows, board = afterFall({ 'R i', '. I', '. .' }, 'GB')
  equal({ rows, iceOn(board) }, { { 'B', 'G', 'R' }, { '1', '2', '.' } })
end)

case('ice under a chained gem or an iron crate lasts until that goes', function()
  equal(iceOn(wave({ 'RRRX ic.i .i.. > _R_x' }).board), { '.1.1' })
end)

-- Crates

case('a match breaks the crates beside it, but not those at its corners', function()
  wave {
    'x.x.x > x._.x',
    'xRRRx > _____',
    '.x..x > ._..x',
  }
end)

case('an iron crate takes two hits, and one wave is one hit', function()
  wave {
    'RRR > ___',
    '.X. > .x.',
    'BBB > ___',
  }
end)

case('a blast breaks the crates that it reaches, and goes on past them', function()
  wave {
    'RRR.xX. -...... > _____x_',
    '....x.. ....... > ....x..',
  }
end)

case('crates do not match, and do not swap', function()
  local board = scene { 'xxx.', 'RRxR' }
  equal({ board:calculateMatches(), board:findMoves() }, { false, {} })
  equal(scene({ '@x' }):findMoves(), {})
end)

case('gems fall past a crate, so the cells under it fill', function()
  equal(afterFall({ 'R', 'x', '.', 'X', '.' }, 'GB'), { 'B', 'x', 'G', 'X', 'R' })
end)

-- Chains

case('a chained gem matches, loses its chain and stays', function()
  wave { 'RRR .c. > _R_' }
end)

case('a blast frees a chained gem, and a match beside it does not', function()
  wave {
    'RRR.B -...c > ____B',
    'B.... c.... > c....',
  }
end)

case('a chained gem does not swap, but others may swap into line with it', function()
  equal(scene({ 'RR.R ...c' }):findMoves(), {})
  equal(cells(scene({ 'RR.R cc..' }):findMoves()), { '3,1 4,1' })
  local play = PlayState { board = scene { 'RR.R ...c' } }
  play:swap(play.board.tiles[1][4], play.board.tiles[1][3])
  equal({ play.canInput, play.board.tiles[1][4].cover }, { true, 'chain' })
end)

case('a chained gem does not fall, and others fall past it', function()
  equal(afterFall({ 'R .', 'B c', '. .' }, 'G'), { 'G', 'B', 'R' })
end)

case('a chained special is freed and does not fire', function()
  wave { 'RRR.. .-... .c... > _-_..' }
end)

case('a new special never lands on a chained gem', function()
  wave { 'RRRRR ..c.. > @_R__' }
end)

-- Holes

case('a hole breaks a run, and nothing swaps across it', function()
  local board = scene { 'RR#R' }
  equal({ board:calculateMatches(), board:findMoves() }, { false, {} })
end)

case('a blast crosses a hole', function()
  wave { 'RRR#. -.... > ___#_' }
end)

case('gems fall through holes, and new ones come in through them', function()
  equal(afterFall({ '#', 'R', '#', '.' }, 'G'), { '#', 'G', '#', 'R' })
end)

case('a hole in a bottom corner stays empty', function()
  local rows = afterFall({ 'RGB', '...', '#.#' }, 'YOPC')
  equal(rows, { 'YPC', 'ROB', '#G#' })
end)

-- Moonstones

case('a moonstone leaves from the lowest cell of its column, and from no other', function()
  wave {
    'm.m. > m.m.',
    '.m#m > ._#m',
    'm#.x > _#.x',
  }
end)

case('nothing breaks a moonstone, and moonstones do not match', function()
  wave({
    'mmm > mmm',
    '@@. > ___',
  }, 1, 2, 2, 2)
end)

case('a moonstone swaps only where the gem makes a match', function()
  equal(cells(scene({ 'RRmR@', '....m', '.....' }):findMoves()), { '3,1 4,1', '4,1 5,1' })
end)

case('a moonstone that falls to the bottom leaves in the same move', function()
  local play = PlayState { board = scene { 'm...', 'RR.R' } }
  testing.refill(play.board, 'BGBG')
  testing.move(play, 4, 2, 3, 2)
  equal(table.concat(play.board:toRows()):find('m'), nil)
  equal(play.score, 3 * 50 + 2 * 50)
end)

-- All together

local LAYOUT = {
  '#.m..m.#',
  '..c..c..',
  '.ii##II.',
  '.x....X.',
  '..c..i..',
  '#..xx..#',
}

local function dealLayout()
  return dealer.dealLevel { layout = LAYOUT, colors = 5 }
end

case('a shuffle moves loose gems and nothing else', function()
  local board, stayers = dealLayout(), {}
  for _, tile in ipairs(board:tilesIn()) do
    if tile.cover or not tile.color then
      stayers[tile] = { tile.gridX, tile.gridY, tile.color }
    end
  end
  local ice, rows = iceOn(board), board:toRows()
  equal(dealer.shuffle(board), true)
  assert(table.concat(board:toRows()) ~= table.concat(rows), 'nothing moved')
  equal(iceOn(board), ice)
  for tile, before in pairs(stayers) do
    equal({ tile.gridX, tile.gridY, tile.color }, before)
  end
end)

case('a board with every blocker is whole at each rest', function()
  for _ = 1, 6 do
    local play = PlayState { board = dealLayout() }
    for _ = 1, 15 do
      local moves = play.board:findMoves()
      play:swap(unpack(moves[math.random(#moves)]))
      testing.finishMove(play)
    end
    equal(play.movesMade, 15)
  end
end)
