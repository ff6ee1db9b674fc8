-- A game that nobody watches must go as a watched one does. The host runs this under each shipped mod too.

local PlayState = require 'playstate'
local events = require 'events'
local levels = require 'engine.levels'
local moves = require 'engine.search.moves'
local phases = require 'engine.move.phases'
local registry = require 'registry'
local rules = require 'rules'
local tables = require 'engine.tables'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

-- The step in which a bot's clock is charged.
local STEP = 0.25

local heard = {}
for name in
  ('swap swapBack wave moveEnd settle shuffle rest levelUp finish opponent moved feature'):gmatch(
    '%a+'
  )
do
  events.on(name, function()
    heard[#heard + 1] = name
  end)
end

local function watched(play, move)
  play:perform(move.action, unpack(move))
  while not play:isAtRest() do
    Timer.update(STEP)
    play:update(STEP)
  end
end

local function unwatched(play, move)
  phases.runUnwatched(play, play.perform, move.action, unpack(move))
end

local function stateOf(play)
  local parts = { play.score, play.movesMade, play.result, play.timer, play.__elapsed, play.log }
  parts.random, parts.heard, heard = math.getRandomState(), table.concat(heard, ' '), {}
  parts.tiles = {}
  for index, tile in ipairs(play.board:tilesIn()) do
    local cell = play.board.cells[tile.gridY][tile.gridX]
    parts.tiles[index] = table.concat({
      tile.x,
      tile.y,
      tile.color or '',
      tile.variety,
      tile.cover or '',
      tile.layers or '',
      cell.floor or '',
    }, ' ')
  end
  return tables.copy(parts)
end

local function courseOf(options, count, make)
  Timer.clear()
  local play, course = PlayState(options), {}
  heard = {}
  while not play.result and #course < count do
    local all = moves.all(play)
    make(play, all[(#course * 7 + options.seed) % #all + 1])
    course[#course + 1] = stateOf(play)
  end
  return course
end

local function expectAgreement(options, count)
  local seen, unseen = courseOf(options, count, watched), courseOf(options, count, unwatched)
  for number = 1, math.max(#seen, #unseen) do
    equal(
      unseen[number],
      seen[number],
      ('%s %s, move %d'):format(options.mode, options.level, number)
    )
  end
  return unseen
end

case('every mode and level gives the same boards, events and clock', function()
  local isModded = __mods.running()[1]
  for _, mode in ipairs(registry.modes.list) do
    local catalog = levels.listOf(mode)
    for level = 1, catalog and #catalog.list or 1 do
      local count = not catalog and 25 or isModded and 3 or 12
      expectAgreement({ mode = mode.name, level = level, seed = level }, count)
    end
  end
end)

local function timersIn(options)
  local count, counting = 0, {}
  for _, name in ipairs { 'tween', 'after', '__watch', 'update' } do
    local own = Timer[name]
    counting[name] = function(...)
      count = count + 1
      return own(...)
    end
  end
  testing.with(Timer, counting, function()
    courseOf(options, 20, unwatched)
  end)
  return count
end

if __mods.running()[1] then
  return
end

case('with no clock, a move starts no timer', function()
  equal(timersIn { mode = 'zen', seed = 1 }, 0)
  equal(timersIn { mode = 'levels', levelName = 'wormhole', seed = 1 }, 0)
  assert(timersIn { mode = 'timed', seed = 1 } > 0)
end)

local function note(play, word)
  play.log = (play.log or '') .. word .. play.score .. ' '
end

local function notedLater(play, seconds)
  Timer.after(seconds, function()
    note(play, 'late')
  end)
end

local swap, clear, update = PlayState.swap, PlayState.clear, PlayState.update

for name, methods in pairs {
  ['a wrapper goes on before the wait ends'] = {
    swap = function(play, a, b)
      swap(play, a, b)
      note(play, 'swapped')
    end,
  },
  ['a timer that is started after a wait, and is as long, ends after it'] = {
    swap = function(play, a, b)
      swap(play, a, b)
      notedLater(play, rules.swapTime)
      notedLater(play, rules.swapTime / 2)
    end,
  },
  ['a long timer runs on through later moves'] = {
    swap = function(play, a, b)
      notedLater(play, play.movesMade == 0 and 9 or 60)
      swap(play, a, b)
    end,
  },
  ["a mod's update is given all the time"] = {
    update = function(play, dt)
      update(play, dt)
      play.log = (play.log or 0) + dt
    end,
  },
  ['Timer.clear ends a move where it is'] = {
    clear = function(play, clearing)
      clear(play, clearing)
      Timer.clear()
      for _, tile in ipairs(play.board:tilesIn()) do
        tile.x, tile.y = tile:restPosition()
      end
      note(play, 'cleared')
      play:finish('won')
    end,
  },
} do
  case(name, function()
    testing.with(PlayState, methods, function()
      local course = expectAgreement({ mode = 'zen', seed = 2 }, 15)
      assert(course[#course][6], 'the mod did nothing')
    end)
  end)
end

case("an action's own fall is waited for, with the timers that follow it", function()
  registry.actions:register('dig', {
    perform = function(play)
      play.board.tiles[8][1] = nil
      play:dropTiles(function()
        notedLater(play, 0.5)
      end)
    end,
  })
  for _, make in ipairs { watched, unwatched } do
    local play = PlayState { seed = 1 }
    make(play, { action = 'dig' })
    equal(play.log, 'late0 ')
  end
end)

case('a bad tween is the same error', function()
  local play = PlayState { seed = 1 }
  function play.board.getFallingTiles()
    return { [{ y = 0 }] = { y = 'down' } }
  end
  testing.fails("can't tween 'y'", function()
    play:copy(1):swap(unpack(play.board:findMoves(1)[1]))
  end)
end)
