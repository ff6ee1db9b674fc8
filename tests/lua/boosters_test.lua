local PlayState = require 'playstate'
local features = require 'engine.features'
local recording = require 'engine.move.recording'
local registry = require 'registry'
local stock = require 'saves.boosters'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local OPEN = { '......', '......', '......', '......', '......', '......' }

local function level(name, fields)
  fields.title, fields.layout = name, fields.layout or OPEN
  fields.goals = fields.goals or { { type = 'score', count = 999999 } }
  registry.levels:register(name, fields)
end

level('long', { moves = 30 })
level('short', { moves = 1 })
level('brief', { seconds = 1 })
level('easy', { moves = 9, goals = { { type = 'score', count = 50 } }, stars = { 60, 70 } })
level('after', { moves = 9 })
level('pieces', {
  moves = 30,
  legend = {
    k = { variety = 'stone' },
    b = { variety = 'boulder', layers = 3 },
    j = { variety = 'geode', layers = 2 },
    r = { color = 'red', variety = 'row' },
  },
  layout = { 'm.....bb', '......bb', '.j......', 'r.......', '........', 'kXxcI...' },
})

---A player who has so many stars, on levels that are not there.
local function withStars(stars, options)
  local player, records = testing.player(), {}
  for index = 1, math.ceil(stars / 3) do
    records['old-' .. index] = { stars = math.min(3, stars - 3 * (index - 1)), score = 1 }
  end
  storage.set('levels', records)
  options = type(options) == 'string' and { mode = 'levels', levelName = options } or options
  options.seed = 1
  player.game:start(options)
  return player
end

---Of hammers, shuffles and more moves.
local function left()
  local counts = {}
  for index, holding in ipairs(stock.holdings()) do
    counts[index] = holding.left
  end
  return counts
end

local function lacks(player, words)
  assert(not player:read():find(words, 1, true), words .. ' is on screen')
end

local function hammer(player, x, y)
  player:clickOn('Hammer')
  player:clickCell(x, y)
  player:finishMove()
end

local function confirm(player)
  player:wait(0.5)
  player:clickOn('Use one')
  player:finishMove()
  player:frame()
end

local function lose(player)
  while not player:play().result do
    player:makeMove()
  end
  player:wait(1.2)
end

case('stars that a player already has are worth their boosters', function()
  for stars, expected in pairs {
    [0] = { 0, 0, 0 },
    [4] = { 0, 0, 0 },
    [5] = { 1, 0, 0 },
    [10] = { 1, 0, 1 },
    [15] = { 1, 1, 1 },
    [180] = { 12, 12, 12 },
  } do
    withStars(stars, 'long')
    equal(left(), expected, stars .. ' stars')
  end
  lacks(withStars(4, 'long'), 'Hammer')
end)

case('a hammer says its price first, costs no move, and is saved at once', function()
  local player = withStars(20, 'long')
  player:clickOn('Hammer')
  player:sees('at most 2 stars')
  player:press('escape')
  player:clickCell(3, 3)
  equal({ left(), player:play().score }, { { 2, 1, 1 }, 0 })
  hammer(player, 3, 3)
  local play = player:play()
  equal({ left(), play.movesMade, play.mostStars }, { { 1, 1, 1 }, 0, 2 })
  equal(storage.get('__game:levels').score, play.score)
  player:restart()
  player:clickOn('Continue')
  equal({ left(), player:play().mostStars }, { { 1, 1, 1 }, 2 })
  player:press('1')
  player:enterCell(2, 2)
  player:finishMove()
  equal(left(), { 0, 1, 1 })
  player:sees('15 stars to go')
  local score = player:play().score
  hammer(player, 4, 4)
  equal(player:play().score, score, 'with none left')
end)

case('a hammer takes one hit from each piece, and is kept where it would do nothing', function()
  local player = withStars(180, 'pieces')
  local play = player:play()
  local board = play.board
  player:clickOn('Hammer')
  for _, y in ipairs { 1, 6 } do
    player:clickCell(1, y)
    player:sees('It would do nothing')
  end
  player:press('escape')
  equal({ left()[1], play.mostStars }, { 12 })

  local geode, firstRow = board:tileAt(2, 3), board:tilesIn(1, 4, 8, 4)
  for _, blow in ipairs {
    { 2, 6, board:tileAt(2, 6), 'layers', 1 },
    { 4, 6, board:tileAt(4, 6), 'cover', nil },
    { 8, 2, board:tileAt(7, 1), 'layers', 2 },
    { 2, 3, geode, 'layers', 1 },
    { 5, 6, board.cells[6][5], 'layers', 1 },
  } do
    play:perform('useBooster', 'hammer', board:tileAt(blow[1], blow[2]))
    equal(blow[3][blow[4]], blow[5], blow[1] .. ',' .. blow[2])
    player:finishMove()
  end
  assert(firstRow[1].variety == 'row')
  play:perform('useBooster', 'hammer', firstRow[1])
  equal(board:tilesIn(3, firstRow[1].gridY, 6, firstRow[1].gridY), {}, 'a special fires')
  player:finishMove()
  equal(left()[1], 6)
end)

