local PlayState = require 'playstate'
local dates = require 'content.daily.dates'
local draw = require 'content.daily.drawing'
local greedy = require 'bots.greedy'
local legend = require 'engine.legend'
local levels = require 'engine.levels'
local progress = require 'saves.progress'
local registry = require 'registry'
local streaks = require 'content.daily.streaks'
local tables = require 'engine.tables'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal
local daily, DAY = registry.modes:get('daily'), dates.dayNamed('2027-03-14')

local function withToday(day, body)
  local date = os.date
  local function fixed(format, time)
    return time and date(format, time) or dates.partsOf(day)
  end
  testing.with(os, { date = fixed }, body)
end

local function playOut(player)
  while not player:play().result do
    testing.perform(player:play(), 'swap', greedy(player:play()))
  end
  while not player.game:topDialog() do
    player:press('space')
  end
  player:wait(1)
end

local function copiedBy(action)
  local copied
  local function note(line)
    copied = line
    return true
  end
  testing.with(input, { setClipboard = note }, action)
  return copied
end

case('days and dates agree, and what is no date has no day', function()
  for day = 1, dates.LAST_DAY, 97 do
    equal(dates.dayNamed(dates.nameOf(day)), day)
  end
  equal({ dates.nameOf(1), dates.nameOf(dates.LAST_DAY) }, { '1970-01-01', '2999-12-31' })
  equal(dates.dayNamed('2028-03-01') - dates.dayNamed('2028-02-28'), 2)
  equal({ dates.nameOf(dates.dayOf(2027, 0, 31)) }, { '2026-12-31' })
  for _, name in ipairs { '2027-02-29', '2027-13-01', '2027-3-14', '1969-12-31', '3000-01-01', '' } do
    equal(dates.dayNamed(name), nil, name)
  end
end)

case('each drawn board is its own mirror image, and no two of a year are alike', function()
  local seen, sound = {}, 0
  for day = DAY, DAY + 365 do
    local level
    repeat
      level = draw(day)
    until level
    for _, row in ipairs(level.layout) do
      for x = 1, #row do
        local left, right = row:sub(x, x), row:sub(-x, -x)
        local mirrored = tables.spell(level.legend[right]):gsub('left', 'right')
        equal(left == '#', right == '#', row)
        equal((tables.spell(level.legend[left]):gsub('left', 'right')), mirrored, row)
      end
    end
    local isTurnedOver = level.intro:find('upward') ~= nil
    local holes = table.concat(level.layout, ' '):gsub('[^# ]', '.')
    local outline = tables.spell { holes, level.goals[1].type, isTurnedOver }
    equal(seen[outline], nil, outline)
    seen[outline], level.moves = day, 20
    sound = sound + (registry.levels:problemWith(level) and 0 or 1)
  end
  assert(sound > 330, sound)
end)

-- If this fails, friends with different releases get different levels.
case('a day has the same level and the same deal everywhere', function()
  local level = levels.numbered(DAY, daily)
  equal(
    { level.name, level.title, level.moves, level.stars },
    { '2027-03-14', 'Wishing Lagoon', 18, { 11000, 18000 } }
  )
  for seed = 1, 2 do
    local play = PlayState { mode = 'daily', levelName = '2027-03-14', seed = seed }
    equal(play.board:toRows(), {
      'GGBYBPRG',
      'RRBBGPGO',
      'YGRORBRB',
      'BRRGOBGG',
      'BYOPPGRP',
      'RYRGRRBB',
      'YRPYOPGR',
      '#RYBBYR#',
    })
  end
end)

case('the bot wins with the gems that a player gets, and the calendar keeps the result', function()
  withToday(DAY, function()
    local player = testing.player()
    storage.set('levels', { ['daily/2027-03-13'] = { stars = 1, score = 10 } })
    player:clickOn('Level of the day')
    player:sees('March 2027')
    player:sees('Streak: 1 day')
    player:sees(levels.numbered(DAY, daily).title)
    player:clickOn('Play')
    playOut(player)
    equal(player:play().result, 'won')
    local record = progress.madeRecords(daily)[DAY]
    equal(record.score, player:play().score)
    local line = copiedBy(function()
      player:clickOn('Copy result')
    end)
    equal(line, 'Moonmatch 2027-03-14 ★★☆ 12,700 points, 2 days in a row')
    player:sees('Copied!')
    player:clickOn('Calendar')
    player:sees('Streak: 2 days')
    equal(
      copiedBy(function()
        player:press('c')
      end),
      line
    )
    equal(progress.starCount(), '0 / 180')
  end)
end)

