-- Finds what looks like a mistake in rules and entries that load all the same. Mods may add fields of
-- their own, so these are warnings and never errors. Private.

local Catalog = require 'engine.catalog'
local bounds = require 'engine.checks.bounds'
local chapters = require 'engine.levels.chapters'
local lessons = require 'engine.levels.lessons'
local levelFaults = require 'engine.levels.faults'
local levels = require 'engine.levels'
local mods = require 'engine.mods'
local patterns = require 'view.patterns'
local registry = require 'registry'
local rules = require 'rules'
local skin = require 'tools.skin'
local spelling = require 'tools.spelling'
local symbols = require 'engine.legend.symbols'
local tables = require 'engine.tables'
local wording = require 'engine.wording'

local doubts = {}

---@param byType table<string, string> The names of the fields of each Lua type.
---@param more? table<string, string> Fields to start from.
---@return table<string, string> types By field.
local function fields(byType, more)
  local types = tables.fieldsOf(more or {})
  for kind, names in pairs(byType) do
    for name in names:gmatch('%S+') do
      types[name] = kind
    end
  end
  return types
end

local PIECE =
  fields { string = 'name title noun help symbols sound', number = 'mostLayers', any = 'image' }

local MEASURE = fields {
  number = 'order',
  string = 'name title image on',
  ['function'] = 'add best read isShown',
}

---The fields that the game reads, by catalog. A test holds these against their annotations.
doubts.FIELDS = {
  varieties = fields({
    boolean = 'colorless fixed unbreakable breaksBeside canHold',
    number = 'points rank spans',
    string = 'family',
    table = 'exitSide pacing pattern',
    ['function'] = 'blast madeBy leaves draw describeGoal',
  }, PIECE),
  covers = PIECE,
  floors = fields(
    { boolean = 'lasting', string = 'imageOver', table = 'tint', ['function'] = 'spreadsTo' },
    PIECE
  ),
  features = fields {
    string = 'name title noun help image sound',
    boolean = '__isUnlisted combines',
    any = 'example',
    ['function'] = [[problem prepare doubt blocks falls outlet inlet brings onNewTile afterWave
      afterMove drawUnder drawOnFloor drawOver choices withChoice withoutChoice letsOut]],
  },
  combos = fields { string = 'name first second title help', ['function'] = 'fire' },
  goals = fields {
    string = 'name',
    ['function'] = 'total left describe image problem worth gathers gain choices cellsLeft',
  },
  levels = fields {
    boolean = 'open slide hard',
    number = 'moves movesWithoutSpecials seconds colors',
    string = 'name title intro',
    table = 'layout legend goals stars buried lesson',
  },
  chapters = fields { string = 'name title first music ending', table = 'sky path links' },
  modes = fields {
    boolean = 'matches specials canWin hasClock hasLevels hasBoosters hasScoreTable',
    string = 'name title help basedOn mapScreen',
    table = 'actions guide boardClass',
    any = 'levels',
    ['function'] = [[opponent worth pickLevel start deal shape redeal update wave atRest gauges
      describePlay describeResult makeLevel nameOfLevel numberOfLevel nextLevel scenery]],
  },
  actions = fields {
    boolean = 'slidesBack isUnlisted followsLoss',
    string = 'name title help image gesture',
    ['function'] = 'perform moves allows joins area plan worth describe',
  },
  gestures = fields {
    boolean = 'selects keepsHold showsWay hasButtons',
    number = 'flick',
    string = 'name dialog',
    any = 'help',
    table = 'gives',
    ['function'] = 'press drag release update preview pick hover moveAt joins drawHint',
  },
  images = fields { string = 'name', userdata = 'image quad' },
  cards = fields { string = 'name side', number = 'order', ['function'] = 'show' },
  buttons = fields {
    boolean = 'atFoot',
    number = 'order',
    string = 'name title help image key',
    ['function'] = 'activate isShown isReady',
  },
  menuItems = fields {
    string = 'name menu',
    number = 'order',
    any = 'title',
    ['function'] = 'activate isShown',
  },
  settings = fields {
    number = 'order',
    string = 'name title help screen',
    table = 'choices',
    any = 'default',
    ['function'] = 'apply label',
  },
  controls = fields {
    boolean = 'isEssential',
    number = 'order',
    string = 'name title key otherKey button where',
  },
  boosters = fields {
    boolean = 'needsTile followsLoss',
    number = 'order firstAt every',
    string = 'name title help image',
    ['function'] = 'use allows',
  },
  statistics = MEASURE,
  badges = fields({ number = 'goal', string = 'help statistic' }, MEASURE),
}

local RULES = fields {
  number = (bounds.NUMBERS:gsub(':%a+', '')),
  boolean = 'specials boosters weightedFalls spectacle assists',
}
local GOAL_IN_A_LEVEL = fields { string = 'type color variety', number = 'count' }

-- The fields of those fields that are tables.
local PARTS = {
  lesson = fields { string = 'makes hits lit', table = 'swap' },
  pacing = fields { number = 'charge perCell' },
  pattern = fields { string = 'color' },
  sky = fields { string = 'backdrop land orb', table = 'glow clouds' },
}

-- The course's game makes these as globals, and here that changes nothing.
local CLASSES = { Board = 'board', PlayState = 'playstate', Tile = 'tile' }

