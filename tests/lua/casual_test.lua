-- mods: casual
local Player = require 'tools.player'
local Tile = require 'tile'
local events = require 'events'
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
  assert(level.goals[1].count <= level.moves * 60)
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
