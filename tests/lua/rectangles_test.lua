-- The editor's fill, rectangles and lines: what each makes of a level, and what it says has gone.

local brushes = require 'editor.model.brushes'
local filling = require 'editor.model.filling'
local fresh = require 'editor.model.fresh'
local geometry = require 'editor.model.geometry'
local grid = require 'editor.model.grid'
local lesson = require 'editor.model.lesson'
local rectangles = require 'editor.model.rectangles'
local registry = require 'registry'
local sides = require 'engine.sides'
local sketches = require 'editor.model.sketch'
local tables = require 'engine.tables'
local testing = require 'tools.testing'
local wholes = require 'editor.model.wholes'

local case, equal = testing.case, testing.equal

local ACROSS = { across = true }

local function levelOf(layout, more)
  local level = more or {}
  level.title, level.moves, level.layout = 'Test', 20, layout
  level.goals = { { type = 'score', count = 10000 } }
  return level
end

local function blank()
  return levelOf { '......', '......', '......', '......' }
end

local function area(x, y, width, height)
  return { x = x, y = y, width = width, height = height }
end

local function fill(level, name, choice, x, y, mirror, selection)
  local dab = { brush = brushes.named(name), choice = choice, at = { x = x, y = y } }
  dab.mirror = mirror
  return filling.fill(level, dab, selection)
end

