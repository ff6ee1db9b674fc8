-- Stars and best scores. Levels go by name, so that adding or moving one loses nothing.

local Catalog = require 'engine.catalog'
local levelGoals = require 'engine.levels.goals'
local levels = require 'engine.levels'
local made = require 'engine.levels.made'
local modes = require 'engine.checks.modes'
local mods = require 'engine.mods'
local names = require 'saves.names'
local packs = require 'engine.levels.packs'
local registry = require 'registry'
local vetting = require 'saves.vetting'
local wording = require 'engine.wording'

local progress = {}

---@class LevelRecord
---@field stars integer
---@field score number

local FAVOURED = '__favoured'

---The pack that the player last switched on or saved into, until they win a level of another. With it is
---the level that they saved, until they win any.
---@return { pack: string?, level: string? }
local function favoured()
  local stored = storage.getShared(FAVOURED)
  return type(stored) == 'table' and stored or {}
end

---The map will open on this pack.
---@param pack? string
---@param level? Level
function progress.favour(pack, level)
  storage.setShared(FAVOURED, pack and { pack = pack, level = level and Catalog.idOf(level) })
end

---@param record any
local function vetLevelRecord(record)
  vetting.whole(vetting.type(record, 'table', 'it').stars, 1, 3, 'stars')
  vetting.type(record.score, 'number', 'the score')
end

---@param score any
local function vetHighScore(score)
  vetting.type(score, 'number', 'it')
end

---The sound records under a key. A bad one stays in the save, in case the vetting is what is wrong.
---@param key string
---@param vet fun(record: any)
---@return table<string, any>
local function readRecords(key, vet)
  local records = storage.get(key) or {}
  if type(records) ~= 'table' then
    storage.__copyAside(('%s should be a table, but is %s'):format(key, type(records)))
    return {}
  end
  for name, record in pairs(records) do
    local refusal = vetting.refusalOf(vet, record)
    if refusal then
      storage.__copyAside(("the record of '%.80s' is damaged (%s)"):format(name, refusal.reason))
      records[name] = nil
    end
  end
  return records
end

---@param key string
---@param name string
---@param record any
---@param vet fun(record: any)
local function writeRecord(key, name, record, vet)
  local records = storage.get(key)
  records = type(records) == 'table' and records or {}
  -- The host lets a record only rise, which would keep a damaged one that is too high.
  if records[name] ~= nil and vetting.refusalOf(vet, records[name]) then
    storage.set(key, nil)
  end
  records[name] = record
  storage.set(key, records)
end

---@return table<string, LevelRecord>
function progress.levelRecords()
  return readRecords('levels', vetLevelRecord)
end

---A level may have a record under each name that it has had, and only the best of those counts.
---@param levelOf fun(name: string): any The level that a record is of, or false to leave it out.
---@return integer
local function sumOfStars(levelOf)
  local starsOn, stars = {}, 0
  for name, record in pairs(progress.levelRecords()) do
    local level = levelOf(tostring(name))
    if level and record.stars > (starsOn[level] or 0) then
      stars, starsOn[level] = stars + record.stars - (starsOn[level] or 0), record.stars
    end
  end
  return stars
end

---Every star in the save, of whatever mode, and whether or not its mod is on.
---@return integer
function progress.allStars()
  return sumOfStars(names.ofLevelToday)
end

---The names of a level's record. A mode that shares this save with the campaign has records of its
---own, even on the campaign's levels.
---@param records table<string, any>
---@param name string
---@param level? Level
---@param mode? Mode
---@return string[]
local function namesOf(records, name, level, mode)
  local owner, guest = Catalog.ownerOf(level), Catalog.ownerOf(mode)
  if guest and guest ~= owner and guest.changes ~= 'rules' then
    local isOld = not owner and not registry.levels.entries[name] and records[name]
    return names.of(guest, 'level', mods.qualify(owner and owner.name, name), isOld)
  end
  return names.of(owner, 'level', name, records[name])
end

---@param records table<string, LevelRecord>
---@param all string[]
---@return LevelRecord?
local function bestOf(records, all)
  local best
  for _, name in ipairs(all) do
    local record = records[name]
    best = best
        and record
        and {
          stars = math.max(best.stars, record.stars),
          score = math.max(best.score, record.score),
        }
      or best
      or record
  end
  return best
end

---The records of the game with no mods. They are not vetted.
---@return table<string, any>
local function unmoddedRecords()
  local records = storage.__getUnmodded('levels')
  return type(records) == 'table' and records or {}
end

---A mod that now changes rules may have been a pack in format 2, with its stars in the game's own save.
---@param unmodded table<string, any>
---@param name string
---@param level? Level
---@return LevelRecord?
local function recordAsAPack(unmodded, name, level)
  local owner, record = Catalog.ownerOf(level), unmodded[name]
  if record and owner and owner.changes == 'rules' then
    return not vetting.refusalOf(vetLevelRecord, record) and record or nil
  end
end

---The record of a game's level, and the name under which it is written.
---@param play PlayState
---@param summary PlaySummary One with a `record`.
---@return LevelRecord?
---@return string
local function recordOf(play, summary)
  local records, list = progress.levelRecords(), levels.listOf(play.mode)
  local level = list and list.entries[levels.nameIn(play)] or summary.level
  local all = namesOf(records, summary.record, level, play.mode)
  return bestOf(records, all) or recordAsAPack(unmoddedRecords(), summary.record, level), all[1]
end

