-- Seeded layouts with every feature mixed. The checks read the legend for themselves, and share no
-- code with the fall.

local PlayState = require 'playstate'
local continuing = require 'tools.continuing'
local dealer = require 'engine.dealer'
local flip = require 'engine.flip'
local flow = require 'engine.flow'
local invariants = require 'tools.invariants'
local registry = require 'registry'
local routes = require 'engine.routes'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local STEPS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }
local NAMES = { 'up', 'down', 'left', 'right' }
local VARIETIES = { 'crate', 'crate', 'moonstone', 'moonstone', 'stone', 'geode' }

local function pick(list)
  return list[math.random(#list)]
end

local function maybe(chance, value)
  return math.random() < chance and value or nil
end

local function randomEntry(busy)
  local entry = {
    walls = maybe(0.15 * busy, pick(NAMES)),
    falls = maybe(0.2 * busy, pick(NAMES)),
    belt = maybe(0.3 * busy, pick(NAMES)),
    spawns = maybe(0.06, pick { 'bomb', 'moonstone', { 'red', 'white', 'geode', 'plain' } }),
    exit = maybe(0.08, true),
    floor = maybe(0.2, pick { 'ice', 'moonlight' }),
  }
  local roll = math.random() / busy
  entry.hole, entry.empty = roll < 0.05 or nil, roll >= 0.05 and roll < 0.1 or nil
  entry.variety = roll >= 0.1 and roll < 0.2 and pick(VARIETIES) or nil
  entry.holds = entry.variety == 'crate' and maybe(0.5, pick { 'bomb', 'moonstone', 'geode' })
    or nil
  entry.cover = roll >= 0.2 and roll < 0.25 and 'chain' or nil
  entry.layers = (entry.cover or entry.variety == 'crate') and math.random(5) or nil
  return entry.hole and { hole = true, walls = entry.walls } or entry
end

-- Each cell has a character of its own.
local function characterOf(x, y)
  return string.char(0xc4 + y, 0x80 + x)
end

local function randomLevel(least, most)
  local columns, rows, busy = math.random(least, most), math.random(least, most), math.random()
  local level = { title = 'Random', moves = 9, colors = 5, layout = {}, legend = {} }
  level.slide, level.goals = math.random() < 0.6, { { type = 'score', count = 1e6 } }
  for y = 1, rows do
    level.layout[y] = ''
    for x = 1, columns do
      level.layout[y] = level.layout[y] .. characterOf(x, y)
      level.legend[characterOf(x, y)] = randomEntry(busy)
    end
  end
  local x, y = math.random(columns - 1), math.random(rows - 1)
  for part = 0, math.random() < 0.4 and 3 or -1 do
    local character = characterOf(x + part % 2, y + math.floor(part / 2))
    level.legend[character] = { variety = 'boulder', layers = math.random(3) }
  end
  for _ = 1, math.random(0, 3) do
    local from = level.legend[characterOf(math.random(columns), math.random(rows))]
    from.portal = not from.hole and characterOf(math.random(columns), math.random(rows)) or nil
  end
  level.buried =
    maybe(0.4, { { x = math.random(columns), y = math.random(rows), width = 1, height = 1 } })
  return level
end

---One that is not refused, as most are for a loop.
local function soundLevel(least, most)
  while true do
    local level = randomLevel(least, most)
    local problem = registry.levels:problemWith(level)
    if not problem then
      return level
    end
    assert(problem:find('a loop') or problem:find('no exit') or problem:find('in a hole'), problem)
  end
end

local function entryAt(level, x, y)
  return x >= 1 and y >= 1 and level.legend[characterOf(x, y)] or nil
end

local function isWalled(level, x, y, stepX, stepY)
  local own, other = entryAt(level, x, y) or {}, entryAt(level, x + stepX, y + stepY) or {}
  local out, back = STEPS[own.walls] or {}, STEPS[other.walls] or {}
  return out[1] == stepX and out[2] == stepY or back[1] == -stepX and back[2] == -stepY
end

local function mayPass(level, x, y, stepX, stepY)
  if stepX == 0 or stepY == 0 then
    return not isWalled(level, x, y, stepX, stepY)
  end
  return mayPass(level, x, y, stepX, 0) and mayPass(level, x + stepX, y, 0, stepY)
    or mayPass(level, x, y, 0, stepY) and mayPass(level, x, y + stepY, stepX, 0)
end

---The cell that a tile falls into from this one.
local function nextOf(level, x, y)
  local entry = entryAt(level, x, y)
  if entry.portal then
    return entry.portal:byte(2) - 0x80, entry.portal:byte(1) - 0xc4
  end
  local stepX, stepY = unpack(STEPS[entry.falls or 'down'])
  repeat
    if isWalled(level, x, y, stepX, stepY) then
      return nil
    end
    x, y = x + stepX, y + stepY
  until not (entryAt(level, x, y) or {}).hole
  return entryAt(level, x, y) and x, y
end

local function expectNoneCanFall(level, board, hasTurns)
  for _, tile in ipairs(board:tilesIn()) do
    local x, y = nextOf(level, tile.gridX, tile.gridY)
    while x and not level.slide and board.tiles[y][x] and board.tiles[y][x]:isFixed() do
      x, y = nextOf(level, x, y)
    end
    assert(tile:isFixed() or not x or board.tiles[y][x], 'a tile could still fall')
    -- Where streams turn, a slide that would go round for ever is not made.
    for way = -1, (level.slide and not hasTurns and not tile:isFixed()) and 1 or -2, 2 do
      x, y = tile.gridX + way, tile.gridY + 1
      local isGap = entryAt(level, x, y) and board:isEmpty(x, y)
      assert(not (isGap and mayPass(level, tile.gridX, tile.gridY, way, 1)), 'a tile could slide')
    end
  end
end

---Follows the pixels of a fall.
local function expectOpenWays(level, board, tweens)
  local tween, last = routes.tween(1, tweens), {}
  while Timer.__isRunning(tween) do
    for tile in pairs(tweens) do
      local x, y = math.floor(tile.x / 32 + 1.5), math.floor(tile.y / 32 + 1.5)
      local before, isJumping = last[tile], routes.glimpsesOf(tile)
      if before and not isJumping and (before.x ~= x or before.y ~= y) then
        assert(
          math.max(math.abs(x - before.x), math.abs(y - before.y)) == 1,
          'a tile skipped a cell'
        )
        assert(
          mayPass(level, before.x, before.y, x - before.x, y - before.y),
          'a tile crossed a wall'
        )
        local other = board:tileAt(x, y)
        assert(not (level.slide and other and other:isFixed()), 'a tile went through a fixed one')
      end
      last[tile] = not isJumping and { x = x, y = y } or nil
    end
    Timer.update(0.02)
  end
end

local function takeWaiting(level, board)
  local isAny = false
  for _, tile in ipairs(board:tilesIn()) do
    if tile.variety == 'moonstone' and entryAt(level, tile.gridX, tile.gridY).exit then
      board.tiles[tile.gridY][tile.gridX], tile.hasLeft, isAny = nil, true, true
    end
  end
  return isAny
end

---Deals a level, unless it has no move.
local function tryToDeal(deal)
  local succeeded, dealt = pcall(deal)
  assert(succeeded or dealt:find("can't deal"), dealt)
  return succeeded and dealt
end

local function withoutTurns(level)
  for _, entry in pairs(level.legend) do
    entry.falls, entry.portal = nil, nil
  end
  return level
end

case('each fall ends with every tile once, by open ways, and nothing left to fall', function()
  local falls = 0
  for round = 1, 150 do
    local hasTurns = round % 3 > 0
    local level = hasTurns and soundLevel(4, 9) or withoutTurns(soundLevel(4, 9))
    local board = tryToDeal(function()
      return dealer.dealLevel(level)
    end)
    for _ = 1, board and 3 or 0 do
      local kept, share = {}, math.random()
      for _, tile in ipairs(board:tilesIn()) do
        local stays = tile.variety == 'boulder' or math.random() > share
        board.tiles[tile.gridY][tile.gridX] = stays and tile or nil
        kept[#kept + 1] = stays and { tile, tile.gridX, tile.gridY } or nil
      end
      expectOpenWays(level, board, board:getFallingTiles())
      -- A moonstone waits on an exit for the next wave, which takes it.
      while takeWaiting(level, board) do
        expectOpenWays(level, board, board:getFallingTiles())
      end
      for _, old in ipairs(kept) do
        local tile = old[1]
        assert(tile.hasLeft or board:tileAt(tile.gridX, tile.gridY) == tile, 'a tile was lost')
        assert(not tile:isFixed() or tile.gridX == old[2] and tile.gridY == old[3])
      end
      equal(invariants.damage(board), nil)
      expectNoneCanFall(level, board, hasTurns)
      equal(board:getFallingTiles(), {})
      falls = falls + 1
    end
  end
  assert(falls > 400)
end)

case('such levels can be played by hint, shuffled and saved', function()
  local games = 0
  for seed = 1, 24 do
    registry.levels:register('random', soundLevel(5, 9))
    local play = tryToDeal(function()
      return PlayState { mode = 'levels', levelName = 'random', seed = seed }
    end)
    while play and not play.result do
      if play.movesMade == 4 then
        play:shuffle()
        testing.finishMove(play)
        equal(continuing.problemWith(play), nil)
      end
      local move = not play.result and play:hint()
      if move then
        testing.perform(play, move.action, unpack(move))
      end
    end
    games = games + (play and 1 or 0)
  end
  assert(games > 20)
end)

case('with no feature in the way, the fall is that of a plain board', function()
  for seed = 1, 60 do
    local rows = {}
    for y = 1, 6 do
      rows[y] = ('%'):rep(7):gsub('.', function()
        return pick { '.', '.', '.', 'R', 'B', 'G', 'x', '#', 'm' }
      end)
    end
    local function fallen(options)
      local board, from = testing.board(rows, options), {}
      math.randomseed(seed)
      local tweens = board:getFallingTiles()
      for index, tile in ipairs(board:tilesIn()) do
        from[index] = { tile.x, tile.y, tweens[tile] }
      end
      return { board:toRows(), from }
    end
    rows[1] = '.' .. rows[1]:sub(2)
    local plain = fallen()
    equal(fallen { buried = { { x = 1, y = 1 } } }, plain)
    testing.with(flow, { gravity = 'right' }, function()
      local board = flip(testing.board(rows))
      math.randomseed(seed)
      board:getFallingTiles()
      equal(flip(board):toRows(), plain[1])
    end)
  end
end)
