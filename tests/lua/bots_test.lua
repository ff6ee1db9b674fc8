local PlayState = require 'playstate'
local greedy = require 'bots.greedy'
local random = require 'bots.random'
local testing = require 'tools.testing'

local case, cells, equal, scene = testing.case, testing.cells, testing.equal, testing.scene

local function gameFor(goal, rows)
  local play = PlayState { board = scene(rows) }
  play.stage, play.collected = { goals = { goal } }, {}
  return play
end

local function choiceOf(bot, play)
  return cells({ { bot(play) } })[1]
end

for _, name in ipairs { 'greedy', 'random', 'expert' } do
  local bot = require('bots.' .. name)

  case(name .. ' makes legal moves, leaves no trace and never touches math.random', function()
    for _, mode in ipairs { 'zen', 'levels' } do
      local play = PlayState { mode = mode }
      while play.movesMade < 12 and not play.result do
        local a, b
        local score, moves = play.score, play.movesMade
        testing.leavesNoTrace(play.board, function()
          a, b = bot(play)
        end)
        equal({ play.score, play.canInput }, { score, true })
        play:swap(a, b)
        testing.finishMove(play)
        equal(play.movesMade, moves + 1)
      end
    end
  end)

  case(name .. ' knows that two specials swap, and gives nothing on a dead board', function()
    equal(choiceOf(bot, PlayState { board = scene { '...', '-*.', '...' } }), '1,2 2,2')
    equal({ bot(PlayState { board = scene { '...', '...', '...' } }) }, {})
  end)
end

case('random picks each move about as often as the next', function()
  local play, counts = PlayState { board = scene { 'RR.R', 'BB.B', 'GG.G' } }, {}
  for _ = 1, 900 do
    local choice = choiceOf(random, play)
    counts[choice] = (counts[choice] or 0) + 1
  end
  for _, move in ipairs { '3,1 4,1', '3,2 4,2', '3,3 4,3' } do
    assert(math.abs(counts[move] - 300) < 60, move .. ' came up ' .. counts[move] .. ' times')
  end
end)

case('with no goal, greedy takes the bigger match, and else the lower', function()
  local board = scene { 'R.RR', '.R..', '....', 'BB.B' }
  equal(choiceOf(greedy, PlayState { board = board }), '2,1 2,2')
  equal(choiceOf(greedy, PlayState { board = scene { 'RR.R', '....', 'BB.B' } }), '3,3 4,3')
end)

-- In each of these the blue match is the lower, so only the goal can draw the bot to the red one.
for _, test in ipairs {
  { goal = { type = 'collect', color = 'red', count = 9 }, '....', 'RR.R', '....', 'BB.B' },
  { goal = { type = 'ice' }, '.... ....', 'RR.R i...', '.... ....', 'BB.B ....' },
  { goal = { type = 'crates' }, 'x...', 'RR.R', '....', 'BB.B' },
  { goal = { type = 'chains' }, '.... ....', 'RR.R c...', '.... ....', 'BB.B ....' },
  { goal = { type = 'moonstones' }, 'm....', 'RR.R.', '.....', '.BB.B' },
} do
  case('greedy goes for the goal: ' .. test.goal.type, function()
    equal(choiceOf(greedy, gameFor(test.goal, test)), '3,2 4,2')
  end)
end

case('greedy ignores a goal that is met', function()
  local play = gameFor({ type = 'collect', color = 'red', count = 9 }, { 'RR.R', '....', 'BB.B' })
  play.collected.red = 9
  equal(choiceOf(greedy, play), '3,3 4,3')
end)

case('greedy never sees the refill', function()
  local play = PlayState()
  local choice = choiceOf(greedy, play)
  play.board.makeTile, play.board.getFallingTiles = error, error
  math.randomseed(99)
  equal(choiceOf(greedy, play), choice)
end)

-- In each of these the five blues are worth more, but the three reds win.
for _, test in ipairs {
  { goal = { type = 'collect', color = 'red', count = 3 }, 'RR.R.', '.....', '..B..', 'BB.BB' },
  { goal = { type = 'ice' }, 'RR.R. i....', '..... .....', '..B.. .....', 'BB.BB .....' },
  { goal = { type = 'moonstones' }, '..B...', 'BB.BB.', '.....m', '..R.RR' },
} do
  case('greedy takes a certain win: ' .. test.goal.type, function()
    local play = gameFor(test.goal, test)
    equal(choiceOf(greedy, play), test.goal.type == 'moonstones' and '3,4 4,4' or '3,1 4,1')
  end)
end

case("greedy takes a win on points by a mod's scoring, which leaves no trace", function()
  local play = gameFor({ type = 'score', count = 900 }, { 'RR.R.', '.....', '..B..', 'BB.BB' })
  play.counted = { gems = 0 }
  local function pointsFor(game, tile)
    game.counted.gems, tile.wasScored = game.counted.gems + math.random(2), true
    game.board.cells[1][1].wasScored, game.board.wasScored = true, true
    return tile.gridY == 1 and 300 or 50
  end
  testing.with(PlayState, { pointsFor = pointsFor }, function()
    testing.leavesNoTrace(play.board, function()
      equal(choiceOf(greedy, play), '3,1 4,1')
    end)
  end)
  equal({ play.score, play.counted.gems }, { 0, 0 })
  assert(not play.board.wasScored and not play.board.cells[1][1].wasScored)
end)

case('greedy counts no more toward a goal than is left of it', function()
  local play = gameFor({ type = 'collect', color = 'blue', count = 9 }, { 'RR.R', '....', 'BB.B' })
  play.stage.goals[2] = { type = 'collect', color = 'red', count = 9 }
  equal(choiceOf(greedy, play), '3,3 4,3')
  play.collected.blue = 8
  equal(choiceOf(greedy, play), '3,1 4,1')
end)

case('the expert never sees the real refills', function()
  local expert, choices = require 'bots.expert', {}
  for seed = 1, 3 do
    local play, draws = PlayState { mode = 'levels', level = 12, seed = 1 }, 0
    local function counting()
      draws = draws + 1
      return draws
    end
    math.randomseed(seed)
    testing.with(math, { effectRandom = counting }, function()
      choices[seed] = choiceOf(expert, play)
    end)
    assert(draws > 1)
  end
  equal(choices, { choices[1], choices[1], choices[1] })
end)

case('greedy pursues a goal that says only which tiles it gathers', function()
  local play = gameFor({ type = 'collect', color = 'red', count = 50 }, { 'RR.R', '....', 'BB.B' })
  testing.with(require('registry').goals:get('collect'), { worth = false }, function()
    equal(choiceOf(greedy, play), '3,1 4,1')
  end)
end)
