-- Describes all that decides a record, so that the host can tell whether a mod changes any of it. Private.

local Catalog = require 'engine.catalog'
local Game = require 'main'
local Tile = require 'tile'
local levels = require 'engine.levels'
local phases = require 'engine.move.phases'
local registry = require 'registry'
local rules = require 'rules'
local tables = require 'engine.tables'

local CATALOGS =
  { 'varieties', 'covers', 'floors', 'features', 'combos', 'goals', 'modes', 'actions' }
local MOVES, MOVES_TO_WIN, MOST_STEPS = 5, 20, 500

---An entry's numbers and switches. Its texts and pictures are looks.
---@param entry table
---@return string
local function figuresOf(entry)
  local figures = { actions = entry.actions }
  for field, value in pairs(entry) do
    local isFigure = type(value) == 'number' or type(value) == 'boolean'
    figures[field] = isFigure and value or figures[field]
  end
  return tables.spell(figures)
end

---Plays the hint's moves, with no time passing on a clock during them.
---@param options StartOptions
---@param mostMoves integer
---@return string
local function outcomeOf(options, mostMoves)
  Timer.__clearUnkept()
  storage.__startEmpty()
  local game, facts = Game(), {}
  game:start(options)
  local play = assert(game:currentPlay())
  for _, variety in ipairs(registry.varieties.list) do
    for color = 1, Catalog.ownerOf(variety) and 0 or #Tile.COLOR_NAMES do
      facts[#facts + 1] = play:pointsFor(Tile(1, 1, color, variety.name))
    end
  end
  for _ = 1, mostMoves do
    local move = not play.result and play:hint()
    if move then
      play:perform(move.action, unpack(move))
      phases.runToRest(play, MOST_STEPS, function()
        Timer.update(1)
      end)
      play:update(1)
      facts[#facts + 1] = { play.score, play.movesMade, play.timer, play.board:toRows() }
    end
  end
  game:quit()
  return tables.spell { facts, play.result, storage.get('levels'), storage.get('highScores') }
end

---@return string[][] parts Each has what to say if it differs, and its description.
return function()
  local parts, own = {}, {}
  ---@param words string
  ---@param text string
  local function add(words, text)
    parts[#parts + 1] = { words, text }
  end
  for name, value in pairs(rules) do
    add(('it changes rules.%s'):format(name), tables.spell(value))
  end
  table.sort(parts, function(a, b)
    return a[1] < b[1]
  end)
  for _, name in ipairs(CATALOGS) do
    for _, entry in ipairs(registry[name].list) do
      add(("it changes the %s '%s'"):format(registry[name].noun, entry.name), figuresOf(entry))
    end
  end
  for _, level in ipairs(registry.levels.list) do
    local words = ("it changes or removes the level '%s'"):format(Catalog.idOf(level))
    add(words, levels.challengeOf(level) .. tables.spell(level.stars))
    own[#own + 1] = not Catalog.ownerOf(level) and level.name or nil
  end

  ---@param mode string
  ---@param levelName? string
  ---@param mostMoves integer
  local function addGame(mode, levelName, mostMoves)
    local options = { mode = mode, levelName = levelName, seed = #mode + mostMoves }
    local hasEnded, outcome = pcall(outcomeOf, options, mostMoves)
    local words =
      "a seeded game of '%s' goes otherwise with it (an effect should use math.effectRandom)"
    add(words:format(levelName or mode), hasEnded and outcome or '')
  end
  for _, mode in ipairs(registry.modes.list) do
    if not Catalog.ownerOf(mode) and not levels.listOf(mode) then
      addGame(mode.name, nil, MOVES)
    end
  end
  addGame('levels', own[1], MOVES_TO_WIN)
  addGame('levels', own[math.ceil(#own / 2)], MOVES)
  addGame('levels', own[#own], MOVES)
  return parts
end
