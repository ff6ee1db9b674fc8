-- mods: duel
local PlayState = require 'playstate'
local captions = require 'view.captions'
local effects = require 'view.effects'
local events = require 'events'
local form = require 'saves.form'
local particles = require 'view.particles'
local registry = require 'registry'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local function playOn(play, count)
  for _ = 1, count do
    local move = play:hint()
    testing.perform(play, move.action, unpack(move))
  end
  return { play.score, play.board:toRows() }
end

case('a copy is the same game, and its moves are over at once', function()
  local play = PlayState { mode = 'levels', level = 60, seed = 1 }
  playOn(play, 2)
  local trial = play:copy(5)
  equal(
    { trial.score, trial.movesMade, trial.board:toRows() },
    { play.score, 2, play.board:toRows() }
  )
  assert(trial.mode == play.mode and trial.stage == play.stage and trial.board ~= play.board)
  local move = trial:hint()
  trial:perform(move.action, unpack(move))
  assert(trial:isAtRest() and trial.movesMade == 3 and trial.score > play.score)
end)

case(
  "the game and its refills stay as they were, even if a copy is given the game's tiles",
  function()
    local play = PlayState { mode = 'levels', level = 45, seed = 1 }
    local before, move = form.of(play), play:hint()
    testing.leavesNoTrace(play.board, function()
      local trial = play:copy(1)
      trial:perform(move.action, unpack(move))
      equal(trial.movesMade, 1)
      playOn(trial:copy(2), 3)
    end)
    equal(form.of(play), before)
    equal(playOn(play, 4), playOn(PlayState { mode = 'levels', level = 45, seed = 1 }, 4))
  end
)

case("its refills follow its seed, and not the game's", function()
  local play = PlayState { seed = 1 }
  local first = playOn(play:copy(7), 3)
  math.randomseed(99)
  equal(playOn(play:copy(7), 3), first)
  assert(not require('engine.tables').same(playOn(play:copy(8), 3), first))
end)

case("a mod's fields are copied with their cycles, and its closures act on the copy", function()
  local play, calls = PlayState { seed = 1 }, 0
  play.bag = { owner = play, favourite = play.board.tiles[1][1], [play.board.tiles[2][2]] = true }
  function play.earn()
    calls = calls + 1
    play.bag.coins = calls
  end
  local trial = play:copy(1)
  trial.earn()
  assert(trial.bag.owner == trial and trial.bag.favourite == trial.board.tiles[1][1])
  assert(trial.bag[trial.board.tiles[2][2]])
  equal({ trial.bag.coins, play.bag.coins, calls }, { 1, nil, 0 })
end)

