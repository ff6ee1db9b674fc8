-- What a level's characters mean, what is refused, and what a save keeps of them.

local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local Player = require 'tools.player'
local doubts = require 'tools.doubts'
local features = require 'engine.features'
local form = require 'saves.form'
local invariants = require 'tools.invariants'
local modes = require 'engine.checks.modes'
local registry = require 'registry'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local function register(level)
  level.title, level.colors = 'Trial', 5
  level.moves = level.moves or not level.seconds and 20 or nil
  level.layout = level.layout or { '.....', '..z..', '.....', '.....' }
  level.legend = level.legend or { z = '.' }
  level.goals = level.goals or { { type = 'score', count = 1e6 } }
  return registry.levels:register('trial', level)
end

local function start(level)
  register(level)
  return PlayState { mode = 'levels', levelName = 'trial', seed = 1 }
end

local function refused(text, level)
  testing.fails(text, function()
    register(level)
  end)
end

local function warned(text)
  local all = table.concat(doubts.all(), '\n')
  assert(all:find(text, 1, true), all)
end

case('a table puts several things on a cell', function()
  local board = start({
    layout = { 'zke..', '.....', '.....', '.....' },
    legend = {
      z = { variety = 'crate', layers = 3, floor = 'ice', floorLayers = 2 },
      k = { color = 'red', cover = 'chain', walls = 'right bottom' },
      e = { empty = true },
    },
  }).board
  local crate, gem, none = unpack(board.tiles[1], 1, 3)
  equal(
    { crate.variety, crate.layers, board.cells[1][1] },
    { 'crate', 3, { floor = 'ice', layers = 2 } }
  )
  equal({ gem.color, gem.cover, features.at(board, 2, 1, 'walls') }, { 1, 'chain', 'right bottom' })
  equal({ none, invariants.damage(board) }, {})
end)

