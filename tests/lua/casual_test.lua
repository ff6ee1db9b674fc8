-- mods: casual
local Player = require 'tools.player'
local Tile = require 'tile'
local events = require 'events'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'
local testing = require 'tools.testing'
local tiles = require 'view.tiles'

local case, equal = testing.case, testing.equal

local waves = {}
events.on('wave', function(play, clearing, points)
  local gems = #clearing.removed
  waves[#waves + 1] = { number = play.wave, gems = gems, points = points, made = #clearing.made }
end)

---How long it takes for something to become true, to the nearest 10 ms.
---@param isDone fun(): any
---@return integer milliseconds
local function timeUntil(isDone)
  for elapsed = 0, 2000 do
    if isDone() then
      return math.floor(elapsed / 10 + 0.5) * 10
    end
    Timer.update(0.001)
  end
  error('it never happened', 2)
end

testing.case('stars earn no boosters', function()
  local player, won = testing.player(), { stars = 3, score = 1 }
  storage.set('levels', { a = won, b = won })
  player:clickOn('Badges')
  player:clickOn('Statistics')
  local page = player:read()
  player.game:begin('levels', 1)
  assert(not (page .. player:read()):find('Hammer'))
end)

case('a failed swap returns after 300 ms', function()
  local play = testing.play { 'RRGB', 'GBRY', 'YOPO' }
  local tile = play.board.tiles[3][1]
  play:swap(tile, play.board.tiles[3][2])
  local elapsed = timeUntil(function()
    return tile.gridX == 1
  end)
  equal(elapsed, 300)
end)

case('clearing, falling and refilling take 300 ms each', function()
  local play = testing.play { 'YOPO', 'GBRY', 'RRGB' }
  local board, faller = play.board, play.board.tiles[1][1]
  play:swap(board.tiles[2][3], board.tiles[3][3])
  timeUntil(function()
    return play.score > 0
  end)
  local clearing = timeUntil(function()
    return board.tiles[3][1]
  end)
  local falling = timeUntil(function()
    return faller.y == Tile.SIZE
  end)
  equal(board.tiles[1][1].y, -Tile.SIZE, 'a new gem waits above the board')
  local newcomer = board.tiles[1][1]
  local refilling = timeUntil(function()
    return newcomer.y == 0
  end)
  equal({ clearing, falling, refilling }, { 300, 300, 300 })
end)

case('a gem in two groups counts once', function()
  waves = {}
  testing.move(testing.play { 'GRBY', 'RBRR', 'YRGB', 'BROP' }, 2, 1, 2, 2)
  equal(waves[1], { number = 1, gems = 6, points = 60, made = 0 })
end)

case('every wave of a whole game gives 10 a gem', function()
  waves = {}
  local player, longest = Player { mode = 'zen', seed = 1 }, 0
  for _ = 1, 15 do
    player:makeMove()
  end
  for _, wave in ipairs(waves) do
    equal({ wave.points, wave.made }, { 10 * wave.gems, 0 })
    longest = math.max(longest, wave.number)
  end
  assert(longest > 1, 'there was no cascade to check')
end)

case('score goals shrink with the points', function()
  local play = testing.play({ 'RRGB', 'GBRY', 'YOPO' }, 'timed')
  equal(play.mode.gauges(play)[2].value, 600)
  local level = registry.levels:get('first-light')
  equal(levelGoals.show(level.goals[1], level).words, 'Score 900 points')
end)

local function addLevel(catalog, name)
  return catalog:register(name, {
    title = 'Late',
    moves = 9,
    goals = { { type = 'score', count = 6000 } },
    stars = { 8000, 10000 },
    layout = { '.....', '.....', '.....', '.....' },
  })
end

case('so do the goals and stars of levels that come later, in any list', function()
  local own = registry.newLevels()
  registry.modes:register('late', { title = 'Late', basedOn = 'levels', levels = own })
  for mode, catalog in pairs { levels = registry.levels, late = own } do
    local level = addLevel(catalog, 'late')
    local player = testing.player { mode = mode, levelName = 'late', seed = 1 }
    player:sees('Score 1,200 points')
    player:sees('2 stars at 1,600')
    equal({ levelGoals.starsFor(level, 1999), levelGoals.starsFor(level, 2000) }, { 2, 3 })
    player:play().score = 1200
    player:makeMove()
    equal(player:play().result, 'won')
  end
end)

case('stars that are tuned here are written for the usual rules', function()
  local game = { needs = 9, made = 9, score = 2000 }
  equal(require('engine.levels.tuning').starsFor({ game }, 9), { 10000, 10000 })
end)

case('a level that leans on specials gives more moves', function()
  local player = testing.player { mode = 'levels', level = 13, seed = 1 }
  player:sees('MOVES\n33')
  equal(levelGoals.describeLimits(registry.levels.list[13]), '33 moves')
end)

case("Zen's stages are a fifth as long", function()
  local player = testing.player { mode = 'zen', seed = 1 }
  player:play().score = 2000
  player:sees('STAGE\n2')
end)

case('gems are rounded squares 2 px apart, and the selection is translucent white', function()
  local drawn
  rawset(graphics, 'rectangle', function(mode, _, _, width, _, radius)
    drawn = { mode = mode, gap = (Tile.SIZE - width) / tiles.pixel, isRounded = radius > 0 }
  end)
  tiles.pixel = 0.5
  tiles.drawGem(Tile(1, 1, 1))
  equal(drawn, { mode = 'fill', gap = 2, isRounded = true })
  tiles.drawSelection(Tile(1, 1, 1))
  local red, green, blue, alpha = graphics.getColor()
  equal({ drawn.mode, red, green, blue, alpha < 1 }, { 'line', 1, 1, 1, true })
end)
