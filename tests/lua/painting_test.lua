-- The editor's model: what a brush, a mirror or a new row makes of a level, and its faults.

local Draft = require 'editor.model.draft'
local brushes = require 'editor.model.brushes'
local contents = require 'editor.model.contents'
local dealer = require 'engine.dealer'
local files = require 'editor.model.files'
local fresh = require 'editor.model.fresh'
local geometry = require 'editor.model.geometry'
local goals = require 'editor.model.goals'
local grid = require 'editor.model.grid'
local legend = require 'engine.legend'
local lettering = require 'editor.model.lettering'
local painting = require 'editor.model.painting'
local registry = require 'registry'
local savedBoard = require 'saves.board'
local sides = require 'engine.sides'
local sketches = require 'editor.model.sketch'
local tables = require 'engine.tables'
local testing = require 'tools.testing'
local tuning = require 'engine.levels.tuning'

local case, equal = testing.case, testing.equal

local ACROSS, UPRIGHT = { across = true }, { upright = true }

local function levelOf(layout, more)
  local level =
    { title = 'Test', moves = 20, goals = { { type = 'score', count = 10000 } }, layout = layout }
  for field, value in pairs(more or {}) do
    level[field] = value
  end
  return level
end

local function blank()
  return levelOf { '......', '......', '......', '......' }
end

local function paint(level, name, choice, x, y, more)
  local dab = more or {}
  dab.brush, dab.choice, dab.at = brushes.named(name), choice, { x = x, y = y }
  equal(dab.brush.name, name)
  return painting.paint(level, dab)
end

local function faultsOf(level)
  local list = {}
  for index, fault in ipairs(sketches.of(level).faults) do
    list[index] = ('%s,%s%s'):format(fault.x or '', fault.y or '', fault.isFatal and '!' or '')
  end
  table.sort(list)
  return table.concat(list, ' ')
end

local function dealt(level)
  math.randomseed(5)
  return savedBoard.write(dealer.dealLevel(level))
end

