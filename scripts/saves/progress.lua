-- Stars and best scores. Levels go by name, so that adding or moving one loses nothing.

local checks = require 'saves.checks'
local levels = require 'engine.levels'
local modes = require 'engine.modes'
local packs = require 'engine.packs'

local progress = {}

---@class LevelRecord
---@field stars integer
---@field score number

---@param record any
local function checkLevelRecord(record)
  checks.whole(checks.type(record, 'table', 'it').stars, 1, 3, 'stars')
  checks.type(record.score, 'number', 'the score')
end

---@param score any
local function checkHighScore(score)
  checks.type(score, 'number', 'it')
end

---The sound records under a key. A bad one stays in the save, in case the check is what is wrong.
---@param key string
---@param check fun(record: any)
---@return table<string, any>
local function readRecords(key, check)
  local records = storage.get(key) or {}
  if type(records) ~= 'table' then
    storage.__copyAside(('%s should be a table, but is %s'):format(key, type(records)))
    return {}
  end
  for name, record in pairs(records) do
    local refusal = checks.refusalOf(check, record)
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
---@param check fun(record: any)
local function writeRecord(key, name, record, check)
  local records = storage.get(key)
  records = type(records) == 'table' and records or {}
  -- The host lets a record only rise, which would keep a damaged one that is too high.
  if records[name] ~= nil and checks.refusalOf(check, records[name]) then
    storage.set(key, nil)
  end
  records[name] = record
  storage.set(key, records)
end

---@return table<string, LevelRecord>
function progress.levelRecords()
  return readRecords('levels', checkLevelRecord)
end

---@param mode Mode
---@return number
function progress.highScore(mode)
  return readRecords('highScores', checkHighScore)[mode.name] or 0
end

---The best score on this game's level, or else in its mode.
---@param play PlayState
---@return number
function progress.bestFor(play)
  local name = modes.describePlay(play).record
  if not name then
    return progress.highScore(play.mode)
  end
  local record = progress.levelRecords()[name]
  return record and record.score or 0
end

---A level counts once it is won. Any other game counts as it goes, since Zen never ends.
---@param play PlayState
function progress.record(play)
  local isFinite, summary = math.abs(play.score) < math.huge, modes.describePlay(play)
  if play.rewound or not isFinite then
    return
  elseif summary.record and play.result == 'won' then
    local old = progress.levelRecords()[summary.record] or { stars = 1, score = play.score }
    local best = {
      stars = math.max(old.stars, levels.starsFor(summary.level or {}, play.score)),
      score = math.max(old.score, play.score),
    }
    writeRecord('levels', summary.record, best, checkLevelRecord)
  elseif not summary.record and play.score > progress.highScore(play.mode) then
    writeRecord('highScores', play.mode.name, play.score, checkHighScore)
  end
end

---One level of a mode's list, and how the player has done on it.
---@class LevelProgress
---@field level Level
---@field record? LevelRecord
---@field isOpen boolean A level opens when the one before it in its pack is won, here or with no mods.

---@param mode? Mode The default is the game's own list.
---@return LevelProgress[]
function progress.along(mode)
  local catalog, records, path = levels.listOf(mode), progress.levelRecords(), {}
  local unmodded, waitsFor = storage.__getUnmodded('levels'), {}
  unmodded = type(unmodded) == 'table' and unmodded or {}
  for number, level in ipairs(catalog and catalog.list or {}) do
    local name, pack = levels.recordName(level, mode), packs.of(level)
    local isWon = (records[name] or unmodded[name]) ~= nil
    local isOpen = isWon or level.open == true or not waitsFor[pack]
    path[number] = { level = level, record = records[name], isOpen = isOpen }
    waitsFor[pack] = not isWon
  end
  return path
end

---The first level that is not yet won, or the last if all are.
---@param mode? Mode
---@return integer
function progress.nextLevel(mode)
  local path = progress.along(mode)
  for number, step in ipairs(path) do
    if not step.record then
      return number
    end
  end
  return #path
end

---The stars earned out of all that there are, such as '12 / 180'.
---@param mode? Mode
---@param pack? string Counts those of this pack alone.
---@return string
function progress.starCount(mode, pack)
  local earned, most = 0, 0
  for _, step in ipairs(progress.along(mode)) do
    if not pack or packs.of(step.level) == pack then
      earned, most = earned + (step.record and step.record.stars or 0), most + 3
    end
  end
  return earned .. ' / ' .. most
end

return progress