case('a shuffle asks first, and neither scores nor moves a belt', function()
  local player = withStars(15, 'long')
  local play = player:play()
  local before = play.board:toRows()
  player:press('tab', 'tab', 'return', 'return')
  player:sees('at most 2 stars')
  player:wait(0.5)
  player:press('return')
  equal({ left(), play.board:toRows() }, { { 1, 1, 1 }, before })
  player:press('2')
  local function refuse()
    error('the listeners for moveEnd had a turn')
  end
  testing.with(features, { afterListeners = refuse }, function()
    confirm(player)
  end)
  assert(table.concat(play.board:toRows()) ~= table.concat(before))
  equal({ left(), play.score, play.movesMade }, { { 1, 0, 1 }, 0, 0 })
end)

case('more moves are offered on the loss card, and no stray input spends them', function()
  local player = withStars(10, 'short')
  lose(player)
  local box = player:find('3 more moves').box
  for _ = 1, 3 do
    player:clickBox(box)
    player:wait(0.25)
  end
  player:press('return')
  player:sees('Out of moves')
  equal(left(), { 1, 0, 1 })
  player:enterOn('3 more moves')
  confirm(player)
  equal({ left(), player:play().result, player.game.dialogs }, { { 1, 0, 0 }, nil, {} })
  player:restart()
  player:clickOn('Continue')
  lose(player)
  equal({ player:play().movesMade, left() }, { 4, { 1, 0, 0 } })
  player:sees('Out of moves')
  lacks(player, '3 more moves')
  equal(storage.get('__totals').losses, { ['levels/short'] = 1 }, 'one game is one loss')
end)

case('every third loss on a level brings what helps there', function()
  local player = withStars(0, 'short')
  for losses = 1, 6 do
    lose(player)
    equal(left(), { 0, 0, math.floor(losses / 3) })
    if losses == 3 then
      player:sees('A gift')
      player:find('3 more moves')
    end
    player:press('return')
  end
  player = withStars(10, 'brief')
  for _ = 1, 3 do
    player:wait(5)
    player:sees("Time's up!")
    testing.fails('there is no', function()
      player:find('3 more moves')
    end)
    player:press('return')
  end
  equal(left(), { 2, 0, 1 })
end)

local function winWithAHammer(stars)
  local player = withStars(stars, 'easy')
  hammer(player, 3, 3)
  player:wait(0.5)
  player:press('return')
  player:wait(1.5)
  return player
end

case('a win with a booster earns two stars, opens the next level, and tells of the next', function()
  local player = winWithAHammer(5)
  equal(storage.get('levels').easy.stars, 2)
  player:sees('3 more stars for a booster: 3 more moves')
  player:clickOn('Next')
  player:wait(5)
  equal({ player:play().stage.name, player:play().mostStars }, { 'after' })
  winWithAHammer(8):sees('Your stars earned a booster: 3 more moves')
end)

case('a rewound game gives its boosters back, unless it had won with them', function()
  local player = withStars(5, 'long')
  hammer(player, 3, 3)
  player:restart()
  player:clickOn('Continue')
  player:play().rewound = true
  player:restart()
  equal(left(), { 1, 0, 0 })

  player = winWithAHammer(5)
  player:play().rewound, player:play().__boosters = true, nil
  player:restart()
  equal(left(), { 0, 0, 0 })
end)

case('the rules need no save, and a recorded booster plays the same again', function()
  storage.__startEmpty()
  local function outcome(isRecorded)
    local play = PlayState { mode = 'levels', levelName = 'short', seed = 4 }
    local function use(...)
      local move = isRecorded and recording.read(play.board, recording.of('useBooster', ...))
      testing.perform(play, 'useBooster', unpack(move or { ... }))
    end
    use('moreMoves')
    equal(play.mostStars, nil, 'too early')
    use('hammer', play.board:tileAt(2, 2))
    use('shuffle')
    testing.perform(play, 'swap', unpack(play:hint()))
    use('shuffle')
    equal(play.result, 'lost')
    use('moreMoves')
    equal({ play.canInput, play.__boosters }, { true, { hammer = 1, shuffle = 1, moreMoves = 1 } })
    return recording.outcomeOf(play)
  end
  equal(outcome(true), outcome(false))
end)

