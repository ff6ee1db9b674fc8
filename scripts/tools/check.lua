-- The game's half of `moonmatch check`: what to play, how, and what must hold. Private.

local Catalog = require 'engine.catalog'
local PlayState = require 'playstate'
local blame = require 'engine.checks.blame'
local cues = require 'view.cues'
local events = require 'events'
local invariants = require 'tools.invariants'
local isTile = require 'engine.checks.istile'
local layout = require 'view.layout'
local layoutFaults = require 'engine.legend.faults'
local legend = require 'engine.legend'
local lessons = require 'engine.levels.lessons'
local levelFaults = require 'engine.levels.faults'
local levels = require 'engine.levels'
local modes = require 'engine.checks.modes'
local moves = require 'engine.search.moves'
local particles = require 'view.particles'
local rating = require 'engine.search.rating'
local recording = require 'engine.move.recording'
local registry = require 'registry'
local traces = require 'tools.traces'

local check = {}

local KEYS = { 'up', 'down', 'left', 'right', 'return', 'return', 'space', 'h', '1' }

local hasCounted = false

---The action of a legal move that has been chosen, until that move has been made.
---@type Action?
local pending
events.on('moved', function()
  pending = nil
end)

---Every mode, and every level of a mode that has them.
---@param modName? string Leaves out all but Zen and what this mod adds.
---@return StartOptions[]
function check.scenarios(modName)
  local scenarios = {}
  for _, mode in ipairs(registry.modes.list) do
    local catalog = levels.listOf(mode)
    for level = 1, catalog and #catalog.list or 1 do
      local owner = Catalog.modOf(mode) or Catalog.modOf(catalog and catalog.list[level])
      if not modName or owner == modName or mode.name == 'zen' then
        scenarios[#scenarios + 1] =
          { mode = mode.name, level = levels.areNumbered(mode) and level or nil }
      end
    end
  end
  return scenarios
end

---@param game Game
---@return boolean
function check.isOver(game)
  local play = game:currentPlay()
  return not play or play.result ~= nil
end

---Particles draw on the same random numbers as the moves, so none may be left for the next game.
function check.endEffects()
  cues.skip()
  particles.update(math.huge)
end

---@param mode? string
function check.tour(mode)
  require 'tools.tour'(mode)
end

---The actions that no game will make, unless it may be an opponent that makes them.
---@return string[]
local function forgottenActions()
  local isOffered, warnings = {}, {}
  for _, mode in ipairs(registry.modes.list) do
    if type(mode.opponent) == 'function' then
      return {}
    end
    for _, action in ipairs(moves.actionsOf(mode)) do
      isOffered[action.name] = true
    end
  end
  for _, action in ipairs(registry.actions.list) do
    local message =
      "the action '%s' is not checked: give it `moves`, and name it in a mode's `actions`"
    local isForgotten = not isOffered[action.name]
      and action.gesture ~= false
      and not action.isUnlisted
    warnings[#warnings + 1] = isForgotten and message:format(action.name) or nil
  end
  return warnings
end

---@param options PlayOptions
---@return boolean
local function lacksItsLesson(options)
  for seed = 1, 2 do
    options.seed = seed
    -- A level that can't be dealt is reported when it is played.
    local isDealt, play = pcall(PlayState --[[@as function]], options)
    if not isDealt or not lessons.of(play.stage, play.mode) or lessons.moveOf(play, play.stage) then
      return false
    end
  end
  return true
end

---@return string[]
function check.warnings()
  local warnings, isSeen = forgottenActions(), {}
  for _, scenario in ipairs(check.scenarios()) do
    local mode = registry.modes:get(scenario.mode)
    local level = levels.listOf(mode) and levels.numbered(scenario.level, mode)
    -- What a shipped level plants and teaches need not hold under other rules.
    if level and not levelFaults.isAsShipped[level] and not isSeen[level] then
      local match = mode.matches ~= false and layoutFaults.plantedMatch(level, mode.boardClass)
      warnings[#warnings + 1] = match and ("level '%s': %s"):format(level.name, match) or nil
      if
        lessons.of(level, mode) and lacksItsLesson(scenario --[[@as PlayOptions]])
      then
        local message = "level '%s': no deal has the lesson's move. Is it legal, are its colours planted, "
          .. 'and does it make what it says?'
        warnings[#warnings + 1] = message:format(level.name)
      end
    end
    isSeen[level or false] = true
  end
  return warnings
end

---@param play PlayState
---@param made integer The moves that the check has made.
---@return string?
local function limitProblem(play, made)
  hasCounted = hasCounted or play.movesMade ~= 0
  for _, gauge in ipairs(play.result and {} or modes.gauges(play)) do
    local limit = gauge.moveLimit or math.huge
    if play.movesMade > limit and gauge.value == 0 then
      local message =
        'the game goes on after %d moves on a limit of %d: the `atRest` of Levels is not called'
      return message:format(play.movesMade, limit)
    elseif made > limit and not hasCounted then
      local message =
        'the game goes on after %d moves on a limit of %d: no move adds to play.movesMade'
      return message:format(made, limit)
    end
  end
end

---@param game Game
---@param made? integer
---@return string?
function check.problem(game, made)
  local play = game:currentPlay()
  if play and pending and play.canInput then
    blame(pending.perform, "turns down one of the action's own `moves`")
  end
  return play and (invariants.problemWith(play) or limitProblem(play, made or 0))
end

---The board in letters, with notes on what letters can't show.
---@param game Game
---@return string
function check.picture(game)
  local play = game:currentPlay()
  if not play then
    return '(no board)'
  end
  local lines = legend.rowsOf(play.board)
  for y = 1, #lines do
    for x = 1, play.board.columns do
      local tile = play.board.tiles[y][x]
      if tile and tile.color and (tile.cover or tile.variety ~= 'plain') then
        lines[y] = ('%s  %d:%s'):format(lines[y], x, tile.cover or tile.variety)
      end
    end
  end
  return table.concat(lines, '\n') .. '\nscore ' .. play.score
end

---@param board Board
---@param culprit? function
---@param look fun()
local function expectNoTrace(board, culprit, look)
  local trace = culprit and traces.leftBy(board, look)
  if trace then
    blame(culprit, 'must only look, but ' .. trace)
  end
end

---A bot can make moves that no player could.
---@param play PlayState
---@param action Action
---@param move Move
local function expectPlayable(play, action, move)
  local wanted, tiles = moves.gestureOf(action).gives, moves.tilesOf(move)
  local isKept, problem = pcall(recording.of, move.action, unpack(move))
  if not isKept then
    blame(action.moves, 'lists a bad move: ' .. problem)
  elseif
    wanted
    and (#tiles < wanted.least or #tiles > wanted.most or #move > #tiles and not wanted.hasData)
  then
    local message = "lists a move that no player can make: the gesture '%s' gives %s"
    blame(action.moves, message:format(action.gesture, wanted.words))
  end
  for _, tile in ipairs(tiles) do
    if play.board:tileAt(tile.gridX, tile.gridY) ~= tile then
      blame(action.moves, 'lists a tile that is not on the board')
    end
  end
end

---Hints and bots ask an action about moves that are never made.
---@param play PlayState
---@param move Move
local function tryLooking(play, move)
  local action = registry.actions:get(move.action)
  expectNoTrace(play.board, action.moves, function()
    moves.of(play, action)
  end)
  expectNoTrace(play.board, action.plan, function()
    action.plan(play.board, unpack(move))
  end)
  if not moves.allows(play, move) then
    blame(action.allows or action.moves, "turns down one of the action's own `moves`")
  end
  moves.areaOf(play, move)
  rating.best(play)
end

---@param move Move
---@return string
local function describe(move)
  local words = {}
  for index, value in ipairs(move) do
    words[index] = isTile(value) and ('column %d, row %d'):format(value.gridX, value.gridY)
      or live.__show(value)
  end
  if move.action == 'swap' then
    return 'swapped ' .. table.concat(words, ' with ')
  end
  return ("was '%s'%s"):format(
    move.action,
    words[1] and ' with ' .. table.concat(words, '; ') or ''
  )
end

---Picks a legal move.
---@param game Game
---@return table recorded What `live.beginMove` would take.
---@return string words
function check.chooseAction(game)
  local play = assert(game:currentPlay())
  local move = assert(moves.random(play), 'there is no legal move')
  local action = registry.actions:get(move.action)
  -- The game's own action has tests, and listing all its moves at each rest would be slow.
  if not moves.shortcuts[action.moves] then
    expectPlayable(play, action, move)
    tryLooking(play, move)
    pending = action
  end
  return { recording.of(move.action, unpack(move)) }, describe(move)
end

---Presses a key, or presses or releases the mouse on some cell, as a player who can't wait does.
---@param game Game
function check.mash(game)
  local play = game:currentPlay()
  if not play then
    return
  elseif math.effectRandom(2) == 1 then
    input.simulate { key = KEYS[math.effectRandom(#KEYS)] }
  else
    local board = play.board
    local x, y =
      layout.cellCenter(board, math.effectRandom(board.columns), math.effectRandom(board.rows))
    input.simulate { x = x, y = y, mouse = input.isMouseDown() and 'release' or 'press' }
  end
end

return check