---@param found string[]
---@param entry table
---@param known table<string, string>
---@param naming string A format for the name of a field.
local function lookAt(found, entry, known, naming)
  for field, value in pairs(entry) do
    local wanted, meant = known[field], not known[field] and spelling.nearest(field, known)
    if meant and (entry[meant] == nil or type(entry[meant]) == type(value)) then
      local message = '%s is not used by the game: did you mean `%s`?'
      found[#found + 1] = message:format(naming:format(field), meant)
    elseif wanted == 'boolean' and type(value) ~= wanted then
      local message = '%s should be true or false, with no quotes, but is %s'
      found[#found + 1] = message:format(naming:format(field), wording.value(value))
    elseif wanted and wanted ~= 'any' and value and type(value) ~= wanted then
      local message = '%s should be a %s, but is %s'
      found[#found + 1] = message:format(naming:format(field), wanted, wording.value(value))
    end
  end
end

---The same for a table that has no room for a mod's own fields.
---@param found string[]
---@param part table
---@param known table<string, string>
---@param naming string
local function lookInside(found, part, known, naming)
  local names = {}
  for name in pairs(known) do
    names[#names + 1] = name
  end
  table.sort(names)
  for field, value in pairs(part) do
    if known[field] or spelling.nearest(field, known) then
      lookAt(found, { [field] = value }, known, naming)
    elseif type(field) == 'string' then
      local message = '%s is not used by the game: the fields are %s'
      found[#found + 1] = message:format(naming:format(field), table.concat(names, ', '))
    end
  end
end

---@param found string[]
---@param catalog Catalog
---@param known table<string, string>
local function lookThrough(found, catalog, known)
  for _, entry in ipairs(catalog.list) do
    local owner = ("%s '%s'"):format(catalog.noun, entry.name)
    local naming = owner:gsub('%%', '%%%%') .. ': `%s`'
    lookAt(found, entry, known, naming)
    for _, goal in ipairs(known.goals and entry.goals or {}) do
      lookAt(found, goal, GOAL_IN_A_LEVEL, naming .. ' in a goal')
    end
    for part, inside in pairs(PARTS) do
      if known[part] and type(entry[part]) == 'table' then
        lookInside(found, entry[part], inside, ('%s in the %s'):format(naming, part))
      end
    end
    local other = known.lesson and type(entry.lesson) == 'table' and lessons.doubtAbout(entry)
      or known.pattern and patterns.doubtAbout(entry.pattern)
      or known.sky and chapters.doubtAbout(entry)
    found[#found + 1] = other and owner .. ': ' .. other or nil
    for _, doubt in ipairs(known.layout and levelFaults.doubtsAbout(entry) or {}) do
      found[#found + 1] = owner .. ': ' .. doubt
    end
    if known.sound and type(entry.sound) == 'string' and not gSounds[entry.sound] then
      local meant = spelling.nearest(entry.sound, gSounds)
      local advice = meant and ("did you mean '%s'?"):format(meant) or 'add it to gSounds'
      found[#found + 1] = ("%s: there is no sound named '%s': %s"):format(
        owner,
        entry.sound,
        advice
      )
    end
  end
end

---@param mode Mode
---@return string?
local function doubtAboutLevels(mode)
  local list, isBased = levels.listOf(mode), mode.basedOn ~= nil
  if isBased and mode.levels and mode.levels ~= list then
    return 'its `levels` are not played: make the list with registry.newLevels()'
  elseif list and not list.list[1] then
    return 'its list of levels is empty'
  elseif
    (list or mode.pickLevel or mode.makeLevel) and mode.start == registry.modes.defaults.start
  then
    return "it plays no level: add basedOn = 'levels'"
  elseif mode.makeLevel and (mode.nameOfLevel == nil) ~= (mode.numberOfLevel == nil) then
    return 'it needs both `nameOfLevel` and `numberOfLevel`, or neither'
  elseif
    Catalog.ownerOf(mode)
    and mode.mapScreen
    and not registry.screens.entries[mode.mapScreen]
  then
    return '`mapScreen`: ' .. registry.screens:unknown(mode.mapScreen)
  end
end

---@return string[]
function doubts.all()
  local found, isSeen = symbols.clashes(), { [registry.levels] = true }
  lookAt(found, rules, RULES, 'rules.%s')
  for name, known in pairs(doubts.FIELDS) do
    lookThrough(found, registry[name], known)
  end
  for _, mode in ipairs(registry.modes.list) do
    local catalog, doubt = levels.listOf(mode), doubtAboutLevels(mode)
    found[#found + 1] = doubt and ("mode '%s': %s"):format(mode.name, doubt)
    if catalog and not isSeen[catalog] then
      isSeen[catalog] = true
      lookThrough(found, catalog, doubts.FIELDS.levels)
    end
  end
  for _, mod in ipairs(mods.running) do
    local doubt = chapters.doubtAboutSkyOf(mod)
    found[#found + 1] = doubt and ("the `sky` of '%s': %s"):format(mod.name, doubt)
  end
  for name, module in pairs(CLASSES) do
    local message = "the global %s is not the game's: write local %s = require '%s'"
    local isOther = rawget(_G, name) and rawget(_G, name) ~= require(module)
    found[#found + 1] = isOther and message:format(name, name, module) or nil
  end
  for _, clash in ipairs(Catalog.clashes) do
    found[#found + 1] = clash
  end
  skin.addDoubts(found)
  table.sort(found)
  return found
end

return doubts
