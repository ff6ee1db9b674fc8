local Player = require 'tools.player'
local progress = require 'saves.progress'
local registry = require 'registry'
local savedGame = require 'saves.game'
local settings = require 'saves.settings'
local testing = require 'tools.testing'

local equal = testing.equal

local reasons = {}
rawset(storage, 'setAside', function(key, reason)
  reasons[#reasons + 1] = reason
  storage.set(key, nil)
end)

---@param name string
---@param body fun()
local function case(name, body)
  Player.forgetSaves()
  reasons = {}
  testing.case(name, body)
end

registry.levels:register('everything', {
  title = 'Everything',
  moves = 30,
  colors = 5,
  goals = { { type = 'collect', color = 'red', count = 500 }, { type = 'ice' } },
  layout = { '#..m..', '......', '.-..|.', '......', 'c*..@.', 'iI.xX#' },
})
registry.levels:register('easy', {
  title = 'Easy',
  moves = 5,
  goals = { { type = 'score', count = 100 } },
  stars = { 200, 99999 },
  layout = { '.....', '.....', '.....', '.....' },
})

---@param name string
---@return Player
local function startLevel(name)
  return Player { mode = 'levels', level = registry.levels:numberOf(name), seed = 3 }
end

---@return Player
local function continue()
  local player = Player()
  player:enterOn('Continue')
  return player
end

---All that a player could tell two games apart by.
---@param play PlayState
---@return table
local function describe(play)
  local tiles = {}
  for index, tile in ipairs(play.board:tilesIn()) do
    tiles[index] = { tile.x, tile.y, tile.color, tile.variety, tile.layers, tile.cover }
  end
  local cursor = { play.boardHighlightX, play.boardHighlightY }
  local figures = { play.score, play.movesMade, play.level, play.seed, play.timer, play.collected }
  return { tiles, play.board.cells, play.board.colors, cursor, figures, math.getRandomState() }
end

case('a level comes back whole with no quit, and plays on as it would have', function()
  local player = startLevel('everything')
  player:makeMove()
  local saved, state = storage.get('game'), math.getRandomState()
  local copy = continue()
  equal(describe(copy:play()), describe(player:play()))
  equal(math.getRandomState(), state)
  copy:makeMove()
  local after = describe(copy:play())
  math.setRandomState(state)
  player:makeMove()
  equal(describe(player:play()), after)
  equal({ saved.mode, saved.level, saved.moves }, { 'levels', 'everything', 1 })
end)

case('a running clock is saved every few seconds', function()
  local player = Player { mode = 'timed', seed = 1 }
  player:play().level = 3
  player:wait(5)
  local play = continue():play()
  assert(math.abs(play.timer - player:play().timer) <= 2.1)
  equal(play.level, 3)
end)

case('a new game leaves the save alone until its first move', function()
  startLevel('everything'):makeMove()
  local saved = storage.get('game')
  local player = Player { mode = 'timed', seed = 1 }
  player:sees('replaces the saved game')
  player:wait(3)
  player:play().timer = 0.1
  player:wait(2)
  assert(player:play().result)
  equal(storage.get('game'), saved)

  player = Player { mode = 'zen', seed = 1 }
  player:press('escape')
  player:enterOn('Leave')
  equal(storage.get('game'), saved)
  Player({ mode = 'zen', seed = 1 }):makeMove()
  equal(storage.get('game').mode, 'zen')
end)

case('going straight to a board sets a damaged save aside', function()
  storage.set('game', { mode = 'gone' })
  Player({ mode = 'zen', seed = 1 }):makeMove()
  equal(#reasons, 1)
end)

case('quitting in the middle of a move keeps the move', function()
  local player = Player { mode = 'zen', seed = 1 }
  player:play():swap(unpack(player:play().board:findMoves(1)[1]))
  player.game:quit()
  local play = continue():play()
  equal(play.movesMade, 1)
  assert(play.score >= 150)
  equal(progress.highScore(play.mode), play.score)
end)

case("mods' plain fields are kept, and what can't be stored is skipped", function()
  local player = Player { mode = 'zen', seed = 1 }
  local play, cycle = player:play(), {}
  cycle.left, cycle.right = cycle, cycle
  local owners = { play, play.board, play.board.cells[2][3], play.board.tiles[4][5] }
  for index, owner in ipairs(owners) do
    owner.mine = { index, name = 'étoile', [7] = false }
    owner.cycle, owner.call, owner.tile = cycle, print, play.board.tiles[1][1]
    owner.bytes, owner.endless, owner.__host = '\255', math.huge, 1
  end
  player.game:quit()
  play = continue():play()
  for index, owner in ipairs { play, play.board, play.board.cells[2][3], play.board.tiles[4][5] } do
    equal(owner.mine, { index, name = 'étoile', [7] = false })
    equal({ owner.cycle, owner.call, owner.tile, owner.bytes, owner.endless, owner.__host }, {})
  end
end)

case('a win records its stars, keeps a better record, and ends the saved game', function()
  local player = startLevel('easy')
  player.game:quit()
  player:makeMove()
  equal(progress.levelRecords(), { easy = { stars = 2, score = player:play().score } })
  equal(storage.get('game'), nil)
  storage.set('levels', { easy = { stars = 3, score = 100000 } })
  startLevel('easy'):makeMove()
  equal(progress.levelRecords(), { easy = { stars = 3, score = 100000 } })
end)

case('a rewound game sets no record, even after Continue', function()
  local player = startLevel('easy')
  player:play().rewound = true
  player:makeMove()
  equal({ player:play().result, progress.levelRecords() }, { 'won', {} })
  player = Player { mode = 'zen', seed = 1 }
  player:play().rewound = true
  player:makeMove()
  continue():makeMove()
  equal(storage.get('highScores'), nil)
end)

case('a save that names something unknown is set aside, with the reason', function()
  local edits = {
    ["no mode named 'gone'"] = { 'mode' },
    ["no level named 'gone'"] = { 'level' },
    ["no variety named 'gone'"] = { 'board', 'cells', 1, 'variety' },
    ["no floor named 'gone'"] = { 'board', 'cells', 1, 'floor' },
    ['the length of row 2'] = { 'board', 'rows', 2 },
  }
  for reason, path in pairs(edits) do
    startLevel('everything').game:quit()
    local saved = storage.get('game')
    local owner = saved
    for index = 1, #path - 1 do
      owner = owner[path[index]]
    end
    owner[path[#path]] = 'gone'
    storage.set('game', saved)
    assert(not Player():read():find('Continue'))
    assert(reasons[#reasons]:find(reason, 1, true), reasons[#reasons])
  end
end)

case('any one damaged value is set aside or harmless', function()
  startLevel('everything'):makeMove()
  local saved, opened = storage.get('game'), 0
  ---@param owner table
  local function damageEach(owner)
    for key, good in pairs(owner) do
      for _, bad in ipairs { 'junk', -1.5, 1e300, true, {} } do
        owner[key] = bad
        storage.set('game', saved)
        if savedGame.read() then
          opened = opened + 1
          continue():finishMove()
        else
          equal(storage.get('game'), nil)
        end
      end
      owner[key] = good
      if type(good) == 'table' then
        damageEach(good)
      end
    end
  end
  damageEach(saved)
  assert(#reasons > 5 * opened and opened > 0)
end)

case('a saved board that is too large, or has too many colours, is refused', function()
  local read, tall = require('saves.board').read, {}
  for y = 1, 33 do
    tall[y] = 'RGB'
  end
  for problem, saved in pairs {
    ['the height cannot be 33'] = { rows = tall, cells = {} },
    ['the width cannot be 33'] = { rows = { ('RGB'):rep(11) }, cells = {} },
    ['colors cannot be 9'] = { rows = { 'RGB' }, cells = {}, colors = 9 },
  } do
    testing.fails(problem, function()
      read(saved)
    end)
  end
end)

case('damaged records are set aside, and bad settings fall back', function()
  storage.set('game', 7)
  storage.set('levels', { easy = { stars = 9, score = 1 } })
  storage.set('highScores', { zen = 'lots' })
  storage.setShared('volume', 11)
  storage.setShared('hints', 'maybe')
  Player():sees('Zen')
  equal(#reasons, 3)
  equal({ settings.get('volume'), settings.get('hints') }, { 0.8, true })
end)
