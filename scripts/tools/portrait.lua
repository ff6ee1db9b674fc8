-- Describes all that decides a record, so that the host can tell whether a mod changes any of it. Private.

local Catalog = require 'engine.catalog'
local Game = require 'main'
local Tile = require 'tile'
local doubts = require 'tools.doubts'
local levels = require 'engine.levels'
local phases = require 'engine.move.phases'
local registry = require 'registry'
local rules = require 'rules'
local settings = require 'saves.settings'
local tables = require 'engine.tables'

local CATALOGS =
  { 'varieties', 'covers', 'floors', 'features', 'combos', 'goals', 'modes', 'actions' }
local HINTED_MOVES, MOVES_TO_WIN, MOVES_IN_ZEN, MOST_STEPS = 3, 15, 21, 500

-- An entry's texts and pictures are looks, and its functions show in the games.
local IS_FIGURE = { number = true, boolean = true }

---Uses what mods have put on the screen. Neither a setting nor a button may change a score.
---@param game Game
---@param play PlayState
local function useAdditions(game, play)
  for _, setting in ipairs(registry.settings.list) do
    local choices = setting.choices or type(setting.default) == 'number' and { 1 }
    if Catalog.ownerOf(setting) then
      settings.set(setting.name, choices and choices[#choices] or not setting.default)
    end
  end
  for _, button in ipairs(registry.buttons.list) do
    local isUsable = (not button.isShown or button.isShown(play))
      and (not button.isReady or button.isReady(play))
    if Catalog.ownerOf(button) and isUsable then
      button.activate(game, play)
    end
  end
end

---No time passes on a clock during a move, so an effect that holds one up changes nothing.
---@param options StartOptions
---@param hinted integer The most moves that follow the hint.
---@return string
local function outcomeOf(options, hinted)
  Timer.__clearUnkept()
  storage.__startEmpty()
  local game, facts = Game(), {}
  game:start(options)
  local play = assert(game:currentPlay())
  ---@param move? Move
  local function make(move)
    if move then
      play:perform(move.action, unpack(move))
    end
    phases.runToRest(play, MOST_STEPS, function()
      Timer.update(1)
    end)
    play:update(1)
    facts[#facts + 1] = { play.score, play.movesMade, play.timer, play.board:toRows() }
  end
  if options.mode == 'timed' then
    useAdditions(game, play)
    make()
  end
  for _, variety in ipairs(registry.varieties.list) do
    for color = 1, Catalog.ownerOf(variety) and 0 or #Tile.COLOR_NAMES do
      facts[#facts + 1] = play:pointsFor(Tile(1, 1, color, variety.name))
    end
  end
  -- The hint makes specials and wins levels, but any move is much quicker to find.
  for count = 1, options.mode == 'zen' and MOVES_IN_ZEN or hinted do
    if not play.result then
      make(count <= hinted and play:hint() or play:findMoves()[1])
    end
  end
  game:quit()
  return tables.spell { facts, play.result, storage.get('levels'), storage.get('highScores') }
end

---For what no game of this trial uses: its numbers, and where its functions are written.
---@param entry table
---@return string
local function makeupOf(entry)
  local makeup = {}
  for field, value in pairs(entry) do
    makeup[field] = type(value) == 'function' and live.__placeOf(value)
      or (IS_FIGURE[type(value)] or field == 'on' or field == 'statistic') and value
      or nil
  end
  makeup.order, makeup.scenery = nil, nil
  return tables.spell(makeup)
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
  for _, name in ipairs(CATALOGS) do
    for _, entry in ipairs(registry[name].list) do
      for field, kind in pairs(doubts.FIELDS[name]) do
        if IS_FIGURE[kind] or field == 'actions' then
          local words = "it changes `%s` of the %s '%s'"
          add(words:format(field, registry[name].noun, entry.name), tables.spell(entry[field]))
        end
      end
    end
  end
  for _, catalog in ipairs { registry.boosters, registry.statistics, registry.badges } do
    for _, entry in ipairs(catalog.list) do
      add(("it changes or removes the %s '%s'"):format(catalog.noun, entry.name), makeupOf(entry))
    end
  end
  add('it adds a booster, which would help in Levels too', tostring(#registry.boosters.list))
  for _, level in ipairs(registry.levels.list) do
    local words = ("it changes or removes the level '%s'"):format(Catalog.idOf(level))
    add(words, levels.challengeOf(level) .. tables.spell(level.stars))
    own[#own + 1] = not Catalog.ownerOf(level) and level.name or nil
  end

  ---@param mode string
  ---@param levelName? string
  local function addGame(mode, levelName)
    local hinted = levelName and levelName == own[1] and MOVES_TO_WIN or HINTED_MOVES
    local hasEnded, outcome =
      pcall(outcomeOf, { mode = mode, levelName = levelName, seed = 26 }, hinted)
    add(
      ("a seeded game of '%s' goes otherwise with it"):format(levelName or mode),
      hasEnded and outcome or ''
    )
  end
  for _, mode in ipairs(registry.modes.list) do
    if not Catalog.ownerOf(mode) and mode.makeLevel then
      -- Making a level takes too long for this trial.
      add(("it changes or removes the mode '%s'"):format(mode.name), makeupOf(mode))
    elseif not Catalog.ownerOf(mode) and not levels.listOf(mode) then
      addGame(mode.name)
    end
  end
  for _, number in ipairs { 1, math.ceil(#own / 2), #own } do
    addGame('levels', own[number])
  end
  return parts
end