case('a streak waits for today, and a day that is won late mends it', function()
  local isWon = { [1] = true, [2] = true, [3] = true, [5] = true, [6] = true }
  equal(
    { streaks.current(isWon, 6), streaks.current(isWon, 7), streaks.current(isWon, 8) },
    { 2, 2, 0 }
  )
  equal(streaks.longest(isWon), 3)
  isWon[4] = true
  equal(
    { streaks.current(isWon, 7), streaks.current(isWon, 2), streaks.longest(isWon) },
    { 6, 6, 6 }
  )
end)

case('coming days are shut, but a clock that is put back shuts none that was won', function()
  withToday(DAY - 40, function()
    local player = testing.player()
    player:clickOn('Level of the day')
    player:press('right', 'down', 'pagedown')
    equal(player:focus().day, DAY - 40)
    player:press('left', 'up')
    player:sees('25 January 2027')
    storage.set('levels', { ['daily/2027-03-14'] = { stars = 2, score = 777 } })
    player:restart()
    player:clickOn('Level of the day')
    player:press('pagedown', 'pagedown')
    player:sees('14 March 2027')
    player:sees('Best 777')
    player:press('left', 'return')
    player:sees('This day is still to come.')
    equal({ player.game:topDialog(), player.game:currentPlay() }, {})
  end)
end)

case('a saved game opens on any later day, with no wait for its level', function()
  local player = testing.player { mode = 'daily', level = DAY }
  player:makeMove()
  local rows, level = player:play().board:toRows(), tables.copy(player:play().stage)
  local function refuse()
    error('it was made again')
  end
  testing.with(require 'engine.levels.made', { await = refuse }, function()
    withToday(DAY + 400, function()
      player:restart()
      player:sees('Level of the day, 2027-03-14')
      player:clickOn('Continue')
      equal({ player:play().board:toRows(), player:play().stage }, { rows, level })
      player:makeMove()
      player:restart()
      player:clickOn('Continue')
      equal(player:play().movesMade, 2)
    end)
  end)
end)

case('a saved level that is damaged is named, and kept', function()
  local player = testing.player { mode = 'daily', level = DAY }
  player:makeMove()
  player:restart()
  local sound = storage.get('__game:daily')
  for words, damage in pairs {
    ['its level: row 2'] = function(saved)
      saved.made.layout[2] = '..'
    end,
    ['there is no level 1e+15'] = function(saved)
      saved.round = 1e15
    end,
    ['there is no level 1.5'] = function(saved)
      saved.round, saved.made = 1.5, nil
    end,
    ["its level's name"] = function(saved)
      saved.made.name = {}
    end,
    ["its level's intro"] = function(saved)
      saved.made.intro = {}
    end,
  } do
    local saved = tables.copy(sound)
    damage(saved)
    storage.set('__game:daily', saved)
    player:restart()
    player:sees(words)
    equal(storage.get('__game:daily'), saved)
  end
end)

case("the editor's Surprise me opens a made level as a draft", function()
  local player = testing.player()
  player:clickOn('Level editor')
  player:clickOn('Surprise me')
  local source = levels.numbered(player:focus().number, daily)
  player:frame()
  local level = player.game.screen.draft.level
  equal({ level.layout, level.moves, level.goals }, { source.layout, source.moves, source.goals })
  equal({ level.name, level.seed, level.titleParts, level.introParts }, {})
  assert(legend.read(level.layout, level.legend, level))
end)

case('made levels with no map lead on with Next, and a map with no `back` can be left', function()
  registry.screens:register('pick', { title = 'Pick' })
  local mode =
    registry.modes:register('own', { title = 'Own', basedOn = 'daily', mapScreen = 'pick' })
  local player = testing.player()
  player:clickOn('Own')
  player:sees('Pick')
  player:press('escape')
  player:sees('Level of the day')
  registry.modes:remove(mode.name)

  testing.with(daily, { mapScreen = false }, function()
    player = testing.player { mode = 'daily', level = DAY }
    playOut(player)
    player:clickOn('Next')
    equal(player:focus().number, DAY + 1)
  end)
end)
