-- Stars and best scores. Levels go by name, so that adding or moving one loses nothing.

local checks = require 'saves.checks'
local levels = require 'engine.levels'
local registry = require 'registry'

local progress = {}

---@class LevelRecord
---@field stars integer
---@field score number

---@return table<string, LevelRecord>
function progress.levelRecords()
  return checks.read('levels', function(records)
    for name, record in pairs(records) do
      checks.type(name, 'string', "a level's name")
      checks.type(record, 'table', "a level's record")
      checks.whole(record.stars, 1, 3, 'stars')
      checks.type(record.score, 'number', 'a best score')
    end
    return records
  end) or {}
end

---@return table<string, number>
local function highScores()
  return checks.read('highScores', function(scores)
    for name, score in pairs(scores) do
      checks.type(name, 'string', "a mode's name")
      checks.type(score, 'number', 'a high score')
    end
    return scores
  end) or {}
end

---@param mode Mode
---@return number
function progress.highScore(mode)
  return highScores()[mode.name] or 0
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
    local records = progress.levelRecords()
    local old = records[play.stage.name] or { stars = 1, score = play.score }
    records[play.stage.name] = {
      stars = math.max(old.stars, levels.starsFor(play.stage, play.score)),
      score = math.max(old.score, play.score),
    }
    storage.set('levels', records)
  elseif not play.stage and play.score > progress.highScore(play.mode) then
    local scores = highScores()
    scores[play.mode.name] = play.score
    storage.set('highScores', scores)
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
