-- Stars and best scores. Levels go by name, so that adding or moving one loses nothing.

local checks = require 'saves.checks'
local levels = require 'engine.levels'
local registry = require 'registry'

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
  if not play.stage then
    return progress.highScore(play.mode)
  end
  local record = progress.levelRecords()[play.stage.name]
  return record and record.score or 0
end

---A level counts once it is won. Any other game counts as it goes, since Zen never ends.
---@param play PlayState
function progress.record(play)
  local isFinite = math.abs(play.score) < math.huge
  if play.rewound or not isFinite then
    return
  elseif play.stage and play.result == 'won' then
    local old = progress.levelRecords()[play.stage.name] or { stars = 1, score = play.score }
    local best = {
      stars = math.max(old.stars, levels.starsFor(play.stage, play.score)),
      score = math.max(old.score, play.score),
    }
    writeRecord('levels', play.stage.name, best, checkLevelRecord)
  elseif not play.stage and play.score > progress.highScore(play.mode) then
    writeRecord('highScores', play.mode.name, play.score, checkHighScore)
  end
end

---A level opens when the one before it is won.
---@param number integer
---@param records table<string, LevelRecord>
---@return boolean
function progress.isOpen(number, records)
  local level, before = registry.levels.list[number], registry.levels.list[number - 1]
  return not before or level.open == true or (records[level.name] or records[before.name]) ~= nil
end

---The first level that is not yet won, or the last if all are.
---@return integer
function progress.nextLevel()
  local records = progress.levelRecords()
  for number, level in ipairs(registry.levels.list) do
    if not records[level.name] then
      return number
    end
  end
  return #registry.levels.list
end

---The stars earned out of all that there are, such as '12 / 90'.
---@return string
function progress.starCount()
  local records, earned = progress.levelRecords(), 0
  for _, level in ipairs(registry.levels.list) do
    earned = earned + (records[level.name] and records[level.name].stars or 0)
  end
  return earned .. ' / ' .. 3 * #registry.levels.list
end

return progress
