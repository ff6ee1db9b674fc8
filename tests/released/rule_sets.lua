-- Plays whole seeded games on the public API, and prints how each went. plain.txt, classic.txt and
-- casual.txt are what it must print under those rules: never make them anew.

local PlayState = require 'playstate'
local registry = require 'registry'

local FRAME, ENDLESS_MOVES = 1 / 60, 60

-- stylua: ignore
local LEVELS = {
  { 'pinned-plain', colors = 4, moves = 25, goals = { { type = 'collect', color = 'red', count = 70 } },
    layout = { '.......', '.......', '.......', '.......', '.......', '.......', '.......' } },
  { 'pinned-blockers', colors = 5, moves = 40, goals = { { type = 'ice' }, { type = 'crates' }, { type = 'chains' } },
    legend = { z = 'Ix', k = 'Rc' },
    layout = { '#......#', '........', '..c..k..', '...##...', '.iI..Ii.', '.x.zz.X.', '........', '#......#' } },
  { 'pinned-stones', colors = 5, moves = 45, goals = { { type = 'moonstones' } },
    layout = { '..m.m..', '.......', '.-...|.', '..*@...', '.......', '#.....#' } },
  { 'pinned-specials', colors = 6, moves = 15, goals = { { type = 'score', count = 999999 } },
    layout = { '......', '.@@...', '....*-', '.**...', '....@|', '-|....' } },
  { 'pinned-cramped', colors = 6, moves = 30, goals = { { type = 'score', count = 999999 } },
    layout = { '....', '....', '....', '....' } },
}

-- The moves are chosen here, so that they depend on no search order and on no bot.
local dice
local function roll(sides)
  dice = dice * 16807 % 2147483647
  return dice % sides + 1
end

-- One move in eight is any swap at all, which may slide back.
local function chooseSwap(board)
  local possible, legal = {}, {}
  for _, a in ipairs(board:tilesIn()) do
    for _, step in ipairs { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } } do
      local b = board:tileAt(a.gridX + step[1], a.gridY + step[2])
      if b and board:canSwap(a, b) then
        possible[#possible + 1] = { a, b }
        legal[#legal + 1] = board:swap(a, b) and { a, b } or nil
        board:swap(a, b)
      end
    end
  end
  local swaps = roll(8) == 1 and possible or legal
  return unpack(swaps[roll(#swaps)])
end

local function describe(play)
  local words = { play.score, play.movesMade, table.concat(play.board:toRows(), '/') }
  for _, tile in ipairs(play.board:tilesIn()) do
    local cell = play.board.cells[tile.gridY][tile.gridX]
    local floor = cell.floor and cell.floor .. (cell.layers or 1) or ''
    words[#words + 1] = tile.variety .. (tile.layers or 1) .. (tile.cover or '') .. floor
  end
  return table.concat(words, ' ')
end

local function addTo(checksum, text)
  for index = 1, #text do
    checksum = (checksum * 31 + text:byte(index)) % 1000000007
  end
  return checksum
end

local function playGame(name, options)
  dice = options.seed
  local play, frames = PlayState(options), 0
  local checksum = addTo(0, describe(play))
  print(('%s, seed %d: %s'):format(name, options.seed, table.concat(play.board:toRows(), '/')))
  while not play.result and play.movesMade < ENDLESS_MOVES do
    play:swap(chooseSwap(play.board))
    while not play.canInput and not play.result do
      Timer.update(FRAME)
      play:update(FRAME)
      frames = frames + 1
    end
    checksum = addTo(checksum, describe(play))
  end
  print(
    ('  %s after %d moves%s, %d points, every rest %d: %s'):format(
      play.result or 'stopped',
      play.movesMade,
      rawget(_G, 'COUNTS_FRAMES') and ' in ' .. frames .. ' frames' or '',
      play.score,
      checksum,
      table.concat(play.board:toRows(), '/')
    )
  )
end

for seed = 1, 3 do
  playGame('zen', { mode = 'zen', seed = seed })
end
for _, level in ipairs(LEVELS) do
  local name = table.remove(level)
  level.title = name
  registry.levels:register(name, level)
  for seed = 1, 3 do
    playGame(name, { mode = 'levels', level = #registry.levels.list, seed = seed })
  end
end
