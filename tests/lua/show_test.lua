-- What a level shows: its opening, its counters, and its finale.

local PlayState = require 'playstate'
local captions = require 'view.captions'
local countdown = require 'engine.countdown'
local events = require 'events'
local images = require 'view.images'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'
local rules = require 'rules'
local standIns = require 'view.standins'
local testing = require 'tools.testing'
local topics = require 'screens.topics'

local case, equal = testing.case, testing.equal

---Moving the red at 3, 2 up matches three. The rest is still to play for.
local function sitDown(fields)
  storage.set('levels', nil)
  local level = {
    title = 'Trial',
    moves = 5,
    colors = 8,
    stars = { 7000, 9000 },
    goals = { { type = 'collect', color = 'red', count = 30 } },
    legend = { b = 'B*' },
    layout = { 'RRGBC', 'GBRYW', 'YOPOC', 'WGbCY', 'PPOPW' },
  }
  for name, value in pairs(fields or {}) do
    level[name] = value or nil
  end
  registry.levels:register('trial', level)
  registry.levels:register('next', {
    title = 'Next',
    moves = 1,
    goals = level.goals,
    layout = { '....', '....', '....' },
    colors = 8,
  })
  local player = testing.player { mode = 'levels', levelName = 'trial', seed = 1 }
  testing.refill(player:play().board, 'CWC')
  return player, player:play()
end

local WINNING = { goals = { { type = 'collect', color = 'red', count = 3 } } }

local function shows(player, words)
  return player:read():find(words, 1, true) ~= nil
end

case('a level opens with its goals, and its clock waits until they go', function()
  local player, play = sitDown { seconds = 60 }
  player:wait(1.5)
  equal({ shows(player, 'in 5 moves, 60 s'), countdown.left(play) }, { true, 60 })
  player:wait(1.5)
  assert(not shows(player, 'in 5 moves') and countdown.left(play) < 60)
end)

case('a lesson shows its move, and goes by itself or with any move', function()
  for _, moves in ipairs { false, true } do
    local player, play = sitDown { seconds = 60, lesson = { swap = { 3, 2, 3, 1 } } }
    local screen = player:focus()
    player:wait(0.5)
    local lesson = screen:marks(player.game).lesson
    equal(lesson.way, { play.board.tiles[2][3], play.board.tiles[1][3] })
    if moves then
      player:drag(4, 5, 3, 5)
    end
    player:wait(moves and 2 or 8)
    equal({ screen:marks(player.game).lesson, play.movesMade > 0 }, { nil, moves })
    assert(countdown.left(play) < 60)
  end
end)

case("a goal's card counts a gem when it has flown there", function()
  local player, play = sitDown()
  player:wait(3)
  player:drag(3, 2, 3, 1)
  player:wait(0.3)
  equal({ play.collected.red, shows(player, 'Collect 30 red gems\n30 left') }, { 3, true })
  player:wait(0.6)
  assert(shows(player, 'Collect 27 red gems\n27 left'))
end)

case('the words of each goal that has a number count down, and the card ends on Done', function()
  local seen = {}
  for _, level in ipairs(registry.levels.list) do
    for _, goal in ipairs(level.goals) do
      local words = levelGoals.describe(goal, level, 1)
      seen[words] = true
      assert(not words:gsub('%f[%d]1%f[%D]', ''):find('%d'), words)
    end
  end
  assert(seen['Light 1 more cell'] and seen['Free 1 relic from ice'] and seen['Score 1 more point'])
  local player = sitDown(WINNING)
  player:drag(3, 2, 3, 1)
  player:wait(1.2)
  player:sees('Collect 3 red gems\nDone')
end)

case('a level that has been won opens with no lesson, and with the same deal', function()
  local player, play = sitDown { lesson = { swap = { 3, 2, 3, 1 } }, goals = WINNING.goals }
  local rows = play.board:toRows()
  player:wait(0.5)
  assert(player:focus():marks(player.game).lesson)
  player:drag(3, 2, 3, 1)
  player:finishMove()
  player.game:restart()
  player:wait(0.5)
  equal({ player:play().board:toRows(), player:focus():marks(player.game).lesson }, { rows })
end)

case('each goal gathers as many pieces as it counts', function()
  local watched, gathered, tried = nil, {}, {}
  events.on('wave', function(play, clearing)
    for _, goal in ipairs(play == watched and play.stage.goals or {}) do
      local gathers = registry.goals:get(goal.type).gathers
      gathered[goal] = gathers and (gathered[goal] or 0) + #gathers(goal, play, clearing)
    end
  end)
  for number = 2, 60, 2 do
    watched = PlayState { mode = 'levels', level = number, seed = 1 }
    while not watched.result and watched.movesMade < 10 do
      testing.perform(watched, 'swap', unpack(watched:hint()))
    end
    for _, goal in ipairs(watched.stage.goals) do
      local total = levelGoals.show(goal, watched.stage).total
      if gathered[goal] then
        equal(
          math.min(gathered[goal], total),
          total - levelGoals.left(goal, watched),
          watched.stage.name
        )
        tried[goal.type] = tried[goal.type] or gathered[goal] > 0 or nil
      end
    end
  end
  assert(tried.ice and tried.crates and tried.collect and tried.boulders and tried.relics)
end)

