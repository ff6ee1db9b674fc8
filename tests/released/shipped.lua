-- Plays two whole seeded games on every level of every mode that can be won, and prints how each
-- went. shipped.txt is what it must print: change a line only together with the rule or the level
-- that it pins.

local PlayState = require 'playstate'
local registry = require 'registry'

local FRAME, MOST_MOVES = 1 / 30, 80

local dice
local function roll(sides)
  dice = dice * 16807 % 2147483647
  return dice % sides + 1
end

local function spell(move)
  local words = { move.action }
  for index, argument in ipairs(move) do
    words[index + 1] = type(argument) == 'table' and argument.gridX .. ',' .. argument.gridY
      or tostring(argument)
  end
  return table.concat(words, ' ')
end

-- The moves are sorted, so that the order of the search does not matter.
local function anyMove(play)
  local bySpelling, spellings = {}, {}
  for index, move in ipairs(play:findMoves()) do
    spellings[index] = spell(move)
    bySpelling[spellings[index]] = move
  end
  table.sort(spellings)
  return bySpelling[spellings[roll(#spellings)]]
end

local function addBoard(checksum, play)
  local board = play.board
  local words = { play.score, play.movesMade, table.concat(board:toRows(), '/') }
  for y = 1, board.rows do
    for x = 1, board.columns do
      local cell, tile = board.cells[y][x], board.tiles[y][x]
      words[#words + 1] = tile and tile.variety .. (tile.layers or 1) .. (tile.cover or '') or '-'
      words[#words + 1] = cell.floor and cell.floor .. (cell.layers or 1) or '-'
    end
  end
  for letter in table.concat(words, ' '):gmatch('.') do
    checksum = (checksum * 31 + letter:byte()) % 1000000007
  end
  return checksum
end

local function playGame(options, choose)
  dice = options.seed
  local play, made = PlayState(options), 0
  local checksum = addBoard(0, play)
  while not play.result and made < MOST_MOVES do
    local move = choose(play)
    play:perform(move.action, unpack(move))
    while not play:isAtRest() do
      Timer.update(FRAME)
      play:update(FRAME)
    end
    made, checksum = made + 1, addBoard(checksum, play)
  end
  return ('%s in %d, %d points, %d'):format(play.result or 'stopped', made, play.score, checksum)
end

for _, mode in ipairs(registry.modes.list) do
  local list = mode.name == 'levels' and registry.levels or mode.levels
  for level = 1, mode.canWin and not mode.makeLevel and (list and #list.list or 1) or 0 do
    local random = playGame({ mode = mode.name, level = level, seed = level }, anyMove)
    local hinted = playGame({ mode = mode.name, level = level, seed = 100 + level }, PlayState.hint)
    print(('%s %d: %s; %s'):format(mode.name, level, random, hinted))
  end
end