local function portalsOf(level)
  local board, exits, found = grid.of(level), {}, {}
  grid.each(board, function(cell, x, y)
    exits[cell.exit or false] = cell.exit and x .. y
  end)
  grid.each(board, function(cell, x, y)
    found[#found + 1] = cell.leadsTo and x .. y .. '>' .. exits[cell.leadsTo]
  end)
  return table.concat(found, ' ')
end

local function beltsOf(level, y)
  local ways = {}
  for x, cell in ipairs(grid.of(level).cells[y]) do
    ways[x] = cell.holds.belt or '.'
  end
  return table.concat(ways, ' ')
end

---A boulder, a portal and a relic under ice.
local function crowded()
  return levelOf({ 'oo..e.', 'oo....', '.p..ii', '......' }, {
    legend = { o = { variety = 'boulder' }, p = { portal = 'e' }, e = {} },
    buried = { area(5, 3, 2, 1) },
  })
end

case('a fill stays in its patch, and a second takes it off', function()
  local level = levelOf { '..x...', '.x....', 'x.....' }
  local filled = fill(level, 'floor ice', 1, 1, 1)
  equal(filled.layout, { 'iix...', 'ix....', 'x.....' })
  equal({ fill(filled, 'floor ice', 1, 2, 1) }, { level, 'ice ×3', true })
  equal(fill(level, 'floor ice', 1, 1, 1, ACROSS).layout[3], 'x.....')
  equal(fill(level, 'floor ice', 1, 1, 1, ACROSS).layout[1], 'iix.ii')
end)

case('a fill in the selection takes all of that, whatever is on it', function()
  local level = levelOf { '.i....', '.I....', '......' }
  equal(fill(level, 'floor ice', 1, 2, 1, nil, area(1, 1, 3, 2)).layout[2], 'iii...')
end)

case('under the mirror, the side that is clicked gets the form in hand', function()
  local level = fill(blank(), 'feature belt', 'right', 2, 2, ACROSS)
  equal(beltsOf(level, 4), 'right right right left left left')
  level = fill(blank(), 'feature belt', 'right', 5, 2, ACROSS)
  equal(beltsOf(level, 1), 'left left left right right right')
end)

case('boulders fill a patch whole, and never spill out of it', function()
  local level = fill(levelOf { '.....x', '.....x', '.....x' }, 'variety boulder', 1, 3, 2)
  equal(level.layout, { 'bbbb.x', 'bbbb.x', '.....x' })
  equal((select(2, fill(level, 'variety boulder', 1, 1, 1))), 'boulder ×2')
end)

case('a fill says what it has broken', function()
  local level, lost = fill(crowded(), 'hole', true, 2, 2, nil, area(2, 2, 4, 2))
  equal(level.layout, { '......', '.####.', '.####i', '......' })
  equal({ lost, level.buried, level.legend }, { 'boulder, ice, portal, relic' })
end)

case('a line that is taken off says what went with it, and leaves no half', function()
  local level, lost = geometry.resize(crowded(), sides.named.up, -1)
  equal({ level.layout, lost }, { { '......', '....ii', '......' }, 'boulder, portal' })
  level, lost = geometry.resize(crowded(), sides.named.right, -1)
  equal({ lost, level.buried }, { 'ice, relic' })
  equal(select(2, geometry.resize(crowded(), sides.named.down, -1)), nil)
end)

case('a selection grows round what it would cut', function()
  local board = wholes.gridOf(crowded())
  equal(wholes.around(board, area(2, 2, 1, 1)), area(1, 1, 2, 2))
  equal(wholes.around(board, area(2, 2, 4, 2)), area(1, 1, 6, 3))
end)

case('a move takes along boulders, relics and one end of a portal', function()
  local level, lost = rectangles.move(crowded(), area(1, 1, 2, 3), area(2, 2, 2, 3))
  equal({ level.layout, lost }, { { '....e.', '.oo...', '.oo.ii', '..p...' } })
  equal(portalsOf(level), '34>51')
  level, lost = rectangles.move(level, area(5, 3, 2, 1), area(1, 2, 2, 1))
  equal(level.layout, { '....e.', 'ii....', '......', '..p...' })
  equal({ level.buried, lost }, { { area(1, 2, 2, 1) }, 'boulder' })
end)

case('under the mirror, each image moves the other way with what it has', function()
  local level = levelOf { 'x....i', '......', '......' }
  equal(rectangles.move(level, area(1, 1, 1, 1), area(2, 2, 1, 1), ACROSS).layout[2], '.x..i.')
  equal(rectangles.move(level, area(1, 1, 6, 1), area(1, 3, 6, 1), ACROSS).layout[3], 'x....i')
  equal(select(2, rectangles.clear(level, area(1, 1, 1, 1), ACROSS)), 'crate, ice')
end)

case('a paste means the same in a level whose characters differ', function()
  local target = levelOf({ '......', '......', '......', '......', 'pe....' }, {
    legend = { e = { portal = 'p' }, p = { floor = 'ice' } },
  })
  local clip = { level = crowded(), area = area(1, 1, 6, 3) }
  local level, lost, leftOut = rectangles.paste(target, clip, area(1, 2, 6, 3))
  equal(portalsOf(level), '24>52 25>15')
  equal(
    { level.layout[3], level.layout[5], level.legend.p },
    { 'bb....', 'pe....', target.legend.p }
  )
  equal({ level.buried, lost, leftOut }, { { area(5, 4, 2, 1) } })
end)

case('a paste says what could not come along', function()
  local source = crowded()
  local function leftOutOf(copied, to)
    return select(3, rectangles.paste(blank(), { level = source, area = copied }, to or copied))
  end
  equal(leftOutOf(area(2, 3, 1, 1)), 'portal')
  equal(leftOutOf(area(5, 1, 1, 1)), 'portal')
  equal(leftOutOf(area(1, 1, 6, 4), area(1, 1, 5, 4)), 'ice, relic')
  source = levelOf({ 'z..', '...', '...' }, { legend = { z = { variety = 'gone' } } })
  equal(leftOutOf(area(1, 1, 1, 1)), 'unknown piece')
end)

case('under the mirror a paste is turned, and each image has its own portals', function()
  local source = levelOf({ 'e..', 't..', 'p..' }, {
    legend = { p = { portal = 'e' }, e = {}, t = { belt = 'right' } },
  })
  local clip = { level = source, area = area(1, 1, 1, 3) }
  local level = rectangles.paste(blank(), clip, area(2, 1, 1, 3), ACROSS)
  equal({ portalsOf(level), beltsOf(level, 2) }, { '23>21 53>51', '. right . . left .' })
end)

case('a lesson moves with its cells, and is never lost or stale in silence', function()
  local level = levelOf({ '......', '..B...', 'BB.B..', '......', '......' }, {
    lesson = { swap = { 3, 2, 3, 3 }, makes = 'column' },
  })
  local moved, lost = rectangles.move(level, area(1, 2, 4, 2), area(2, 3, 4, 2))
  equal({ moved.lesson.swap, lost, lesson.doubtAbout(moved) }, { { 4, 3, 4, 4 } })
  moved, lost = rectangles.move(level, area(3, 2, 1, 1), area(6, 1, 1, 1))
  equal({ moved.lesson, lost }, { {}, "the lesson's move" })
  assert(lesson.doubtAbout((fill(level, 'variety crate', 1, 1, 3))):find("can't be made"))

  level = levelOf({ 'x..', '...', '...' }, { lesson = { hits = 'x' } })
  equal(select(2, rectangles.clear(level, area(1, 1, 1, 1))), 'crate, cells of the lesson')
  for _, shipped in ipairs(registry.levels.list) do
    equal(lesson.doubtAbout((fresh.copyOf(shipped))), nil)
  end
end)

case('no fill, move, paste or cut leaves half of anything, or changes what it was given', function()
  math.randomseed(3)
  local function any(list)
    return list[math.random(#list)]
  end
  local function anyArea(level)
    local board = wholes.gridOf(level)
    local function spot()
      return { x = math.random(board.columns), y = math.random(board.rows) }
    end
    return wholes.around(board, grid.around { spot(), spot() })
  end
  local function anyLevel()
    return (fresh.copyOf(registry.levels.list[math.random(31, 60)]))
  end
  for _ = 1, 300 do
    local level, mirror = anyLevel(), any { {}, ACROSS, { across = true, upright = true } }
    local board, before, from = grid.of(level), tables.copy(level), anyArea(level)
    local clip, brush = { level = anyLevel() }, any(brushes.all())
    clip.area = anyArea(clip.level)
    local new = any {
      function()
        return rectangles.move(level, from, rectangles.placed(board, from, anyArea(level)), mirror)
      end,
      function()
        return rectangles.paste(level, clip, rectangles.placed(board, clip.area, from), mirror)
      end,
      function()
        return rectangles.clear(level, from, mirror)
      end,
      function()
        return geometry.resize(level, any(sides.list), -1)
      end,
      function()
        local name = brush.joins and 'variety boulder' or brush.name
        local choice = any(brushes.named(name).choices)
        return fill(level, name, choice, from.x, from.y, mirror, any { false, from })
      end,
    }()
    equal(level, before)
    for _, fault in ipairs(sketches.of(new).faults) do
      local isHalf = fault.words:find('is broken') or fault.words:find('no exit')
      assert(not (isHalf or fault.words:find('^Relic %d')), fault.words)
    end
  end
end)
