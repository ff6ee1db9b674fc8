-- A game as plain data. Its form is spelled out here, so that renaming a field of the PlayState
-- changes this file and breaks no save. docs/saves.md describes it.

local PlayState = require 'playstate'
local extras = require 'saves.extras'
local levels = require 'engine.levels'
local made = require 'engine.levels.made'
local random = require 'engine.move.random'
local registry = require 'registry'
local savedBoard = require 'saves.board'
local seating = require 'engine.seating'
local vetting = require 'saves.vetting'

local form = {}

---@param play PlayState At rest.
---@return table
function form.of(play)
  random.use(play)
  -- A made level is saved whole, so the game opens at once, whatever its mode would make today.
  local madeLevel = made.isBy(play.mode) and storage.canKeep(play.stage) and play.stage or nil
  return {
    mode = play.mode.name,
    level = levels.nameIn(play),
    round = not levels.listOf(play.mode) and play.level or nil,
    made = madeLevel,
    seed = play.seed,
    -- A mod may have made the score infinite, which storage can't keep.
    score = storage.canKeep(play.score) and play.score or 0,
    moves = play.movesMade,
    rewound = play.rewound,
    cursor = { x = play.boardHighlightX + 1, y = play.boardHighlightY + 1 },
    random = math.getRandomState(),
    board = savedBoard.write(play.board),
    fields = extras.of(play, madeLevel),
  }
end

---Puts a game in storage. Fields that would make it too large are left out.
---@param key string
---@param play PlayState
---@param notes? table More to keep with it.
---@return table saved
function form.store(key, play, notes)
  local saved = form.of(play)
  saved.notes = notes
  if not pcall(storage.set, key, saved) then
    local fitting = storage.__pack {}
    extras.offerInTurn(play, saved.made, function(fields)
      saved.fields = fields
      fitting = pcall(storage.set, key, saved) and fields or fitting
      return fitting == fields
    end)
    saved.fields = fitting
    storage.set(key, saved)
  end
  return saved
end

---@param saved table
---@param mode Mode
local function vetMade(saved, mode)
  local level = vetting.optional(saved.made, 'table', 'made')
  local problem = levels.numberProblem(saved.round, mode)
    or level and registry.levels:problemWith(level)
  if problem then
    vetting.refuse('its level: ' .. problem)
  elseif level then
    vetting.optional(level.name, 'string', "its level's name")
    vetting.optional(level.intro, 'string', "its level's intro")
  end
end

---@param saved any
local function vet(saved)
  vetting.type(vetting.type(saved, 'table', 'the game').score, 'number', 'score')
  vetting.type(saved.moves, 'number', 'moves')
  vetting.optional(saved.rewound, 'boolean', 'rewound')
  if not vetting.type(saved.random, 'string', 'random'):find('^' .. ('%x'):rep(32) .. '$') then
    vetting.refuse('random should be 32 hexadecimal digits')
  end
  vetting.whole(vetting.type(saved.cursor, 'table', 'cursor').x, 1, nil, "the cursor's x")
  vetting.whole(saved.cursor.y, 1, nil, "the cursor's y")
  if saved.seed ~= nil then
    vetting.whole(saved.seed, nil, nil, 'seed')
  end
  local problem = storage.__problemIn(saved.fields)
  if problem then
    vetting.refuse(problem)
  end
  local mode = registry.modes:get(vetting.registered(registry.modes, saved.mode))
  local list = levels.listOf(mode)
  if list then
    vetting.registered(list, saved.level)
  else
    vetting.type(saved.round, 'number', 'round')
  end
  if made.isBy(mode) then
    vetMade(saved, mode)
  end
  savedBoard.vet(saved.board)
end

---Why a saved game can't be opened. It starts nothing, so no mod's `init` runs.
---@param saved any
---@return Refusal?
function form.refusalOf(saved)
  return vetting.refusalOf(vet, saved)
end

---The game, ready to be settled and played.
---@param saved table One that is not refused.
---@return PlayState
function form.open(saved)
  local mode = registry.modes:get(saved.mode)
  local levelName = levels.listOf(mode) and saved.level or nil
  local opened = extras.restore(saved.fields, function()
    local board = savedBoard.build(saved.board, mode)
    extras.preview(saved.fields, board)
    local play = PlayState {
      mode = saved.mode,
      level = levelName and levels.numberOf(levelName, mode) or saved.round,
      levelName = levelName,
      __stage = made.isBy(mode) and saved.made or nil,
      seed = saved.seed,
      board = board,
    }
    -- A mod's `init` may have set the board up for a new game.
    play.board = board
    savedBoard.layOut(board, saved.board)
    play.score, play.movesMade, play.rewound = saved.score, saved.moves, saved.rewound
    play.level = saved.round or play.level
    play:moveCursorTo(saved.cursor.x - 1, saved.cursor.y - 1)
    return play
  end)
  seating.seat(opened.board)
  random.use(opened)
  math.setRandomState(saved.random)
  return opened
end

return form
