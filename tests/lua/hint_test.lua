local Board = require 'board'
local Hint = require 'screens.hint'
local PlayState = require 'playstate'
local registry = require 'registry'
local rules = require 'rules'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

registry.levels:register('last', {
  title = 'Last',
  moves = 1,
  colors = 8,
  goals = { { type = 'crates' } },
  layout = { 'GGYOP', 'OPGCW', 'CWOPY', 'PBBWB', 'YxCYP' },
})

local function hinted()
  local player = testing.player { mode = 'levels', levelName = 'last', seed = 1 }
  player:press('h')
  return player:focus().hint:advice(player:play()), player:play()
end

case('the hint is the best move, and not the first', function()
  local move, play = hinted()
  equal(move, play:hint())
  assert(move[1] ~= play:findMoves()[1][1])
  testing.perform(play, move.action, unpack(move))
  equal(play.result, 'won')
end)

case('a mod may replace `play:hint` or `Hint.find`', function()
  local function first(play)
    return play:findMoves()[1]
  end
  local function firstPair(board)
    return board:findMoves(1)[1]
  end
  for object, fields in pairs { [PlayState] = { hint = first }, [Hint] = { find = firstPair } } do
    testing.with(object, fields, function()
      local move, play = hinted()
      equal(move, first(play))
    end)
  end
end)

case(
  'on a large board the search is spread over frames, and follows a change of the board',
  function()
    local scans, calculateMatches = 0, Board.calculateMatches
    local function counted(board)
      scans = scans + 1
      return calculateMatches(board)
    end
    testing.with(rules, { columns = 24, rows = 24 }, function()
      local player = testing.player { mode = 'zen', seed = 1 }
      local play, hint, most = player:play(), player:focus().hint, 0
      testing.with(Board, { calculateMatches = counted }, function()
        player:press('h', 'h', 'left', 'left')
        -- The same gems, but as other tiles.
        play.board.tiles = Board.fromRows(play.board:toRows()).tiles
        for _ = 1, 60 do
          scans = 0
          player:frame()
          most = math.max(most, scans)
        end
      end)
      assert(most > 0 and most < 100, most)
      equal(hint:advice(play), play:hint())
    end)
  end
)

case('a blast that does more than look leaves no trace in a hint or a finale', function()
  registry.varieties:register('meteor', {
    blast = function(board)
      board.tiles[1][math.random(5)].cover, board.cells[1][1].floor = 'chain', 'ice'
      return {}
    end,
  })
  local player = testing.player { mode = 'levels', levelName = 'last', seed = 1 }
  local play = player:play()
  play.board.tiles[4][2].variety = 'meteor'
  testing.leavesNoTrace(play.board, function()
    player:press('h')
    assert(player:focus().hint:advice(play))
    play:finish('won')
    player:wait(3)
  end)
end)

case('the hint is what `play:hint` gives, even if that is nothing', function()
  testing.with(PlayState, { hint = function() end }, function()
    equal((hinted()), nil)
  end)
end)