case("it is not seen, heard or saved, and the game's timers stand still", function()
  local player = testing.player { mode = 'zen', seed = 1 }
  player:wait(1)
  gSounds.match:stop()
  local play, waves, ticks = player:play(), 0, 0
  events.on('wave', function(game)
    if game ~= play then
      waves = waves + 1
      gSounds.win:play()
      storage.set('coins', waves)
      captions.callOut('Peeking')
      effects.shake(50)
      particles.burst(particles.sparks, 0, 0, { 1, 1, 1 }, 5)
      Timer.after(0.1, function()
        game.hasWaited = true
      end)
    end
  end)
  Timer.every(0.01, function()
    ticks = ticks + 1
  end)
  local shown, trial = player:read(), play:copy(1)
  trial:swap(unpack(play.board:findMoves(1)[1]))
  assert(waves > 0 and trial.hasWaited)
  equal(
    { ticks, storage.get('coins'), gSounds.win:isPlaying(), gSounds.match:isPlaying() },
    { 0, nil, false, false }
  )
  equal({ player:read(), #particles.sparks.alive, (effects.shakeOffset()) }, { shown, 0, 0 })
  player:frame()
  assert(ticks > 0)
end)

case('an opponent tries its moves in copies, where they cost none and get no answer', function()
  local tried = 0
  registry.modes:register('rival', {
    title = 'Rival',
    opponent = function(play)
      if play.answered == play.movesMade then
        return nil
      end
      local best, bestScore
      for _, move in ipairs(play:findMoves()) do
        local trial = play:copy(1)
        trial:perform(move.action, unpack(move))
        equal({ trial.movesMade, trial.answered }, { play.movesMade, play.answered })
        tried = tried + 1
        if not best or trial.score > bestScore then
          best, bestScore = move, trial.score
        end
      end
      play.answered = play.movesMade
      return best
    end,
  })
  local play = PlayState { mode = 'rival', seed = 1 }
  playOn(play, 2)
  assert(tried > 4 and play.answered == 2 and play.movesMade == 2)

  local trial = play:copy(3)
  playOn(trial, 1)
  equal({ trial.answered, play.answered }, { 3, 2 }, "a bot's copy has the opponent")
end)

case('an error in a copy leaves the game whole', function()
  local play = PlayState { seed = 1 }
  local trial = play:copy(1)
  trial.board.makeTile = function()
    error 'no gems'
  end
  testing.fails('no gems', function()
    playOn(trial, 1)
  end)
  assert(graphics.isActive())
  equal(playOn(play, 3), playOn(PlayState { seed = 1 }, 3))
end)

case('a copy needs a seed and a board at rest', function()
  local play = PlayState { seed = 1 }
  testing.fails('needs a whole number', function()
    play:copy(0.5)
  end)
  play:swap(unpack(play.board:findMoves(1)[1]))
  testing.fails('needs a board at rest', function()
    play:copy(1)
  end)
end)

case('the expert plays against an opponent, and leaves no trace', function()
  local expert = require 'bots.expert'
  local play = PlayState { mode = 'duel', seed = 3 }
  local before = form.of(play)
  assert(expert(play))
  equal(form.of(play), before)
end)

case("no move in a copy touches another game's tiles", function()
  local play = PlayState { seed = 1 }
  local before, all = form.of(play), play:findMoves()
  for _, trial in ipairs { play:copy(1), play:copy(1):copy(2) } do
    for _, move in ipairs(all) do
      trial:perform(move.action, unpack(move))
      trial:swap(unpack(move))
      collectgarbage()
    end
    assert(trial.movesMade > 0)
  end
  equal(form.of(play), before)
end)

case("a mod's method gets its arguments as they are, and gives all its answers", function()
  local play = PlayState { seed = 1 }
  play.shop = { {} }
  play.shop[1].shop = play.shop
  local function buy(_, item)
    item.isSold = true
    return 1, nil, 3
  end
  testing.with(PlayState, { buy = buy }, function()
    local trial = play:copy(1)
    equal({ trial:buy(trial.shop[1]) }, { 1, nil, 3 })
    equal({ trial.shop[1].isSold, play.shop[1].isSold }, { true })
  end)
end)

case("a copy can't run the game's coroutine on", function()
  local play = PlayState { seed = 1 }
  play.deal = coroutine.wrap(function()
    coroutine.yield(1)
  end)
  testing.fails("can't run in a copy", play:copy(1).deal)
  equal(play.deal(), 1)
end)

case("a fall on a copy's board has the copy's refills", function()
  local play = PlayState { seed = 1 }
  local function refilled(trial)
    trial.board:removeMatches { trial.board:tilesIn(1, 1, 8, 1) }
    trial.board:getFallingTiles()
    return trial.board:toRows()
  end
  testing.leavesNoTrace(play.board, function()
    equal(refilled(play:copy(1)), refilled(play:copy(2):copy(1)))
    assert(refilled(play:copy(1))[1] ~= refilled(play:copy(2))[1])
  end)
end)

case('any bot can be asked about a copy, and leaves it as it was', function()
  local trial = PlayState({ mode = 'levels', level = 1, seed = 1 }):copy(1)
  local rows = trial.board:toRows()
  for _, name in ipairs { 'random', 'greedy', 'expert' } do
    assert(require('bots.' .. name)(trial))
    equal({ trial.score, trial.board:toRows() }, { 0, rows })
  end
end)

case("a shipped mod's scoring counts as edited, so the hint gives it a whole copy", function()
  assert(not require 'engine.checks.isunedited'(PlayState.pointsFor))
end)
