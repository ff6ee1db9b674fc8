-- The saved games, one for each mode. Reading never removes one: a game that can't be opened today
-- stays where it is, and opens once what it needs is back.

local form = require 'saves.form'
local levels = require 'engine.levels'
local migration = require 'saves.migration'
local registry = require 'registry'

local savedGame = {}

local PREFIX, RECENT_KEY, FORMAT_1_KEY = '__game:', '__recent', 'game'

---What is known of a saved game without opening it.
---@class SavedGame
---@field mode string
---@field title string
---@field score number
---@field moves number
---@field isPlayed boolean False if no move was made, so that replacing it costs nothing.
---@field position string Differs from move to move, and from game to game.
---@field dealtAs? string The mode's `shape` when the board was dealt.
---@field problem? string Why it can't be opened.

---When each mode's game was last saved, as numbers of which the latest is the highest.
---@return table<string, number>
local function recency()
  local stored, times = storage.get(RECENT_KEY), {}
  for mode, time in pairs(type(stored) == 'table' and stored or {}) do
    times[mode] = type(mode) == 'string' and type(time) == 'number' and time or nil
  end
  return times
end

---@param mode string
local function markAsLatest(mode)
  local times, latestOther = recency(), 0
  for other, time in pairs(times) do
    latestOther = other ~= mode and math.max(latestOther, time) or latestOther
  end
  if (times[mode] or 0) <= latestOther then
    -- By the clock, so that the numbers of two processes can be compared.
    times[mode] = math.max(os.time(), latestOther + 1)
    storage.set(RECENT_KEY, times)
  end
end

---The game of format 1 waits under its own key for as long as its mode has another.
local function migrate()
  local old = storage.get(FORMAT_1_KEY)
  if old ~= nil and (type(old) ~= 'table' or type(old.mode) ~= 'string') then
    storage.setAside(FORMAT_1_KEY, 'the saved game is damaged (it names no mode)')
  elseif old ~= nil and storage.get(PREFIX .. old.mode) == nil then
    storage.set(PREFIX .. old.mode, migration.fromFormat1(old))
    markAsLatest(old.mode)
    storage.set(FORMAT_1_KEY, nil)
  end
end

---Migrates each time, since an edit drops the writes that were held for the scripts before it.
---@param mode string
---@return string
local function keyOf(mode)
  migrate()
  return PREFIX .. mode
end

---@param value any
---@param default any
---@return any value Or the default, if that is of another type.
local function orElse(value, default)
  if type(value) == type(default) then
    return value
  end
  return default
end

---Takes any value, since a damaged game is shown too.
---@param mode string
---@param stored any
---@return SavedGame
local function describe(mode, stored)
  local saved = orElse(stored, {})
  local notes = orElse(saved.notes, {})
  return {
    mode = mode,
    title = orElse(notes.title, orElse(saved.level, mode)),
    score = orElse(saved.score, 0),
    moves = orElse(saved.moves, 0),
    isPlayed = notes.isPlayed ~= false,
    position = ('%s %s %s'):format(saved.random, saved.moves, saved.score),
    dealtAs = notes.dealtAs,
  }
end

---@param mode string
---@param levelName? string
---@return string
local function titleOf(mode, levelName)
  local entry = registry.modes:get(mode)
  local list = levels.listOf(entry)
  local level = list and list.entries[levelName]
  if level then
    local label = list == registry.levels and 'Level' or entry.title
    return ('%s %d, %s'):format(label, levels.numberOf(level.name, entry), level.title)
  end
  return entry.title
end

---@param mode string
---@return SavedGame?
local function look(mode)
  local saved = storage.get(keyOf(mode))
  if saved == nil then
    return nil
  end
  local summary, refusal = describe(mode, saved), form.refusalOf(saved)
  if not refusal and saved.mode ~= mode then
    refusal = { reason = "it is another mode's" }
  end
  if not refusal then
    summary.title = titleOf(mode, saved.level)
  elseif refusal.isMissing then
    summary.problem = refusal.reason
  else
    summary.problem = ('the save is damaged (%s)'):format(refusal.reason)
    storage.__copyAside(("the game in the mode '%s' is damaged (%s)"):format(mode, refusal.reason))
  end
  return summary
end

---Every saved game, the latest first. One with no move made comes after all that have one.
---@return SavedGame[]
function savedGame.summaries()
  migrate()
  local times, summaries = recency(), {}
  for _, mode in ipairs(registry.modes.list) do
    times[mode.name] = times[mode.name] or 0
  end
  for mode in pairs(times) do
    summaries[#summaries + 1] = look(mode)
  end
  table.sort(summaries, function(a, b)
    if a.isPlayed ~= b.isPlayed then
      return a.isPlayed
    elseif times[a.mode] ~= times[b.mode] then
      return times[a.mode] > times[b.mode]
    end
    return a.mode < b.mode
  end)
  return summaries
end

---@param mode? string The default is that of the latest.
---@return SavedGame?
function savedGame.summary(mode)
  if not mode then
    return savedGame.summaries()[1]
  end
  return look(mode)
end

---The same without the vetting, and so without `problem`.
---@param mode string
---@return SavedGame?
function savedGame.glance(mode)
  local saved = storage.get(keyOf(mode))
  return saved ~= nil and describe(mode, saved) or nil
end

---The saved game, ready to be settled and played, unless there is none or it has a problem.
---@param mode? string The default is that of the latest.
---@return PlayState?
---@return SavedGame?
function savedGame.read(mode)
  local summary = savedGame.summary(mode)
  if summary and not summary.problem then
    local play = form.open(storage.get(keyOf(summary.mode)))
    -- Its next move would replace the saved game of that other mode.
    if play.mode.name ~= summary.mode then
      error(("the saved game of '%s' opened in the mode '%s'"):format(summary.mode, play.mode.name))
    end
    return play, summary
  end
end

---@param play PlayState At rest.
---@param isPlayed? boolean
---@param dealtAs? string
---@return SavedGame
function savedGame.write(play, isPlayed, dealtAs)
  local mode = play.mode.name --[[@as string]]
  local notes =
    { title = titleOf(mode, levels.nameIn(play)), isPlayed = isPlayed, dealtAs = dealtAs }
  local saved = form.store(keyOf(mode), play, notes)
  markAsLatest(mode)
  return describe(mode, saved)
end

---@param mode string
function savedGame.remove(mode)
  storage.set(keyOf(mode), nil)
end

return savedGame
