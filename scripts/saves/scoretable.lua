-- The best scores of a mode that has `hasScoreTable`. Each game has a row under a key of its own, and its
-- numbers only rise, so that the host can merge the tables of two windows.

local Catalog = require 'engine.catalog'
local progress = require 'saves.progress'
local registry = require 'registry'
local vetting = require 'saves.vetting'

local scoreTable = {}

scoreTable.SIZE = 10

local BESTS = '__bests'

-- The end of the year 2999. Windows can't write a date much later than that.
local LATEST_TIME = 32503679999

---@class ScoreRow
---@field key string
---@field score number
---@field level? integer A best score from before the table has only its score.
---@field time? integer When the score was reached.
---@field seed? integer

---@param mode Mode
---@return string
local function nameOf(mode)
  return Catalog.idOf(mode) .. ' scores'
end

---@param mode Mode
---@return table stored Its rows, by their keys.
---@return table bests All that is saved with them.
local function read(mode)
  local bests = vetting.tableOrEmpty(storage.get(BESTS), BESTS)
  return vetting.tableOrEmpty(bests[nameOf(mode)], nameOf(mode)), bests
end

---@param row any
---@param key any
local function vet(row, key)
  vetting.type(key, 'string', 'its key')
  vetting.type(vetting.type(row, 'table', 'it').score, 'number', 'the score')
  vetting.optional(row.level, 'number', 'the level')
  vetting.whole(row.time or 0, 0, LATEST_TIME, 'the time')
end

---Of two equal scores, the earlier comes first.
---@param a ScoreRow
---@param b ScoreRow
---@return boolean
local function isBetter(a, b)
  if a.score ~= b.score then
    return a.score > b.score
  elseif (a.time or 0) ~= (b.time or 0) then
    return (a.time or 0) < (b.time or 0)
  end
  return a.key < b.key
end

---The table, with the best first.
---@param mode Mode
---@return ScoreRow[]
function scoreTable.rowsOf(mode)
  local rows, best = {}, progress.highScore(mode)
  for key, row in pairs((read(mode))) do
    local refusal = vetting.refusalOf(vet, row, key)
    if refusal then
      storage.__copyAside(
        ("a best score of '%s' is damaged (%s)"):format(mode.name, refusal.reason)
      )
    else
      row.key, rows[#rows + 1] = key, row
    end
  end
  table.sort(rows, isBetter)
  if best > (rows[1] and rows[1].score or 0) then
    table.insert(rows, 1, { key = 'best ' .. best, score = best })
  end
  return { unpack(rows, 1, math.min(#rows, scoreTable.SIZE)) }
end

---@return Mode[]
function scoreTable.modesWithScores()
  local found = {}
  for _, mode in ipairs(registry.modes.list) do
    found[#found + 1] = mode.hasScoreTable and progress.highScore(mode) > 0 and mode or nil
  end
  return found
end

---The key of the row that a game had when it was saved, if it had one.
---@param play PlayState One that has just been continued.
---@return string?
function scoreTable.keyOf(play)
  for _, row in ipairs(play.mode.hasScoreTable and scoreTable.rowsOf(play.mode) or {}) do
    if row.score == play.score and (row.seed == play.seed or not row.time) then
      return row.key
    end
  end
end

---@param stored table The rows by their keys.
---@return string
local function newKey(stored)
  local count = 1
  while stored[storage.__window() .. ' ' .. count] ~= nil do
    count = count + 1
  end
  return storage.__window() .. ' ' .. count
end

---A game counts as it goes, like the best score, so that one which is left is in the table too.
---@param play PlayState
---@param key? string What the last call gave for this game.
---@return string? key That of its row, once it has one.
function scoreTable.record(play, key)
  local score = play.score
  if not play.mode.hasScoreTable or play.rewound or not (score > 0 and score < math.huge) then
    return key
  end
  local rows = scoreTable.rowsOf(play.mode)
  if rows[scoreTable.SIZE] and score <= rows[scoreTable.SIZE].score then
    return key
  end
  local stored, bests = read(play.mode)
  local old = type(stored[key]) == 'table' and stored[key] or {}
  if type(old.score) == 'number' and old.score >= score then
    return key
  end
  -- A best score from before the table must outlast the game that beats it.
  if rows[1] and not stored[rows[1].key] then
    stored[rows[1].key] = { score = rows[1].score }
  end
  key = key or newKey(stored)
  stored[key] = { score = score, level = play.level, time = os.time(), seed = play.seed }
  bests[nameOf(play.mode)] = stored
  storage.set(BESTS, bests)
  return key
end

return scoreTable
