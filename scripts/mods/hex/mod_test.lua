local Clearing = require 'engine.clearing'
local registry = require 'registry'
local testing = require 'tools.testing'

-- Every second column hangs half a cell lower than it is drawn here.

testing.case('a gem has six neighbours, and its cell touches theirs', function()
  local board = testing.play({ 'RGBYO', 'BYOPC', 'OPCRG' }, 'hex').board
  for x, expected in pairs { [2] = '1,2 1,3 2,1 2,3 3,2 3,3', [3] = '2,1 2,2 3,1 3,3 4,1 4,2' } do
    local middle, found = assert(board.tiles[2][x]), {}
    for _, tile in ipairs(board:tilesIn()) do
      local isNear = tile ~= middle and (tile.x - middle.x) ^ 2 + (tile.y - middle.y) ^ 2 < 40 ^ 2
      testing.equal(board:areNeighbours(middle, tile), isNear)
      found[#found + 1] = isNear and tile or nil
    end
    testing.equal(testing.cells { found }, { expected })
  end
end)

testing.case('lines run upright and along both slants, and a row of the grid is none', function()
  local function matchesOf(rows)
    return testing.cells(testing.play(rows, 'hex').board:calculateMatches())
  end
  testing.equal(matchesOf { 'RRG', 'BYR', 'OPC' }, { '1,1 2,1 3,2' })
  testing.equal(matchesOf { 'GRR', 'RYB', 'OPC' }, { '1,2 2,1 3,1' })
  testing.equal(matchesOf { 'RGB', 'RYO', 'RPC' }, { '1,1 1,2 1,3' })
  testing.equal(matchesOf { 'RRR', 'BYO', 'OPC' }, {})
end)

testing.case(
  'four on a slant leave a row gem, and a match hits a crate on any of six sides',
  function()
    local play = testing.play({ 'RRGBO', 'BYORW', 'OPRxG', 'YGCBP' }, 'hex')
    testing.refill(play.board, 'WCPO')
    testing.move(play, 3, 3, 3, 2)
    testing.equal({ play.collected.red, play.board.tiles[2][3].variety }, { 4, 'row' })
    play = testing.play({ 'GBY', 'xRO', 'OPC' }, 'hex')
    local clearing = Clearing(play.board)
    clearing:addMatches { { play.board.tiles[1][2] } }
    testing.equal(testing.cells { clearing.removed }, { '1,2 2,1' })
  end
)

testing.case('a bomb takes its ring, and a row gem both slants', function()
  local board = testing.play({ 'RGBYO', 'BYOPC', 'OPCRG', 'RGBYO' }, 'hex').board
  local function blastOf(variety)
    local blast = assert(registry.varieties:get(variety).blast)
    return testing.cells { blast(board, assert(board.tiles[2][3]), Clearing(board)) }
  end
  testing.equal(blastOf('bomb'), { '2,1 2,2 3,1 3,2 3,3 4,1 4,2' })
  testing.equal(blastOf('row'), { '1,1 1,3 2,1 2,2 3,2 4,1 4,2 5,1 5,3' })
end)

testing.case('a drag goes to each of the six neighbours', function()
  local player = testing.player { mode = 'hex', level = 1, seed = 1 }
  local play, swapped = player:play(), nil
  play.swap = function(_, _, other)
    swapped = { other.gridX, other.gridY }
  end
  for _, cell in ipairs { { 4, 3 }, { 5, 4 }, { 5, 5 }, { 4, 5 }, { 3, 5 }, { 3, 4 } } do
    player:drag(4, 4, unpack(cell))
    testing.equal(swapped, cell)
  end
end)
