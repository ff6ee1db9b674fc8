local PlayState = require 'playstate'
local Tile = require 'tile'
local events = require 'events'
local invariants = require 'tools.invariants'
local legend = require 'engine.legend'
local lessons = require 'engine.levels.lessons'
local levelFaults = require 'engine.levels.faults'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'
local rules = require 'rules'
local testing = require 'tools.testing'

local case, equal, fails, move = testing.case, testing.equal, testing.fails, testing.move

-- A copy, since the cases below register a level of their own.
local shipped = { unpack(registry.levels.list) }

---Registers a sound level with some of its fields replaced.
---@param fields table
---@return Level
local function register(fields)
  local level = {
    title = 'Trial',
    moves = 5,
    goals = { { type = 'score', count = 100000 } },
    layout = { '....', '....', '....' },
  }
  for name, value in pairs(fields) do
    level[name] = value
  end
  return registry.levels:register('trial', level)
end

---Deals such a level. Its refill is cyan and white by turns, so that it starts no cascade.
---@param fields table
---@return PlayState
local function start(fields)
  register(fields)
  local play = PlayState { mode = 'levels', level = registry.levels:numberOf('trial') }
  rawset(play.board, 'makeTile', function(_, x, y)
    return Tile(x, y, 7 + (x + y) % 2)
  end)
  return play
end

---@param play PlayState
---@return number[] left For each goal.
local function goalsLeft(play)
  local left = {}
  for number, goal in ipairs(play.stage.goals) do
    left[number] = registry.goals:get(goal.type).left(goal, play)
  end
  return left
end

---@param text string
---@param fields table
local function refused(text, fields)
  fails(text, function()
    register(fields)
  end)
end

-- The shipped levels

