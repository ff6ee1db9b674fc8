local PlayState = require 'playstate'
local counts = require 'saves.counts'
local doubts = require 'tools.doubts'
local events = require 'events'
local notices = require 'view.notices'
local registry = require 'registry'
local statistics = require 'saves.statistics'
local streaks = require 'content.daily.streaks'
local testing = require 'tools.testing'

local equal = testing.equal

local function case(name, body)
  for _ = 1, 30 do
    notices.update(10)
  end
  testing.case(name, body)
end

local function named(standings, name)
  for _, standing in ipairs(standings) do
    if standing.entry.name == name then
      return standing
    end
  end
end

local function valueOf(name)
  return named(statistics.all(), name).value
end

local function earned()
  local names = {}
  for name in pairs(counts.bests('badges')) do
    names[#names + 1] = name
  end
  table.sort(names)
  return table.concat(names, ' ')
end

---A player in Zen, on a scene.
local function playerOn(rows)
  local player = testing.player { mode = 'zen', seed = 1 }
  player:play().board = testing.scene(rows)
  return player
end

local function swap(player, ...)
  player:drag(...)
  player:finishMove()
end

case('a move is counted once, as the events tell it', function()
  local player, gems, points, waves = testing.player { mode = 'zen', seed = 2 }, 0, 0, 0
  local play = player:play()
  events.on('wave', function(heard, clearing)
    if heard == play then
      gems, waves = gems + #clearing.removed, math.max(waves, play.wave)
    end
  end)
  for _ = 1, 6 do
    local before = play.score
    player:makeMove()
    points = math.max(points, play.score - before)
  end
  player:press('escape', 'escape')
  player:restart()
  player:clickOn('Continue')
  player:restart()
  equal(
    { valueOf('moves'), valueOf('gems'), valueOf('cascade'), valueOf('pointsInAMove') },
    { 6, gems, waves, points }
  )
end)

case('pieces are counted as they go, and not as they crack', function()
  local player = playerOn { '..R..  .....', 'RR...  iI...', 'xX...  .....', '.....  .....' }
  swap(player, 3, 1, 3, 2)
  equal({ valueOf('ice'), valueOf('crates'), valueOf('gems') >= 3 }, { 1, 1, true })
end)

case('a feat earns its badge, with one brief notice', function()
  local player = playerOn { '.@@..', '.....', '.....', '.....' }
  swap(player, 2, 1, 3, 1)
  equal(valueOf('pairs'), 1)
  assert(earned():find('twoPrisms'))
  player:sees('Double rainbow')
  player:wait(8)
  player:makeMove()
  assert(not player:read():find('Double rainbow'))
end)

case('rewound games, copies, games off screen and tests of the editor count for nothing', function()
  local player = testing.player { mode = 'zen', seed = 1 }
  local copy, other = player:play():copy(1), PlayState { seed = 2 }
  copy:perform('swap', unpack(copy:hint()))
  testing.perform(other, 'swap', unpack(other:hint()))
  player:press('escape', 'escape')
  player:play().rewound = true
  player:makeMove()
  player:restart()
  player:clickOn('Level editor')
  player:clickOn('New level')
  player:press('p')
  player:makeMove()
  player:restart()
  equal({ storage.get('__totals'), storage.get('__bests') }, {})
end)

case("an opponent's waves are not the player's", function()
  registry.modes:register('rival', {
    title = 'Rival',
    opponent = function(play)
      play.isRivals = not play.isRivals
      return play.isRivals and play:hint() or nil
    end,
  })
  local player, own = testing.player { mode = 'rival', seed = 1 }, 0
  events.on('wave', function(play, clearing)
    own = own + (play.isRivals and 0 or #clearing.removed)
  end)
  player:makeMove()
  player:makeMove()
  equal({ valueOf('gems'), valueOf('moves') }, { own, 2 })
  registry.modes:remove('rival')
end)

local function winFirst(count, stars)
  local records = {}
  for number = 1, count do
    records[registry.levels.list[number].name] = { stars = stars, score = 1 }
  end
  storage.set('levels', records)
end

case('old records earn their badges, which then stay', function()
  local player = testing.player()
  winFirst(9, 3)
  player:clickOn('Badges')
  player:sees('9 / 10')
  player:sees('1 of 24 earned')
  winFirst(60, 3)
  storage.set('highScores', { timed = 1e6 })
  player.game:begin('zen')
  player:makeMove()
  player:sees(' badges')
  local all = 'allLevels allStars chapter firstWin hardLevels hundredStars perfectChapter timed'
  equal(earned():gsub('cascade5 ', ''), all)
  storage.set('levels', nil)
  assert(named(statistics.badges(), 'allStars').isEarned)
end)

case('a win on the last move or with many to spare is a feat, unless a booster helped', function()
  for _, try in ipairs {
    { moves = 1, badge = 'lastMove' },
    { moves = 13, badge = 'spareMoves' },
    { moves = 12 },
    { moves = 1, booster = 'shuffle' },
  } do
    registry.levels:register('feat', {
      title = 'Feat',
      moves = try.moves,
      goals = { { type = 'score', count = 50 } },
      layout = { '.....', '.....', '.....', '.....' },
    })
    local player = testing.player { mode = 'levels', levelName = 'feat', seed = 1 }
    testing.perform(player:play(), 'useBooster', try.booster)
    player:makeMove()
    equal({ earned():match('lastMove') or earned():match('spareMoves') }, { try.badge })
    equal(valueOf('wins'), 1)
  end
  registry.levels:remove('feat')
end)

case('every page draws, wide and tall, and is reached by the keys', function()
  for _, size in ipairs { { 1280, 720 }, { 720, 1280 } } do
    local function getSize()
      return unpack(size)
    end
    local own = window.getSize
    rawset(window, 'getSize', getSize)
    local player, shown = testing.player(), ''
    player:enterOn('Badges')
    for _ = 1, player:focus():pageCount() do
      shown = shown .. player:read()
      player:press('right')
    end
    for _, catalog in ipairs { registry.badges, registry.statistics, registry.boosters } do
      for _, entry in ipairs(catalog.list) do
        assert(shown:find(entry.title, 1, true), entry.title)
      end
    end
    player:press('return')
    player:sees('Next in 5 stars')
    player:enterOn('Back')
    player:sees('More games')
    rawset(window, 'getSize', own)
  end
end)

case('a damaged number loses no other, and counting goes on', function()
  for _, damage in ipairs { 'x', { 1 }, -4, 1e300, true } do
    local player = testing.player { mode = 'zen', seed = 1 }
    storage.set('__totals', { statistics = { moves = damage, crates = 7 }, losses = { a = 2 } })
    storage.set('__bests', { badges = { gems = 1, ice = damage }, statistics = damage })
    storage.set('__counted', damage)
    player:makeMove()
    equal({ valueOf('moves'), valueOf('crates'), counts.totals('losses') }, { 1, 7, { a = 2 } })
    assert(valueOf('cascade') >= 1 and earned():find('gems') and not earned():find('ice'))
  end
end)

case('what an error has taken back is not counted again', function()
  storage.__startEmpty()
  for _, receipt in ipairs { 'first', 'second', 'second' } do
    counts.add('group', { moves = 1 }, receipt)
  end
  equal(counts.totals('group'), { moves = 2 })
end)

case('a mod has its own, from an event of its own or from the save', function()
  events.define('coin')
  registry.statistics:register('coins', {
    title = 'Coins',
    on = 'coin',
    add = function(_, count)
      return count
    end,
  })
  registry.badges:register('rich', { title = 'Rich', help = '', statistic = 'coins', goal = 5 })
  registry.badges:register('days', {
    title = 'Days',
    help = '',
    goal = 2,
    read = function(records)
      return streaks.longest(records.levels('daily'))
    end,
  })
  local player, won = testing.player { mode = 'zen', seed = 1 }, { stars = 1, score = 1 }
  storage.set('levels', { ['daily/2027-03-14'] = won, ['daily/2027-03-15'] = won })
  for _, count in ipairs { 3, -1, 0 / 0, math.huge, 2 } do
    events.emit('coin', player:play(), count)
  end
  player:restart()
  equal({ valueOf('coins'), earned() }, { 5, 'days rich' })
  registry.statistics:remove('gems')
  equal(named(statistics.badges(), 'gems'), nil, 'a badge goes with its statistic')
end)

case('a wrong entry is named', function()
  for words, entry in pairs {
    ['exactly one of'] = {},
    ['go with an event'] = { add = print },
    ["no event named 'wav'"] = { on = 'wav', add = print },
    ['`best` must be a function'] = { on = 'wave', best = 3 },
    ["no statistic named 'coin'"] = { statistic = 'coin' },
    ['`goal` must be above 0'] = { read = print, goal = 0 },
    ['lost.svg'] = { read = print, image = 'lost.svg' },
  } do
    entry.title, entry.help = 'Wrong', ''
    testing.fails(words, function()
      registry.badges:register('wrong', entry)
    end)
  end
  registry.badges:register('odd', { title = 'Odd', help = '', gaol = 3, read = tostring })
  assert(table.concat(doubts.all()):find('did you mean `goal`', 1, true))
  testing.fails('must return a number', statistics.badges)
end)