---The records of a mode that makes its levels, by the levels' numbers.
---@param mode Mode
---@return table<integer, LevelRecord?>
function progress.madeRecords(mode)
  local records, found = progress.levelRecords(), {}
  for _, start in ipairs(namesOf(records, mode.name .. '/', nil, mode)) do
    for name in pairs(records) do
      local number = tostring(name):sub(1, #start) == start
        and made.numberOf(mode, name:sub(#start + 1))
      if number then
        found[number] = found[number] or records[name]
      end
    end
  end
  return found
end

---@param mode Mode
---@return number
function progress.highScore(mode)
  local scores, best = readRecords('highScores', vetHighScore), 0
  for _, name in ipairs(names.of(Catalog.ownerOf(mode), 'mode', mode.name, scores[mode.name])) do
    best = math.max(best, scores[name] or 0)
  end
  return best
end

---Whether this game's level has been won before.
---@param play PlayState
---@return boolean
function progress.wasWon(play)
  local summary = modes.describePlay(play)
  return summary.record ~= nil and recordOf(play, summary) ~= nil
end

---The best score on this game's level, or else in its mode.
---@param play PlayState
---@return number
function progress.bestFor(play)
  local summary = modes.describePlay(play)
  if not summary.record then
    return progress.highScore(play.mode)
  end
  local record = recordOf(play, summary)
  return record and record.score or 0
end

---A level counts once it is won. Any other game counts as it goes, since Zen never ends.
---@param play PlayState
function progress.record(play)
  local isFinite, summary = math.abs(play.score) < math.huge, modes.describePlay(play)
  if play.rewound or not isFinite then
    return
  elseif summary.record and play.result == 'won' then
    local old, name = recordOf(play, summary)
    old = old or { stars = 1, score = play.score }
    local best = {
      stars = math.max(
        old.stars,
        levelGoals.starsFor(summary.level or {}, play.score, levelGoals.mostStarsIn(play))
      ),
      score = math.max(old.score, play.score),
    }
    local pack = favoured().pack
    if pack then
      progress.favour(packs.of(summary.level or {}) == pack and pack or nil)
    end
    writeRecord('levels', name, best, vetLevelRecord)
  elseif not summary.record and play.score > progress.highScore(play.mode) then
    writeRecord('highScores', Catalog.idOf(play.mode), play.score, vetHighScore)
  end
end

---What has been earned in a mod, which need not be on.
---@param mod ListedMod
---@return integer stars
---@return number highScore
function progress.earnedIn(mod)
  local stars = sumOfStars(function(name)
    return names.isOf(mod, name) and name:gsub('^[^:/]*:', '')
  end)
  local best = 0
  for name, score in pairs(readRecords('highScores', vetHighScore)) do
    best = names.isOf(mod, name) and math.max(best, score) or best
  end
  return stars, best
end

---How the player had done on a list of levels, when the save was read.
---@class Ledger
---@field list Level[]
---@field records table<integer, LevelRecord?> By a level's number.
---@field isReached boolean[] It is won, or the one before it in its pack is, here or with no mods.
---@field stars Stars
---@field starsByPack table<string, Stars?>

---@alias Stars { earned: integer, most: integer }

---@param stars? Stars
---@param record? LevelRecord
---@return Stars
local function withLevel(stars, record)
  stars = stars or { earned = 0, most = 0 }
  stars.earned, stars.most = stars.earned + (record and record.stars or 0), stars.most + 3
  return stars
end

---This goes through every level and record, so a frame asks screens/memory.lua for it.
---@param mode? Mode The default is the game's own list.
---@return Ledger
function progress.ledgerOf(mode)
  local catalog, records = levels.listOf(mode), progress.levelRecords()
  local unmodded, waitsFor = unmoddedRecords(), {}
  local ledger = {
    list = catalog and catalog.list or {},
    records = {},
    isReached = {},
    stars = { earned = 0, most = 0 },
    starsByPack = {},
  }
  for number, level in ipairs(ledger.list) do
    local name, pack = assert(levels.recordName(level, mode)), packs.of(level)
    local all = namesOf(records, name, level, mode)
    local record = bestOf(records, all) or recordAsAPack(unmodded, name, level)
    local isWon = (record or unmodded[all[1]] or unmodded[name]) ~= nil
    ledger.records[number], ledger.isReached[number] = record, isWon or not waitsFor[pack]
    ledger.stars = withLevel(ledger.stars, record)
    ledger.starsByPack[pack] = withLevel(ledger.starsByPack[pack], record)
    waitsFor[pack] = not isWon
  end
  return ledger
end

---@param ledger Ledger
---@param number integer
---@return boolean
function progress.mayEnter(ledger, number)
  return ledger.isReached[number] or ledger.list[number].open == true
end

---The first level that is not yet won, or the last if all are. A favoured pack comes first.
---@param mode? Mode
---@return integer
function progress.nextLevel(mode)
  local ledger, wish, inPack, first = progress.ledgerOf(mode), favoured(), nil, nil
  for number, level in ipairs(ledger.list) do
    if not ledger.records[number] then
      first, inPack = first or number, inPack or packs.of(level) == wish.pack and number or nil
    end
  end
  return inPack or first or #ledger.list
end

---Where the map opens: on the level that was just saved, though it be locked or won, or else the next.
---@param mode Mode
---@return integer
function progress.levelInFocus(mode)
  local catalog = levels.listOf(mode)
  return catalog and catalog:numberOf(favoured().level or '') or progress.nextLevel(mode)
end

---The stars earned out of all that there are, such as '12 / 180'.
---@param ledger? Ledger The default is that of the game's own list.
---@param pack? string Counts those of this pack alone.
---@return string
function progress.starCount(ledger, pack)
  ledger = ledger or progress.ledgerOf()
  local stars = ledger.starsByPack[pack] or ledger.stars
  return wording.outOf(stars.earned, stars.most)
end

return progress
