-- The game in progress. Its form is spelled out here, so that renaming a field of the PlayState
-- changes this file and breaks no save.

local PlayState = require 'playstate'
local checks = require 'saves.checks'
local extras = require 'saves.extras'
local registry = require 'registry'
local savedBoard = require 'saves.board'

local savedGame = {}

local KEY = 'game'

local PLAY_FIELDS = extras.setOf [[
  mode board seed score level movesMade wave canInput boardHighlightX boardHighlightY
  highlightedTile swapped result rewound stage collected timer bonus
]]

---@param play PlayState At rest.
function savedGame.write(play)
  -- A mod may have made the score or the clock infinite, which storage can't keep.
  local figures = extras.of({ score = play.score, timer = play.timer }, {}) or {}
  storage.set(KEY, {
    mode = play.mode.name,
    level = play.mode.hasLevels and (play.stage or registry.levels.list[play.level]).name or nil,
    round = not play.mode.hasLevels and play.level or nil,
    seed = play.seed,
    score = figures.score or 0,
    moves = play.movesMade,
    timer = figures.timer,
    collected = play.collected,
    rewound = play.rewound,
    cursor = { x = play.boardHighlightX + 1, y = play.boardHighlightY + 1 },
    random = math.getRandomState(),
    board = savedBoard.write(play.board),
    extras = extras.of(play, PLAY_FIELDS),
  })
end

function savedGame.remove()
  storage.set(KEY, nil)
end

---Checks all that can be checked without starting the game.
---@param saved table
---@return PlayOptions
local function optionsOf(saved)
  local mode = registry.modes:get(checks.registered(registry.modes, saved.mode))
  checks.type(saved.score, 'number', 'score')
  checks.whole(saved.moves, nil, nil, 'moves')
  checks.optional(saved.timer, 'number', 'timer')
  checks.optional(saved.rewound, 'boolean', 'rewound')
  checks.type(saved.random, 'string', 'random')
  checks.type(saved.cursor, 'table', 'cursor')
  checks.whole(saved.cursor.x, 1, nil, "the cursor's x")
  checks.whole(saved.cursor.y, 1, nil, "the cursor's y")
  for _, count in pairs(checks.optional(saved.collected, 'table', 'collected') or {}) do
    checks.type(count, 'number', 'a collected count')
  end
  return {
    mode = mode.name,
    level = mode.hasLevels and registry.levels:numberOf(
      checks.registered(registry.levels, saved.level)
    ) or checks.whole(saved.round, 1, nil, 'round'),
    seed = saved.seed ~= nil and checks.whole(saved.seed, nil, nil, 'seed') or nil,
    board = savedBoard.read(saved.board),
  }
end

---What Continue would go back to, if there is a sound save.
---@return { title: string, score: number }?
function savedGame.summary()
  return checks.read(KEY, function(saved)
    local options = optionsOf(saved)
    local mode = registry.modes:get(saved.mode)
    local title = mode.hasLevels
        and ('Level %d, %s'):format(options.level, registry.levels:get(saved.level).title)
      or mode.title
    return { title = title, score = saved.score }
  end)
end

---The saved game, ready to be settled and played. One that is damaged is set aside.
---@return PlayState?
function savedGame.read()
  return checks.read(KEY, function(saved)
    local play = PlayState(optionsOf(saved))
    play.score, play.movesMade, play.rewound = saved.score, saved.moves, saved.rewound
    play.timer, play.collected = saved.timer or play.timer, saved.collected or play.collected
    play:moveCursorTo(saved.cursor.x - 1, saved.cursor.y - 1)
    extras.restore(play, saved.extras, PLAY_FIELDS)
    math.setRandomState(saved.random)
    return play
  end)
end

return savedGame
