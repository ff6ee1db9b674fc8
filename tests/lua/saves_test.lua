local PlayState = require 'playstate'
local Player = require 'tools.player'
local invariants = require 'tools.invariants'
local progress = require 'saves.progress'
local registry = require 'registry'
local rules = require 'rules'
local savedGame = require 'saves.game'
local settings = require 'saves.settings'
local testing = require 'tools.testing'

local equal = testing.equal

local LEVELS_KEY = '__game:levels'

local reasons = {}
rawset(storage, '__copyAside', function(reason)
  reasons[reason] = true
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
  local saved, state = storage.get(LEVELS_KEY), math.getRandomState()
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

case('each mode has its own saved game, and Continue is for the latest', function()
  local level, zen = startLevel('everything'), Player { mode = 'zen', seed = 1 }
  level:makeMove()
  zen:makeMove()
  Player({ mode = 'timed', seed = 1 }):makeMove()
  equal(continue():play().mode.name, 'timed')
  for label, played in pairs { Zen = zen:play(), Levels = level:play() } do
    local player = Player()
    assert(player:find(label).detail:find('^Saved: '))
    player:clickOn(label)
    player:press('return')
    equal(player:play().board:toRows(), played.board:toRows())
    player.game:quit()
    equal(continue():play().mode, played.mode)
  end
end)

case('a new game leaves the saves alone until its first move', function()
  local old = Player { mode = 'timed', seed = 2 }
  old:makeMove()
  local saved = storage.get('__game:timed')
  local player = Player { mode = 'timed', seed = 1 }
  player:wait(3)
  player:sees('replaces the saved game')
  player:play().timer = 0.1
  player:wait(2)
  player:sees('Your saved game is kept')
  player = Player { mode = 'timed', seed = 1 }
  player:press('escape')
  player:enterOn('Leave')
  Player({ mode = 'zen', seed = 1 }).game:quit()
  equal(storage.get('__game:timed'), saved)
  equal(continue():play().seed, 2)
  Player({ mode = 'timed', seed = 1 }):makeMove()
  equal(continue():play().seed, 1)
end)

case('starting over from a menu asks, and Enter alone costs nothing', function()
  local player = Player { mode = 'zen', seed = 1 }
  player:makeMove()
  local play = player:play()
  player:press('escape')
  player:enterOn('Start again')
  player:sees('first move in a new game replaces this one')
  player:press('return')
  equal({ player:play(), player.game:topDialog() }, { play })
  player:press('escape')
  player:enterOn('Start again')
  player:enterOn('Start again')
  equal({ player:play().score, savedGame.summary('zen').score }, { 0, play.score })

  startLevel('everything'):makeMove()
  player = Player()
  player:enterOn('Levels')
  player:enterOn('Map')
  player:press('return')
  player:sees('Everything')
  player:enterOn('Start level 1')
  equal(player:play().level, 1)
end)

case('a game that the rules give no move stays saved', function()
  local player = Player { mode = 'zen', seed = 1 }
  player:makeMove()
  local before = describe(player:play())
  testing.with(rules, { matchLength = 9 }, function()
    player = continue()
    player:wait(1.5)
    player:sees('Your saved game is kept')
    player:enterOn('Menu')
  end)
  equal(describe(continue():play()), before)
end)

case('an error in a script is raised as one, and the save stays', function()
  startLevel('everything'):makeMove()
  local saved = storage.get(LEVELS_KEY)
  local function mistake()
    error('a typing mistake')
  end
  for owner, name in pairs { [PlayState] = 'init', [require 'engine.legend'] = 'characters' } do
    testing.with(owner, { [name] = mistake }, function()
      testing.fails('a typing mistake', continue)
    end)
  end
  equal({ storage.get(LEVELS_KEY), reasons }, { saved, {} })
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

case('a win records its stars, keeps a better record, and ends the saved game', function()
  local player = startLevel('easy')
  player.game:quit()
  player:makeMove()
  equal(progress.levelRecords(), { easy = { stars = 2, score = player:play().score } })
  equal(storage.get(LEVELS_KEY), nil)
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

case('a game whose mode, level or piece is missing waits for it', function()
  local player = startLevel('everything')
  player:makeMove()
  local before = describe(player:play())
  for name, catalog in pairs {
    levels = registry.modes,
    everything = registry.levels,
    moonstone = registry.varieties,
    chain = registry.covers,
    ice = registry.floors,
  } do
    local entry = catalog.entries[name]
    catalog.entries[name] = nil
    player = Player()
    local reason = ("there is no %s named '%s'"):format(catalog.noun, name)
    player:sees('Unavailable: ' .. reason)
    player:press('return')
    player:sees(reason)
    player:press('return')
    equal({ player.game:currentPlay(), player.game:topDialog() }, {})
    catalog.entries[name] = entry
    equal(describe(continue():play()), before)
  end
  equal(reasons, {})
end)

case('the game of a mode that is gone for good can be discarded', function()
  registry.modes:register('sprint', { title = 'Sprint' })
  Player({ mode = 'sprint', seed = 1 }):makeMove()
  Player({ mode = 'zen', seed = 1 }):makeMove()
  registry.modes.entries[table.remove(registry.modes.list).name] = nil
  local player = Player()
  player:clickOn('Sprint')
  player:clickOn('Discard')
  equal(#savedGame.summaries(), 2, 'the games after a double click')
  player:wait(0.3)
  player:clickOn('Discard')
  equal({ #savedGame.summaries(), savedGame.summary().mode }, { 1, 'zen' })
end)

case('any one damaged value is named or harmless, and the save stays', function()
  local player = startLevel('everything')
  player:play().board.tiles[3][3].aim = { at = player:play().board, far = math.huge }
  player:makeMove()
  player:play().pet = require 'tile'(1, 1)
  player:play().same = player:play().pet
  player.game:quit()
  local saved, opened, refused = storage.get(LEVELS_KEY), 0, 0
  ---@param owner table
  local function damageEach(owner)
    for key, good in pairs(owner) do
      for _, bad in ipairs { 'junk', -1.5, 1e300, true, {} } do
        owner[key] = bad
        storage.set(LEVELS_KEY, saved)
        if savedGame.summary().problem then
          refused = refused + 1
          equal({ savedGame.read(), storage.get(LEVELS_KEY) }, { nil, saved })
        else
          opened = opened + 1
          -- What a mode or mod keeps in its own fields is for it to judge.
          local succeeded, play = pcall(savedGame.read)
          assert(
            succeeded and not invariants.damage(play.board)
              or play:find('class')
              or play:find('tile.lua'),
            play
          )
        end
      end
      owner[key] = good
      if type(good) == 'table' then
        damageEach(good)
      end
    end
  end
  damageEach(saved)
  assert(refused > opened and opened > 0 and next(reasons))
end)

case('a saved board that is too large, or has too many colours, is refused', function()
  local vet, tall = require('saves.board').vet, {}
  for y = 1, 33 do
    tall[y] = 'RGB'
  end
  for problem, saved in pairs {
    ['the height cannot be 33'] = { rows = tall, cells = {} },
    ['the width cannot be 33'] = { rows = { ('RGB'):rep(11) }, cells = {} },
    ['colors cannot be 9'] = { rows = { 'RGB' }, cells = {}, colors = 9 },
  } do
    equal(require('saves.vetting').refusalOf(vet, saved).reason, problem)
  end
end)

case('one damaged record costs no other, and bad settings fall back', function()
  local bad = { stars = 9, score = 1 }
  storage.set('levels', { fireflies = bad, everything = { stars = 2, score = 5 } })
  storage.set('highScores', { zen = 'lots', timed = 70 })
  storage.setShared('volume', 11)
  storage.setShared('hints', 'maybe')
  Player():sees('2 / ')
  equal(progress.highScore(registry.modes:get('timed')), 70)
  equal(reasons, {
    ["the record of 'fireflies' is damaged (stars cannot be 9)"] = true,
    ["the record of 'zen' is damaged (it should be a number, but is string)"] = true,
  })
  equal({ settings.get('volume'), settings.get('hints') }, { 0.8, true })
  startLevel('easy'):makeMove()
  equal({ storage.get('levels').fireflies, progress.levelRecords().easy.stars }, { bad, 2 })
end)