case('a call-out follows how much a move takes, in one wave too', function()
  local called = {}
  local function note(words)
    called[#called + 1] = words
  end
  testing.with(captions, { callOut = note }, function()
    local player = sitDown()
    player:drag(3, 2, 3, 1)
    player:finishMove()
    equal(called, {})
    player, called = sitDown { layout = { 'RRGBC', 'GBRYW', 'YO@@C', 'WGBCY', 'PPOPW' } }, {}
    player:drag(3, 3, 4, 3)
    player:wait(1.2)
    equal(called[1], 'Brilliant!')
  end)
end)

case('the finale fires the specials and counts the bonus in, and changes nothing', function()
  local player, play = sitDown(WINNING)
  player:drag(3, 2, 3, 1)
  player:finishMove()
  local rows, score = play.board:toRows(), 150 + 4 * rules.pointsPerSpareMove
  equal({ play.result, play.score, storage.get('levels').trial.score }, { 'won', score, score })
  local limits, scores = {}, { [150] = true }
  while not player.game:topDialog() do
    player:frame()
    local left = player:read():match('MOVES\n(%d+)')
    limits[#limits + 1] = left ~= limits[#limits] and left or nil
    scores[math.floor(player.game.screen.shownScore)] = true
    assert(left ~= '4' or player.game.screen.shownScore <= 150)
  end
  equal({ limits, scores[score] }, { { '4', '3', '2', '1', '0' }, true })
  for _, tile in ipairs(standIns.shownOn(play.board)) do
    assert(tile.variety ~= 'bomb')
  end
  equal({ play.board:toRows(), play.score, play.movesMade }, { rows, score, 1 })
  player:sees('850 more for the second star')
end)

case('a click or a key skips the finale', function()
  for _, event in ipairs { { key = 'return' }, { key = 'escape' }, { x = 5, y = 5, mouse = 'press' } } do
    local player, play = sitDown(WINNING)
    player:drag(3, 2, 3, 1)
    player:finishMove()
    player:wait(0.5)
    player:frame(event)
    player:frame { mouse = 'release' }
    player:press('return')
    player:sees('complete!')
    player:wait(1)
    equal(player.game.screen.shownScore, play.score)
  end
end)

case('a clock drains in the finale', function()
  local player = sitDown { goals = WINNING.goals, moves = false, seconds = 90 }
  player:drag(3, 2, 3, 1)
  player:wait(2.5)
  assert(not shows(player, '1:30') and not shows(player, '0:00'))
  player:wait(5)
  assert(shows(player, '0:00') and shows(player, 'complete!'))
end)

case('the score card lights no star for a rewound win', function()
  for _, isRewound in ipairs { false, true } do
    local player, play = sitDown(WINNING)
    play.rewound = isRewound
    player:drag(3, 2, 3, 1)
    player:finishMove()
    local icon, isLit = images.icon, false
    local function watch(path, ...)
      isLit = isLit or path == images.STAR
      icon(path, ...)
    end
    testing.with(images, { icon = watch }, function()
      equal(shows(player, 'Rewound: no stars'), isRewound)
    end)
    equal({ play.result, isLit }, { 'won', not isRewound })
  end
end)

case('a rewound win offers Next only if that level is open', function()
  for _, isRewound in ipairs { false, true } do
    local player, play = sitDown(WINNING)
    play.rewound = isRewound
    player:drag(3, 2, 3, 1)
    player:wait(8)
    equal({ shows(player, 'Retry'), shows(player, 'Next') }, { true, not isRewound })
  end
end)

case(
  'a pause hides the gems only where it stops a clock, and leads to the map of a level',
  function()
    for _, seconds in ipairs { false, 60 } do
      local player = sitDown { seconds = seconds }
      player:press('escape')
      equal(player.game.screen:marks(player.game).hidesTiles or false, seconds == 60)
      player:clickOn('Map')
      equal(player:focus().level, registry.levels:numberOf('trial'))
    end
    local player = testing.player { mode = 'timed' }
    player:press('escape')
    assert(player.game.screen:marks(player.game).hidesTiles and not shows(player, 'Map'))
  end
)

case('each pattern of the help makes the special beside it', function()
  local STEPS, count = { ['>'] = { 1, 0 }, v = { 0, 1 } }, 0
  for _, topic in ipairs(topics.chapters(registry.modes:get('zen'))[3].topics) do
    local rows, move = {}, nil
    for y, row in ipairs(topic.tiles[1] and topic.pattern or {}) do
      local x, mark = row:match('()([>v])')
      rows[y] = row:gsub('[^.]', 'R')
      move = x and { x, y, x + STEPS[mark][1], y + STEPS[mark][2] } or move
    end
    if move then
      local board = testing.scene(rows)
      local a, b = board:tileAt(move[1], move[2]), board:tileAt(move[3], move[4])
      local made = registry.actions:get('swap').plan(board, a, b).made
      equal({ #made, made[1].variety }, { 1, topic.tiles[1].variety })
      count = count + 1
    end
  end
  equal(count, 4)
end)
