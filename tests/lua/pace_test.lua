-- When things happen in a move: falls, and blasts.

local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local Tile = require 'tile'
local flowMap = require 'engine.flow.map'
local routes = require 'engine.routes'
local rules = require 'rules'
local settings = require 'saves.settings'
local standIns = require 'view.standins'
local testing = require 'tools.testing'
local timing = require 'engine.clearing.timing'

local case, equal = testing.case, testing.equal

local STEP = 1 / 240

---Lets the tiles fall, and notes when each sets off and when it first reaches its cell.
local function fall(rows, options)
  local play = PlayState { board = testing.scene(rows, options) }
  for _, tile in ipairs(play.board:tilesIn()) do
    play.board.tiles[tile.gridY][tile.gridX] = tile.color ~= 1 and tile or nil
  end
  local isDone, time, seen, nearest = false, 0, {}, math.huge
  play:dropTiles(function()
    isDone = true
  end)
  local all = play.board:tilesIn()
  for _, tile in ipairs(all) do
    seen[tile] = { from = tile.y, ys = {} }
  end
  while not isDone do
    Timer.update(STEP)
    time = time + STEP
    for index, tile in ipairs(all) do
      local note, x, y = seen[tile], tile:restPosition()
      note.starts = note.starts or tile.y ~= note.from and time or nil
      note.lands = note.lands or math.abs(tile.x - x) + math.abs(tile.y - y) < 1.5 and time or nil
      note.ys[#note.ys + 1] = note.starts and not note.lands and tile.y or nil
      for other = 1, tile.y >= 0 and index - 1 or 0 do
        nearest =
          math.min(nearest, math.abs(all[other].x - tile.x) + math.abs(all[other].y - tile.y))
      end
    end
  end
  return function(x, y)
    return seen[play.board.tiles[y][x]]
  end, nearest, time
end

case('gems wait for the pop, speed up, and a longer fall takes longer', function()
  local at = fall { '...', '..R', '..R', '..R', 'R.R' }
  local short, long = at(1, 5), at(3, 5)
  assert(short.starts > 0.12 and long.starts > 0.12)
  assert(long.lands - long.starts > 1.8 * (short.lands - short.starts))
  for index = 3, #long.ys do
    assert(long.ys[index] - long.ys[index - 1] > long.ys[index - 1] - long.ys[index - 2])
  end
end)

case('each gem of a column lands by itself, and none runs into another', function()
  local sliding = { slide = true }
  for _, options in ipairs { {}, sliding } do
    local at, nearest = fall({ '...', '...', '.#.', '.R.', '.R.', '.R.' }, options)
    assert(at(2, 6).lands < at(2, 5).lands and at(2, 5).lands < at(2, 4).lands)
    assert(at(2, 2).lands < at(2, 1).lands)
    assert(nearest > 0.85 * Tile.SIZE, nearest)
  end
end)

case(
  'with no `fallTime` a fall takes one update, and with nobody to see it, as long as ever',
  function()
    local rows = { '...', '.R.', 'RRR' }
    testing.with(rules, { fallTime = 0 }, function()
      equal(select(3, fall(rows)), STEP)
    end)
    local seen = select(3, fall(rows))
    testing.with(graphics, {
      isActive = function()
        return false
      end,
    }, function()
      equal(select(3, fall(rows)), seen)
    end)
  end
)

local PRISM_AND_BOMB = { 'R..... ......', '..@R.. ...*..', '...... ......', 'R....R ......' }

local function timelineOf(rows)
  local board = testing.scene(rows)
  local a, b = board.tiles[2][3], board.tiles[2][4]
  board:swap(a, b)
  local clearing = Clearing.ofWave(board, { a, b })
  timing.plan(clearing)
  return timing.of(clearing), clearing.blasts
end

case('a prism charges, its gems turn into bombs, and then these fire in turn', function()
  local timeline, blasts = timelineOf(PRISM_AND_BOMB)
  local lastTurn, turned = 0, 0
  for _, time in pairs(timeline.turns) do
    assert(time > timeline.fires[blasts[1]])
    lastTurn, turned = math.max(lastTurn, time), turned + 1
  end
  equal({ blasts[1].name, #blasts, turned }, { 'prism', 5, 3 })
  assert(timeline.fires[blasts[1]] > 0.3 and timeline.fires[blasts[2]] > lastTurn + 0.2)
  for index = 3, #blasts do
    assert(timeline.fires[blasts[index]] > timeline.fires[blasts[index - 1]] + 0.05)
    assert(timeline.hits[blasts[index].origin] > timeline.fires[blasts[index]])
  end
end)

case('the longest show is ten times `blastTime`, and without `spectacle` it is once', function()
  local reds, none = ('R.'):rep(14), ('.'):rep(28)
  local rows = {
    '....' .. reds .. ' ....' .. none,
    '..@R' .. none .. ' ...*' .. none,
    '....' .. reds .. ' ....' .. none,
  }
  assert(math.abs(timelineOf(rows).seconds - 10 * rules.blastTime) < 1e-9)
  testing.with(rules, { spectacle = false }, function()
    equal(timelineOf(rows).seconds, rules.blastTime)
  end)
end)

case(
  'a gem is seen as it was until the blast reaches it, and as a bomb once it has turned',
  function()
    local player = testing.player { mode = 'zen', seed = 1 }
    local play = player:play()
    play.board = testing.scene(PRISM_AND_BOMB)
    play:swap(play.board.tiles[2][3], play.board.tiles[2][4])
    local looks = {}
    while play.wave < 2 and not play.canInput do
      player:frame(nil, 1 / 60)
      for _, standIn in ipairs(standIns.on(play.board)) do
        local tile = standIn.tile
        if tile.gridX == 6 and tile.gridY == 4 and looks[#looks] ~= tile.variety then
          looks[#looks + 1] = tile.variety
          equal(play.board.tiles[4][6], nil)
        end
      end
    end
    equal(looks, { 'plain', 'bomb' })
  end
)

case('the speed of animations changes how long a move is seen, and not what it costs', function()
  local frames, left = {}, {}
  for _, speed in ipairs { 'Normal', 'Fastest' } do
    local player = testing.player { mode = 'timed', seed = 1 }
    local play = player:play()
    settings.set('animationSpeed', speed)
    player.game.screen.opening.seconds, frames[speed] = 0, 0
    play:swap(unpack(play.board:findMoves(1)[1]))
    while not play.canInput do
      player:frame(nil, STEP)
      frames[speed] = frames[speed] + 1
    end
    left[speed] = play.timer
  end
  assert(math.abs(frames.Normal / frames.Fastest - 2.5) < 0.1)
  assert(math.abs(left.Normal - left.Fastest) < 0.05)
end)

case("Timed's clock runs at half speed during a move", function()
  local play = PlayState { mode = 'timed', seed = 1 }
  play:update(1)
  play:swap(unpack(play.board:findMoves(1)[1]))
  play:update(1)
  equal(play.timer, rules.secondsPerLevel - 1.5)
end)

case('on no shipped level do two falling gems overlap', function()
  for number = 31, 60 do
    local play = PlayState { mode = 'levels', level = number, seed = 1 }
    local drop, isFalling = play.dropTiles, false
    function play.dropTiles(_, done)
      isFalling = true
      drop(play, function()
        isFalling = false
        done()
      end)
    end
    while flowMap.hasRoutes(play.board) and play.movesMade < 4 and not play.result do
      play:perform('swap', unpack(play:hint()))
      while not play:isAtRest() do
        Timer.update(1 / 30)
        local seen = {}
        for _, tile in ipairs(isFalling and play.board:tilesIn() or {}) do
          if not tile:isFixed() and not routes.glimpsesOf(tile) then
            for _, other in ipairs(seen) do
              local apart = math.sqrt((tile.x - other.x) ^ 2 + (tile.y - other.y) ^ 2)
              assert(apart > 0.6 * Tile.SIZE, play.stage.name)
            end
            seen[#seen + 1] = tile
          end
        end
      end
    end
  end
end)