---What each cell holds and where each portal leads, whatever the characters.
local function meaningOf(level)
  local board, exits, cells = grid.of(level), {}, {}
  grid.each(board, function(cell, x, y)
    exits[cell.exit or false] = cell.exit and x .. ',' .. y
  end)
  grid.each(board, function(cell)
    cells[#cells + 1] = tables.spell(cell.holds) .. (exits[cell.leadsTo] or '')
  end)
  return { board.columns, cells, board.relics, board.swap }
end

case('every shipped level goes through the grid and out as the same data, with no fault', function()
  equal(#registry.levels.list, 60)
  for _, source in ipairs(registry.levels.list) do
    local level = fresh.copyOf(source)
    local expected = tables.copy(source)
    expected.name = nil
    equal(lettering.levelOf(grid.of(level), level), expected)
    equal(faultsOf(level), '')
    equal(files.needsOf(level), {})
  end
end)

case('two flips, or a line added and taken off, give every shipped level the same deal', function()
  for _, source in ipairs(registry.levels.list) do
    local level = fresh.copyOf(source)
    for _, flip in ipairs { ACROSS, UPRIGHT } do
      level = geometry.flip(geometry.flip(level, flip), flip)
    end
    for _, side in ipairs(sides.list) do
      level = geometry.resize(geometry.resize(level, side, 1), side, -1)
    end
    equal(dealt(level), dealt(source))
    equal((level.lesson or {}).swap, (source.lesson or {}).swap)
  end
end)

case('a flip turns walls, belts, relics, portals and the lesson', function()
  local level = levelOf({ 'wta.', '..a.', 'bb..' }, {
    legend = { w = { walls = 'right top' }, t = { belt = 'left' }, a = { portal = 'b' }, b = {} },
    buried = { { x = 1, y = 2, width = 2, height = 1 } },
    lesson = { swap = { 1, 1, 2, 1 } },
  })
  local flipped = geometry.flip(level, ACROSS)
  equal(flipped.legend.w, { walls = 'left top' })
  equal(flipped.legend.t, { belt = 'right' })
  equal(flipped.buried, { { x = 3, y = 2, width = 2, height = 1 } })
  equal(flipped.lesson.swap, { 4, 1, 3, 1 })
  -- In reading order they would now pair up the other way round.
  local at = sketches.of(flipped).flow.at
  equal({ at[1][2].next.x, at[2][2].next.x }, { 4, 3 })
end)

case(
  "a cell is written with the game's symbols where it can be, and the legend loses what is unused",
  function()
    local level = paint(paint(blank(), 'floor ice', 2, 1, 1), 'floor ice', 1, 2, 1)
    equal({ level.layout[1], level.legend }, { 'Ii....' })
    level = paint(paint(level, 'variety crate', 1, 1, 1), 'variety crate', 4, 3, 1)
    equal(level.layout[1], 'ria...')
    equal(level.legend, { r = 'Ix', a = { variety = 'crate', layers = 4 } })
    level = paint(paint(level, 'eraser', true, 1, 1), 'hole', true, 3, 1)
    equal({ level.layout[1], level.legend }, { '.i#...' })
  end
)

case('walls add up, and come off one by one', function()
  local level = paint(paint(blank(), 'feature walls', 'right', 1, 1), 'feature walls', 'top', 1, 1)
  equal(level.legend, { w = { walls = 'right top' } })
  equal(
    paint(level, 'feature walls', 'right', 1, 1, { takes = true }).legend,
    { w = { walls = 'top' } }
  )
end)

case('a boulder is painted and erased whole, and stays on the board', function()
  local level = paint(blank(), 'variety boulder', 3, 6, 4)
  equal(level.layout, { '......', '......', '....bb', '....bb' })
  equal(paint(level, 'variety boulder', 3, 4, 2).layout, { '......', '...bb.', '...bb.', '......' })
  equal(paint(level, 'variety crate', 1, 5, 4).layout, { '......', '......', '......', '....x.' })
  equal(paint(level, 'variety boulder', 3, 4, 3, { before = {} }).layout, level.layout)
end)

case('a portal goes with either of its ends', function()
  local level = paint(blank(), 'feature portal', 1, 6, 1, { from = { x = 1, y = 4 } })
  equal(
    { level.layout, level.legend },
    { { '.....e', '......', '......', 'p.....' }, { p = { portal = 'e' }, e = {} } }
  )
  equal(paint(level, 'eraser', true, 6, 1), blank())
  equal(paint(level, 'eraser', true, 1, 4), blank())
  equal(geometry.resize(level, sides.named.right, -1).legend, nil)
end)

case('the mirror paints each image, turned', function()
  local level =
    paint(blank(), 'feature belt', 'right', 1, 1, { mirror = { across = true, upright = true } })
  local belts = {}
  grid.each(grid.of(level), function(cell, x, y)
    belts[#belts + 1] = cell.holds.belt and x .. y .. cell.holds.belt
  end)
  equal(belts, { '11right', '61left', '14right', '64left' })
  equal(
    faultsOf(
      paint(levelOf { '.....', '.....', '.....' }, 'variety boulder', 1, 2, 1, { mirror = ACROSS })
    ),
    ''
  )
end)

case('each fault is on its cell, and one does not hide another', function()
  local key = {
    r = { falls = 'right' },
    l = { falls = 'left' },
    t = { belt = 'up' },
    o = { variety = 'boulder' },
  }
  local function faults(...)
    return faultsOf(levelOf({ ... }, { legend = key }))
  end
  equal(faults('......', '......', 'rl..rl'), '1,3! 5,3!')
  equal(faults('t....t', '......', '......'), '1,1 6,1')
  equal(faults('RRR...', '......', 'o....o'), '1,1! 1,3! 2,1! 3,1! 6,3!')
  equal(faults('.?....', '......', '......'), '2,1!')
  equal(
    faultsOf(levelOf({ 'w..', '...', '...' }, { legend = { w = { walls = 'bottom' } } })),
    '1,2 1,3'
  )
  equal(faultsOf(levelOf({ '...', '...', '...' }, { goals = { { type = 'ice' } } })), ',!')
end)

case('the first of a piece brings its goal, and the goal goes with the last', function()
  local iced = goals.follow(blank(), paint(blank(), 'floor ice', 1, 1, 1))
  equal(iced.goals, { { type = 'ice' } })
  equal(
    goals.follow(iced, paint(iced, 'variety crate', 1, 2, 2)).goals,
    { { type = 'ice' }, { type = 'crates' } }
  )
  equal(goals.follow(iced, paint(iced, 'eraser', true, 1, 1)), blank())
  local buried = paint(blank(), 'feature relic', true, 2, 2, { from = { x = 1, y = 1 } })
  buried = goals.follow(blank(), buried)
  equal(buried.goals, { { type = 'relics' } })
  equal(goals.follow(buried, paint(buried, 'floor ice', 1, 4, 4)).goals[2], { type = 'ice' })
  equal(goals.follow(iced, paint(iced, 'feature belt', 'nowhere', 3, 3)).goals, iced.goals)
end)

case('a goal gets a count once only a spawner brings its piece', function()
  local level = goals.follow(blank(), paint(blank(), 'variety geode', 1, 3, 3))
  level = goals.follow(level, paint(level, 'feature spawns', 'geode', 1, 1))
  level = goals.follow(level, paint(level, 'eraser', true, 3, 3))
  equal({ level.goals[1].type, registry.levels:problemWith(level) }, { 'geodes' })
end)

case('any painting keeps every other cell, and is sound unless a fault says otherwise', function()
  local all, sound = brushes.all(), 0
  for seed = 1, 30 do
    math.randomseed(seed)
    local level = fresh.copyOf(registry.levels.list[30 + seed])
    for _ = 1, 12 do
      local before, brush = grid.of(level), all[math.random(#all)]
      local function spot()
        return { x = math.random(before.columns), y = math.random(before.rows) }
      end
      local dab =
        { brush = brush, choice = brush.choices[math.random(#brush.choices)], at = spot() }
      dab.from = brush.joins and spot()
      local old = tables.copy(level)
      local painted = goals.follow(level, painting.paint(level, dab))
      equal(level, old)
      grid.each(grid.of(painted), function(cell, x, y)
        local isFar = math.max(math.abs(x - dab.at.x), math.abs(y - dab.at.y)) > 2
        if isFar and not brush.joins then
          equal(cell.holds, before.cells[y][x].holds)
        end
      end)
      equal(legend.problemWith(painted.layout, painted.legend), nil)
      equal(meaningOf(geometry.flip(geometry.flip(painted, ACROSS), ACROSS)), meaningOf(painted))
      if not sketches.fatalFault(sketches.of(painted)) then
        level, sound = painted, sound + 1
        equal(registry.levels:problemWith(tables.copy(level)), nil)
      end
    end
  end
  assert(sound > 250, sound)
end)

case('the largest board has a character for each cell', function()
  local layout = {}
  for y = 1, 32 do
    layout[y] = ('.'):rep(32)
  end
  local board = grid.of(levelOf(layout))
  grid.each(board, function(cell, x, y)
    cell.holds = { spawns = { variety = 'bomb', most = y * 32 + x } }
  end)
  local level = lettering.levelOf(board, levelOf(layout))
  assert(storage.canKeep(level))
  equal(contents.ofCharacter(level, legend.characters(level.layout[32])[32]).spawns.most, 33 * 32)
end)

case('a change on disk is merged field by field, and a clash can be undone', function()
  local draft = Draft.of({ level = blank(), base = blank() }, 'key')
  draft:change(paint(blank(), 'hole', true, 1, 1))
  equal(draft:merge(levelOf(blank().layout, { moves = 7 })), false)
  equal({ draft.level.moves, draft.level.layout[1] }, { 7, '#.....' })
  equal(draft:merge(levelOf({ 'x..', '...', '...' }, { moves = 7 })), true)
  assert(draft:isSaved())
  draft:undo()
  equal(draft.level.layout[1], '#.....')
end)

case('the curve, the moves and the stars follow from the games', function()
  local games = {
    { needs = 2, made = 2, score = 1000 },
    { needs = 4, made = 4, score = 2200 },
    { needs = 4, made = 4, score = 5200 },
    { made = 5, score = 9000 },
  }
  local curve = tuning.curve(games, 5)
  equal(curve, { 0, 0.25, 0.25, 0.75, 0.75 })
  equal(
    { tuning.movesFor(curve, 0.01), tuning.movesFor(curve, 0.6), tuning.movesFor(curve, 1) },
    { 2, 4, 4 }
  )
  equal(tuning.movesFor({ 0, 0 }, 0.5), nil)
  -- The early win has 1,000 and two spare moves, and must get three stars.
  equal(tuning.starsFor(games, 4), { 2000, 4000 })
end)

case('a flip leaves names alone, and a copy loses only code', function()
  registry.varieties:register('power-up', {})
  local key = { a = { variety = 'power-up', spawns = 'power-up' } }
  local level = levelOf(
    { 'a..', '...', '...' },
    { legend = key, buried = { { x = 1, width = 'w' } } }
  )
  local flipped = geometry.flip(level, UPRIGHT)
  equal({ flipped.legend, flipped.buried }, { key, level.buried })
  level.goals[1].onDone, level.itself = print, level
  local copy, lost = fresh.copyOf(level)
  equal(copy.goals, blank().goals)
  assert(storage.canKeep(copy) and lost[1])
end)

case('a dragged row of boulders is whole, and so is what is painted across one', function()
  local before = { { x = 1, y = 1 }, { x = 2, y = 1 }, { x = 3, y = 1 }, { x = 4, y = 1 } }
  local level = paint(blank(), 'variety boulder', 1, 5, 1, { before = before })
  equal(level.layout, { 'bbbbbb', 'bbbbbb', '......', '......' })
  equal(
    paint(level, 'variety crate', 1, 5, 1, { before = before }).layout,
    { 'xxxxx.', '......', '......', '......' }
  )
end)

case('a spawner gains and loses kinds, and keeps what was written by hand', function()
  local function spawnsOf(level)
    return contents.ofCharacter(level, level.layout[1]:sub(1, 1)).spawns
  end
  local level = paint(blank(), 'feature spawns', 'red', 1, 1)
  equal(spawnsOf(level), 'red')
  level = paint(paint(level, 'feature spawns', 'blue', 1, 1), 'feature spawns', 'bomb', 1, 1)
  equal({ spawnsOf(level), faultsOf(level) }, { { 'red', 'blue', 'bomb' }, '' })

  local own = { variety = 'bomb', chance = 0.5, most = 2 }
  level = levelOf({ 's.....', '......', '......' }, { legend = { s = { spawns = own } } })
  equal(paint(level, 'feature spawns', 'bomb', 1, 1), level)
  equal(paint(level, 'feature spawns', 'row', 1, 1, { takes = true }), level)
  level = paint(level, 'feature spawns', 'red', 1, 1)
  equal(spawnsOf(level), { own, 'red' })
  level = paint(level, 'feature spawns', 'red', 1, 1, { takes = true })
  equal(spawnsOf(level), own)
  equal(paint(level, 'feature spawns', 'bomb', 1, 1, { takes = true }).layout[1], '......')
end)

case('a piece inside comes with a crate, and goes with what held it', function()
  local function first(level)
    return contents.ofCharacter(level, level.layout[1]:sub(1, 1))
  end
  local level = paint(blank(), 'holds', 'moonstone', 1, 1)
  equal(first(level), { variety = 'crate', holds = 'moonstone' })
  equal(goals.follow(blank(), level).goals, { { type = 'crates' }, { type = 'moonstones' } })
  level = paint(level, 'variety geode', 2, 1, 1)
  equal(first(level), { variety = 'geode', layers = 2, holds = 'moonstone' })
  equal(first(paint(level, 'holds', 'moonstone', 1, 1, { takes = true })).holds, nil)
  equal(first(paint(level, 'variety geode', 2, 1, 1, { takes = true })), {})
  equal(first(paint(level, 'variety stone', 1, 1, 1)), { variety = 'stone' })
  equal(first(paint(level, 'color', 'red', 1, 1)), { color = 'red' })
  equal(first(paint(level, 'empty', true, 1, 1)), { empty = true })
end)