case('there are 60 levels, whose words fit the screen', function()
  equal(#shipped, 60)
  for _, level in ipairs(shipped) do
    assert(#level.title <= 20, level.name .. ': the title is too long')
    assert(#(level.intro or '') <= 80, level.name .. ': the intro is too long')
    assert(level.stars[1] < level.stars[2], level.name .. ': no score earns two stars')
  end
end)

case('a survey of each level finds no fault and no doubt', function()
  for _, level in ipairs(shipped) do
    equal(
      { levelFaults.problemWith(level), levelFaults.doubtsAbout(level) },
      { nil, {} },
      level.name
    )
  end
end)

case('each level deals a full, sound board with all of its goals still to do', function()
  for number, level in ipairs(shipped) do
    for seed = 1, 3 do
      local play = PlayState { mode = 'levels', level = number, seed = seed }
      local what = ('%s, seed %d'):format(level.name, seed)
      equal(invariants.problemWith(play), nil, what)
      for index, goal in ipairs(level.goals) do
        equal(goalsLeft(play)[index], registry.goals:get(goal.type).total(goal, level), what)
      end
    end
  end
end)

---The goal types, holes, pieces and features of a level. A second layer is an idea of its own, and so is
---a third.
---@param level Level
---@return string[]
local function ideasIn(level)
  local ideas = { level.seconds and 'a clock' }
  ideas[#ideas + 1] = level.slide and 'slides'
  for _, goal in ipairs(level.goals) do
    ideas[#ideas + 1] = 'the goal ' .. goal.type
  end
  for _, meanings in pairs((legend.read(level.layout, level.legend, level))) do
    for _, meaning in ipairs(meanings) do
      local layers = meaning.layers or 1
      ideas[#ideas + 1] = meaning.hole and 'holes' or meaning.feature or (meaning.piece or {}).name
      ideas[#ideas + 1] = layers > 1
          and not (meaning.piece or {}).spans
          and math.min(layers, 3) .. ' layers'
        or nil
    end
  end
  return ideas
end

case('each piece, feature and goal is first met in a level with an intro and a lesson', function()
  -- These are for those who make levels, and no shipped one has them.
  local unused, met = { stone = true, geode = true, geodes = true, exit = true }, {}
  for _, level in ipairs(shipped) do
    for _, idea in ipairs(ideasIn(level)) do
      local isTaught = met[idea] or level.intro and level.lesson
      assert(isTaught, ('%s brings in %s, and does not teach it'):format(level.name, idea))
      met[idea] = true
    end
  end
  for _, goal in ipairs(registry.goals.list) do
    assert(
      met['the goal ' .. goal.name] or unused[goal.name],
      'no level has the goal ' .. goal.name
    )
  end
  for _, catalog in ipairs { registry.varieties, registry.covers, registry.floors, registry.features } do
    for _, entry in ipairs(catalog.list) do
      assert(
        met[entry.name] or unused[entry.name] or entry.__isUnlisted or entry.name == 'plain',
        'no level has ' .. entry.name
      )
    end
  end
  assert(met['a clock'] and met.slides)
end)

case('every deal has the move of its lesson, and a planted one makes what it claims', function()
  local made, planted = {}, {}
  events.on('wave', function(play, clearing)
    for _, special in ipairs(play.wave == 1 and clearing.made or {}) do
      made[#made + 1] = special.variety
    end
  end)
  for number, level in ipairs(shipped) do
    local makes = level.lesson and level.lesson.makes
    for seed = 1, makes and 40 or level.lesson and 6 or 0 do
      local play = PlayState { mode = 'levels', level = number, seed = seed }
      local what = ('%s, seed %d'):format(level.name, seed)
      made = {}
      testing.perform(play, 'swap', unpack((assert(lessons.moveOf(play, level), what))))
      equal({ play.movesMade, makes and made }, { 1, makes and { makes } }, what)
    end
    planted[level.name] = makes
  end
  equal(
    { planted['shooting-stars'], planted.supernova, planted.moonbow },
    { 'row', 'bomb', 'prism' }
  )
end)

case('a lesson that `hits` a piece shows a move that does', function()
  local layout = { '.......', '.......', '.......', '.......', '.......', '......x' }
  local level = register { layout = layout, colors = 5, lesson = { hits = 'x' } }
  for seed = 1, 10 do
    local play = PlayState { mode = 'levels', levelName = 'trial', seed = seed }
    testing.perform(play, 'swap', unpack((lessons.moveOf(play, level))))
    equal(play.board.tiles[6][7]:isFixed(), false)
  end
end)

case('a lesson that no deal can give is left out, and a wrong one is named', function()
  local level = register { lesson = { swap = { 1, 1, 3, 3 } } }
  equal((lessons.moveOf(PlayState { mode = 'levels', levelName = 'trial' }, level)), nil)
  for words, lesson in pairs {
    ['two cells of the board'] = { swap = { 1, 1, 1, 4 } },
    ["no variety named 'bom'"] = { swap = { 1, 1, 1, 2 }, makes = 'bom' },
    ['`hits` names no character'] = { hits = 'x' },
    ['`swap` must be'] = { swap = 'left' },
    ['`lit` names no character'] = { lit = {} },
  } do
    assert(lessons.doubtAbout(register { lesson = lesson }):find(words, 1, true), words)
    equal(PlayState({ mode = 'levels', levelName = 'trial' }).canInput, true)
  end
end)

-- Wrong levels

case('a ragged row is named, with the level and its file', function()
  local ragged = { layout = { '....', '...', '....' } }
  refused("level 'trial': row 2, '...', has 3 cells, but row 1 has 4", ragged)
  fails('levels_test.lua:', function()
    registry.levels:register('trial', { title = '', moves = 1, goals = {}, layout = ragged.layout })
  end)
end)

case('an unknown character is named, with its place and the known ones', function()
  local layout = { '....', '..?.', '....' }
  refused("unknown character '?' in row 2, column 3", { layout = layout })
  refused('iI (ice)', { layout = layout })
  refused("unknown character 'é' in row 3, column 2", { layout = { '....', '....', '.é..' } })
  refused(
    "unknown character 'q' in row 2, column 3",
    { layout = layout, legend = { ['?'] = 'iq' } }
  )
end)

case("a goal that the layout can't give is refused", function()
  local needs = { ice = 'ice', crates = 'crate', chains = 'chain', moonstones = 'moonstone' }
  for goal, piece in pairs(needs) do
    refused('goal 1: the layout has no ' .. piece, { goals = { { type = goal } } })
  end
  refused('it asks for 3, but the layout has 2', {
    goals = { { type = 'ice', count = 3 } },
    layout = { '....', '.iI.', '....' },
  })
end)

case('an unknown goal lists the known ones', function()
  refused("goal 2: there is no goal named 'jelly'; the choices are score, collect, specials", {
    goals = { { type = 'score', count = 100 }, { type = 'jelly' } },
  })
  refused('it needs a goal', { goals = {} })
end)

case('a colour that is never dealt is refused', function()
  refused("no 'purple' gem is ever dealt; the level's colours are red, blue, green, yellow", {
    colors = 4,
    goals = { { type = 'collect', color = 'purple', count = 10 } },
  })
end)

case('a board that is too large or too small is refused', function()
  local wide, tall = ('.'):rep(33), {}
  for y = 1, 33 do
    tall[y] = '...'
  end
  refused(
    'the width must be a whole number from 3 to 32, not 33',
    { layout = { wide, wide, wide } }
  )
  refused('the height must be a whole number from 3 to 32, not 33', { layout = tall })
  refused('the height must be a whole number from 3 to 32, not 2', { layout = { '....', '....' } })
end)

case('wrong figures are refused', function()
  refused('moves must be a whole number from 1, not 0', { moves = 0 })
  refused('colors must be a whole number from 3 to 8, not 9', { colors = 9 })
  refused('three stars must take at least the score that two take', { stars = { 900, 800 } })
  refused('count must be a whole number from 1, not nil', { goals = { { type = 'score' } } })
end)

-- Winning and losing

-- Moving 3, 2 up matches three reds, and leaves a move among the yellows.
local THREE_REDS = {
  'RRGB',
  'GBRO',
  'YYOY',
}

case('meeting the goal wins, with a bonus for each unused move', function()
  local play = start { layout = THREE_REDS, moves = 5, goals = { { type = 'score', count = 150 } } }
  move(play, 3, 2, 3, 1)
  equal({ play.result, play.canInput }, { 'won', false })
  equal(play.bonus, 4 * rules.pointsPerSpareMove)
  equal(play.score, 150 + play.bonus)
end)

case('running out of moves loses, with no bonus', function()
  local play = start { layout = THREE_REDS, moves = 1, goals = { { type = 'score', count = 151 } } }
  move(play, 3, 2, 3, 1)
  equal({ play.result, play.canInput, play.score }, { 'lost', false, 150 })
  equal(play.bonus, nil)
end)

case('a swap that matches nothing costs no move', function()
  local play = start { layout = THREE_REDS, moves = 1 }
  move(play, 1, 1, 1, 2)
  equal({ levelGoals.movesLeft(play), play.canInput }, { 1, true })
end)

case('a win takes every goal', function()
  local play = start {
    layout = THREE_REDS,
    goals = {
      { type = 'collect', color = 'red', count = 3 },
      { type = 'collect', color = 'yellow', count = 3 },
    },
  }
  move(play, 3, 2, 3, 1)
  equal({ goalsLeft(play), play.canInput }, { { 0, 3 }, true })
  move(play, 4, 3, 3, 3)
  equal({ goalsLeft(play), play.result }, { { 0, 0 }, 'won' })
end)

case('a win is one star, and the scores in `stars` give two and three', function()
  local level, stars = register { stars = { 1000, 2000 } }, {}
  for index, score in ipairs { 0, 999, 1000, 1999, 2000 } do
    stars[index] = levelGoals.starsFor(level, score)
  end
  equal(stars, { 1, 1, 2, 2, 3 })
end)

case("the last move's cascade runs and counts", function()
  local play = start {
    moves = 1,
    goals = { { type = 'collect', color = 'blue', count = 3 } },
    layout = {
      'GYOPG',
      'OGBYO',
      'RRYBB',
      'YORGP',
    },
  }
  -- The reds go, and the top blue falls in beside the other two.
  move(play, 3, 4, 3, 3)
  equal({ play.result, play.collected, play.bonus }, { 'won', { red = 3, blue = 3 }, 0 })
  equal(play.score, 150 + 2 * 150)
end)

case('clearing the ice wins, and thick ice takes two matches', function()
  local play = start {
    goals = { { type = 'ice' } },
    legend = { r = 'RI', g = 'Gi' },
    layout = {
      'GYBP',
      'BBYO',
      'rRgR',
    },
  }
  move(play, 4, 3, 3, 3)
  equal({ goalsLeft(play), play.board.cells[3][1].layers }, { { 1 }, 1 })
  move(play, 3, 2, 3, 3)
  equal(play.result, 'won')
end)

case('breaking the crates wins, and a banded one takes two hits', function()
  local play = start {
    goals = { { type = 'crates' } },
    layout = {
      'GYBP',
      'BBYO',
      'RRGR',
      'X###',
    },
  }
  move(play, 4, 3, 3, 3)
  equal({ goalsLeft(play), play.board:toRows()[4] }, { { 1 }, 'x###' })
  move(play, 3, 2, 3, 3)
  equal(play.result, 'won')
end)

case('a crate on thick ice takes one layer with it, and leaves the other', function()
  local play = start {
    goals = { { type = 'crates' }, { type = 'ice' } },
    legend = { z = 'Ix' },
    layout = {
      'RRGR',
      'zBOP',
      'YYOY',
    },
  }
  move(play, 4, 1, 3, 1)
  equal({ goalsLeft(play), play.board.cells[2][1].layers }, { { 0, 1 }, 1 })
end)

case('breaking the chains wins, and the freed gem stays', function()
  local play = start {
    goals = { { type = 'chains' } },
    legend = { r = 'Rc' },
    layout = {
      'GYBP',
      'BOYO',
      'rRGR',
    },
  }
  move(play, 4, 3, 3, 3)
  equal({ play.result, play.board:toRows()[3] }, { 'won', 'ROYG' })
end)

case('a moonstone leaves from the lowest cell, above a hole in the corner', function()
  local play = start {
    goals = { { type = 'moonstones' } },
    layout = {
      'mYBP',
      'RRGR',
      '#OYO',
    },
  }
  move(play, 4, 2, 3, 2)
  equal({ play.result, goalsLeft(play) }, { 'won', { 0 } })
end)

case("a board that no shuffle can give a move ends as 'stuck'", function()
  local play = start {
    layout = {
      '-|#',
      'RB#',
      '###',
    },
  }
  -- No three cells are in a line, so the pair of specials is the only move there will ever be.
  move(play, 1, 1, 2, 1)
  equal(play.result, 'stuck')
  equal({ play.canInput, levelGoals.movesLeft(play) }, { false, 4 })
end)