case('hints and bots know of none, and only a mode that asks has any', function()
  local rich = withStars(180, 'long'):play()
  for _, move in ipairs { rich:hint(), unpack(rich:findMoves()) } do
    equal(move.action, 'swap')
  end
  for _, bot in ipairs { 'random', 'greedy', 'expert' } do
    equal(require('engine.search.moves').chosenBy(require('bots.' .. bot), rich).action, 'swap')
  end
  registry.modes:register('mine', { title = 'Mine', basedOn = 'levels' })
  registry.modes:register('asks', { title = 'Asks', basedOn = 'levels', hasBoosters = true })
  for _, mode in ipairs(registry.modes.list) do
    equal(mode.hasBoosters, mode.name == 'levels' or mode.name == 'asks', mode.name)
  end
  withStars(180, { mode = 'asks' }):find('Hammer')
  for _, mode in ipairs { 'mine', 'zen', 'timed' } do
    local player = withStars(180, { mode = mode })
    lacks(player, 'Hammer')
    testing.perform(player:play(), 'useBooster', 'shuffle')
    equal(player:play().mostStars, nil)
  end
  local player = withStars(180, {})
  player:clickOn('Level editor')
  player:clickOn('New level')
  player:press('p')
  player:sees('TEST')
  lacks(player, 'Hammer')
end)

case('a damaged count loses no other', function()
  local player = withStars(50, 'long')
  storage.set('__bests', { ['boosters used'] = { ['a/hammer'] = 1, ['b/hammer'] = 'x', c = -1 } })
  storage.set('__totals', { ['booster gifts'] = 'many', losses = { 3 } })
  equal(left(), { 3, 3, 3 })
  player:play().__boosters = { hammer = 'x', 4 }
  hammer(player, 3, 3)
  equal(left(), { 2, 3, 3 })
end)

case('a level that has records under two of its names earns boosters once', function()
  testing.player()
  local two, three = { stars = 2, score = 1 }, { stars = 3, score = 1 }
  storage.set('levels', { pond = two, ['pack:pond'] = three, ['other:pond'] = two })
  storage.set('__heir:level:pond', 'pack')
  equal(require('saves.progress').allStars(), 5)
end)

case('a limit of stars that makes no sense is none', function()
  for _, limit in ipairs { 'x', {}, 1.5, 0 } do
    local player = testing.player { mode = 'levels', level = 1, seed = 1 }
    player:play().mostStars, player:play().score = limit, 1e6
    player:makeMove()
    player:wait(0.2)
    equal(storage.get('levels')['first-light'].stars, 3)
  end
end)

case(
  'a level that is won brings no gift, and Retry stays where it is when more is offered',
  function()
    local player = withStars(0, 'short')
    storage.set('levels', { short = { stars = 1, score = 1 } })
    local retry
    for _ = 1, 3 do
      lose(player)
      retry = player:find('Retry').box
      player:press('return')
    end
    equal(left(), { 0, 0, 0 })
    player = withStars(10, 'short')
    lose(player)
    player:find('3 more moves')
    equal(player:find('Retry').box, retry)
  end
)

case('the card of a win says why a booster has cost the third star', function()
  local player = withStars(15, 'easy')
  testing.perform(player:play(), 'useBooster', 'shuffle')
  player:makeMove()
  player:wait(12)
  player:sees('With a booster, a win earns at most 2 stars')
end)

case('a mod adds and removes boosters, and is told what is wrong with one', function()
  local function entry(fields)
    fields.title, fields.help, fields.firstAt = 'Gold', 'Points.', 1
    fields.image, fields.every = fields.image or 'assets/images/ui/star.svg', fields.every or 9
    function fields.use(play)
      play.score = play.score + 7
    end
    return fields
  end
  for words, fields in pairs {
    ['`every` must be a whole number'] = { every = 0 },
    ['`allows` must be a function'] = { allows = true },
    ['lost.svg'] = { image = 'lost.svg' },
  } do
    testing.fails(words, function()
      registry.boosters:register('gold', entry(fields))
    end)
  end
  registry.boosters:register('gold', entry {})
  registry.boosters:remove('hammer')
  local player = withStars(5, 'long')
  lacks(player, 'Hammer')
  player:clickOn('Gold')
  confirm(player)
  equal({ player:play().score, left() }, { 7, { 0, 0, 0 } })
end)