case('a cell that starts empty fills with the first fall', function()
  local play = start { legend = { z = { empty = true } } }
  testing.perform(play, 'swap', unpack(play:hint()))
  equal(#play.board:tilesIn(), 20)
end)

case('a board that is too empty for a move is dealt as far as gems can reach', function()
  local layout = { 'zzzzz', 'zzzzz', 'zzzzz', 'xxxxx', 'zzzzz' }
  local board = start({ slide = true, layout = layout, legend = { z = { empty = true } } }).board
  equal({ #board:tilesIn(), board:tilesIn(1, 5) }, { 20, {} })
end)

case('a slip in a legend, a relic or a feature is named', function()
  refused("write z = { variety = 'crate' }", { legend = { z = 'crate' } })
  refused("write its key as ['1']", { legend = { 'x' }, layout = { '1..', '...', '...' } })
  refused('but no `w`', { goals = { { type = 'relics' } }, buried = { { x = 1, y = 1, w = 2 } } })
  testing.fails('`falls` must be a function', function()
    registry.features:register('wind', { falls = 'left' })
  end)
  registry.features:register('fussy', {
    prepare = function()
      return 'no', { 3, 3 }
    end,
  })
  refused(
    'this function must return a message, and then a cell',
    { legend = { z = { fussy = 1 } } }
  )
end)

case('a wrong entry is refused with its cell and the cause', function()
  for text, entry in pairs {
    ['a cell has no `wall`; the fields are color, variety'] = { wall = 'left' },
    ["there is no variety named 'crates'"] = { variety = 'crates' },
    ["the layers of 'crate' must be a whole number from 1 to 5, not 6"] = {
      variety = 'crate',
      layers = 6,
    },
    ['`layers` needs a variety; a floor has `floorLayers`'] = { floor = 'ice', layers = 2 },
    ["the color is the text 'pink', but the colours are red"] = { color = 'pink' },
    ['a crate has no colour'] = { variety = 'crate', color = 'red' },
    ['with `empty` it has no tile'] = { empty = true, color = 'red' },
    ['a hole may have walls, but no belt'] = { hole = true, belt = 'up' },
    ['empty must be true or false'] = { empty = 'no' },
    ['walls must name some of top'] = { walls = 'right north' },
    ["falls must be 'up', 'down', 'left' or 'right', not true"] = { falls = true },
    ["belt must be 'up'"] = { belt = 'east' },
    ["a spawner can't bring a crate"] = { spawns = 'crate' },
    ['chance must be a number from 0 to 1, not 5'] = { spawns = { variety = 'bomb', chance = 5 } },
    ['portal must be the character of its exit'] = { portal = true },
    ['walls must be plain data'] = { walls = print },
    ["it must be text such as 'Ix', or a table, not 7"] = 7,
  } do
    refused("'z' in row 2, column 3: " .. text, { legend = { z = entry } })
  end
end)

case('a wrong board is refused with the cell and the cause', function()
  refused('row 1, column 3: a loop', { legend = { z = { falls = 'up' } } })
  local layout = { '..b..', '..z..', '.....', 'ooo..', 'oo...' }
  local function with(z, o)
    return { layout = layout, legend = { z = z, b = {}, o = o or {} } }
  end
  refused('row 1, column 3: a loop', with { portal = 'b' })
  refused(
    "row 2, column 3: the portal has no exit: no cell of the layout is 'q'",
    with { portal = 'q' }
  )
  refused("the portal has no exit of its own: 1 lead to 'o', which is on 5", with { portal = 'o' })
  refused('row 4, column 3: the boulder is broken', with({}, { variety = 'boulder' }))
  refused('relic 1 is off the board', { buried = { { x = 5, y = 2, width = 2, height = 1 } } })
  refused('relic 1 is off the board', { buried = { { x = 1, y = 1, width = 1e9, height = 1 } } })
  refused(
    'relic 1 must be whole numbers',
    { buried = { { x = 1.5, y = 2, width = 1, height = 1 } } }
  )
  refused('row 1, column 2: relic 2 lies on relic 1', {
    buried = { { x = 1, y = 1, width = 2, height = 1 }, { x = 2, y = 1, width = 1, height = 1 } },
  })
  refused(
    'row 2, column 3: relic 1 lies off the board, in a hole',
    { legend = { z = '#' }, buried = { { x = 3, y = 2, width = 1, height = 1 } } }
  )
end)

case('a goal or a limit that makes no sense is refused', function()
  for text, goal in pairs {
    ['the layout has no boulder'] = { type = 'boulders' },
    ['the layout has no relic'] = { type = 'relics' },
    ['the layout has no moonlight'] = { type = 'moonlight' },
    ["there is no special named 'crate'"] = { type = 'specials', variety = 'crate', count = 1 },
    ['only a spawner brings a moonstone'] = { type = 'moonstones' },
  } do
    refused('goal 1: ' .. text, { goals = { goal }, legend = { z = { spawns = 'moonstone' } } })
  end
  refused('seconds must be a number from 1 to 36000, not 0', { seconds = 0 })
end)

case('the odd row is the ragged one, even if it is the first', function()
  refused("row 1, '...', has 3 cells, but row 2 has 4", { layout = { '...', '....', '....' } })
end)

case('what is likely a mistake gets a warning', function()
  register {
    moves = 5,
    seconds = -1,
    legend = { z = { belt = 'left' } },
    buried = { { x = 1, y = 3, width = 1, height = 1 } },
  }
  warned('row 2, column 3: this belt carries nothing')
  warned('row 3, column 1: this relic has no ice')
  register { moves = 5, seconds = -1, legend = { z = { spawns = 'bomb' } } }
  warned('row 2, column 3: this spawner will seldom act')
  warned('seconds must be a number from 1')
  register { legend = { w = { walls = 'bottom' } }, layout = { 'w....', 'i....', '.....' } }
  warned('row 2, column 1: no new gem can reach the ice')
  register { legend = { w = { walls = 'bottom' } }, layout = { 'm....', '.....', 'wwwww' } }
  warned('row 1, column 1: the moonstone has no way out')
  register { legend = { z = { walls = 'bottom' } } }
  warned('row 3, column 3: no new gem can reach this cell')
end)

case('gems that are planted as a match are dealt at random, with a warning', function()
  local level = { layout = { 'RRR..', '.....', '.....' } }
  equal(start(level).board:calculateMatches(), false)
  local said = table.concat(require('tools.check').warnings())
  assert(said:find('row 1, column 1: these gems match before the first move'), said)
end)

case('a `buried` that is no list of rectangles is an error', function()
  testing.fails('relic 1 must be whole numbers', function()
    register { buried = { 'gold' } }
  end)
end)

case(
  '`spans` needs `fixed`, and a `lasting` or `spreadsTo` of another type does nothing',
  function()
    registry.varieties:register('wide', { symbols = '%', spans = 2 })
    registry.floors:register('moss', { symbols = '&', lasting = 3, spreadsTo = 'ice' })
    local play = start { legend = { z = '%&' } }
    local clearing = Clearing(play.board)
    clearing:hitAll { play.board.tiles[2][3] }
    clearing:apply()
    equal({ #clearing.removed, play.board.cells[2][3] }, { 1, {} })
  end
)

case('each cell has its own copy of a table in the legend', function()
  registry.features:register('fuse', {})
  local level = { legend = { z = { fuse = { left = 9 } } }, layout = { 'zz...', '.....', '.....' } }
  local board = start(level).board
  features.at(board, 1, 1, 'fuse').left = 8
  equal({ features.at(board, 2, 1, 'fuse').left, level.legend.z.fuse.left }, { 9, 9 })
end)

case('an edit to any part of the board changes its shape', function()
  local seen = {}
  for _, level in ipairs {
    {},
    { slide = true },
    { buried = { { x = 1, y = 1, width = 1, height = 1 } } },
    { buried = { { x = 2, y = 1, width = 1, height = 1 } } },
    { legend = { z = { walls = 'left' } } },
    { legend = { z = { walls = 'top' } } },
  } do
    local shape = modes.shape(start(level))
    assert(not seen[shape])
    seen[shape] = true
  end
end)

local EVERYTHING = {
  slide = true,
  layout = { 's..#.b', '...#..', 'rrr#w.', '.k.#..', '.e.#oo', 'aIl#oo' },
  legend = {
    s = { spawns = { variety = 'bomb', chance = 0.5 } },
    a = { portal = 'b' },
    b = {},
    r = { belt = 'right' },
    w = { walls = 'right' },
    k = { cover = 'chain', layers = 4 },
    e = { empty = true },
    o = { variety = 'boulder', layers = 5 },
    l = { floor = 'moonlight' },
  },
  buried = { { x = 2, y = 6, width = 1, height = 1 } },
}

case('Continue brings back all of it, and the game goes on as it would have', function()
  Player.forgetSaves()
  register(EVERYTHING)
  local function playOn(play)
    for _ = 1, 4 do
      testing.perform(play, 'swap', unpack(play.board:findMoves(1)[1]))
    end
    return form.of(play)
  end
  local player = Player { mode = 'levels', levelName = 'trial', seed = 2 }
  player:makeMove()
  local copy = Player()
  copy:enterOn('Continue')
  local continued = playOn(copy:play())
  equal(continued.board, playOn(player:play()).board)
end)

case('a save whose features are damaged, or gone with their mod, is refused', function()
  local function refusalWith(held)
    local saved = form.of(start(EVERYTHING))
    saved.board.cells[1].features = held
    return form.refusalOf(saved).reason
  end
  assert(refusalWith({ walls = 'north' }):find('walls must name'))
  equal(refusalWith { tar = true }, "there is no feature named 'tar'")
  equal(refusalWith('walls'), 'features should be a table, but is string')
end)

case("a level's characters keep the meanings that they had", function()
  local level = { goals = { { type = 'ice' } }, legend = { z = 'ic' } }
  register(level)
  registry.varieties:register('imp', { symbols = 'iR', colorless = true })
  local board = PlayState({ mode = 'levels', levelName = 'trial', seed = 1 }).board
  equal({ board.cells[2][3].floor, board.tiles[2][3].variety }, { 'ice', 'plain' })
  equal(start({ legend = { z = 'i' } }).board.tiles[2][3].variety, 'imp')
  warned("variety 'imp' takes the character 'i' from floor 'ice'")
  warned("variety 'imp' can't have the character 'R'")
end)
