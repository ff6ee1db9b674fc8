-- The saved games, one for each mode. Reading never removes one: a game that can't be opened today
-- stays where it is, and opens once what it needs is back.

local Catalog = require 'engine.catalog'
local chapters = require 'engine.levels.chapters'
local form = require 'saves.form'
local levels = require 'engine.levels'
local made = require 'engine.levels.made'
local registry = require 'registry'
local slots = require 'saves.slots'
local stage = require 'content.modes.stage'
local vetting = require 'saves.vetting'
local wording = require 'engine.wording'

local savedGame = {}

---What is known of a saved game without opening it.
---@class SavedGame
---@field mode string
---@field title string
---@field score number
---@field moves number
---@field isPlayed boolean False if no move was made, so that replacing it costs nothing.
---@field position string Differs from move to move, and from game to game.
---@field dealtAs? string The mode's `shape` when the board was dealt.
---@field gameId? string Under which its boosters are charged.
---@field window string The one that saved it.
---@field problem? string Why it can't be opened.
---@field changedLevel? integer The number of its level, if the problem is that this has changed.
---@field hasSpare? boolean Its mode has another saved game.

---@param value any
---@param default any
---@return any value Or the default, if that is of another type.
local function orElse(value, default)
  if type(value) == type(default) then
    return value
  end
  return default
end

---What a saved game is called, in English and in parts, since it may be read in another language.
---@class SaveHeading
---@field mode? string Its title. The game's own levels go without.
---@field number? integer With `level`, its title.
---@field level? string
---@field name? string Of a made level.

---Such as 'Level 3, Shooting Stars'. Any part may be damaged.
---@param heading SaveHeading
---@return string?
local function inWords(heading)
  local mode, level = tr(orElse(heading.mode, '')), tr(orElse(heading.level, ''))
  if type(heading.number) == 'number' then
    -- Translators: A mode, a level's number and its title, as in 'Hex 2, Snow Crystal'.
    return mode ~= '' and tr('%s %d, %s', mode, heading.number, level)
      or tr('Level %d, %s', heading.number, level)
  elseif type(heading.name) == 'string' then
    return wording.list { mode, heading.name }
  end
  return mode ~= '' and mode or nil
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
    title = inWords(orElse(notes.heading, {})) or orElse(notes.title, orElse(saved.level, mode)),
    score = orElse(saved.score, 0),
    moves = orElse(saved.moves, 0),
    isPlayed = notes.isPlayed ~= false,
    position = ('%s %s %s'):format(saved.random, saved.moves, saved.score),
    dealtAs = notes.dealtAs,
    gameId = orElse(notes.gameId, ''):match('^[^/]+$'),
    window = orElse(notes.window, ''),
  }
end

---@param mode string
---@param levelName? string
---@param round? integer
---@return SaveHeading
local function headingOf(mode, levelName, round)
  local entry = registry.modes:get(mode)
  local list = levels.listOf(entry)
  local level = list and list.entries[levelName]
  if level then
    local number = chapters.shownNumber(entry, levels.numberOf(Catalog.idOf(level), entry))
    return {
      mode = list ~= registry.levels and entry.title or nil,
      number = number,
      level = level.title,
    }
  end
  return { mode = entry.title, name = made.nameOf(entry, round) }
end

---The level of a game that is not refused, if its board was dealt for another version of that.
---@param saved table
---@return integer? number
local function changedLevelOf(saved)
  local mode, notes = registry.modes:get(saved.mode), orElse(saved.notes, {})
  local list = levels.listOf(mode)
  local level = list and list.entries[saved.level]
  if not level then
    return nil
  end
  local hasChanged = notes.challenge and notes.challenge ~= levels.challengeOf(level)
  -- Format 2 notes only the board, and a mod's own `shape` may say anything.
  if not notes.challenge and notes.dealtAs and mode.shape == stage.shape then
    local own = orElse(orElse(saved.fields.objects.play, {}).play, {}).stage
    hasChanged = not own and notes.dealtAs ~= stage.shape { stage = level }
  end
  return hasChanged and levels.numberOf(saved.level, mode) or nil
end

---@param mode string
---@return SavedGame?
local function look(mode)
  local key, spares = slots.keysOf(mode)
  local saved = storage.get(key)
  if saved == nil then
    return nil
  end
  local summary, refusal = describe(mode, saved), form.refusalOf(saved)
  if not registry.modes.entries[mode] and (not refusal or refusal.isMissing) then
    refusal = { reason = vetting.lackOf(registry.modes, mode), isMissing = true }
  elseif not refusal and saved.mode ~= mode then
    refusal = { reason = "it is another mode's" }
  end
  summary.hasSpare = spares[1] ~= nil
  if not refusal then
    summary.title = inWords(headingOf(mode, saved.level, saved.round)) or mode
    summary.changedLevel = changedLevelOf(saved)
    summary.problem = summary.changedLevel and tr('the level has changed')
  elseif refusal.isMissing then
    summary.problem = refusal.reason
  else
    summary.problem = tr('the save is damaged (%s)', refusal.reason)
    -- The save notes this reason, so that it is copied only once. So it stays in English.
    storage.__copyAside(("the game in the mode '%s' is damaged (%s)"):format(mode, refusal.reason))
  end
  return summary
end

---Every saved game, the latest first. One with no move made comes after all that have one.
---@return SavedGame[]
function savedGame.summaries()
  local times, summaries = slots.recency(), {}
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
  local saved = storage.get((slots.keysOf(mode)))
  return saved ~= nil and describe(mode, saved) or nil
end

---The saved game, ready to be settled and played, unless there is none or it has a problem.
---@param mode? string The default is that of the latest.
---@return PlayState?
---@return SavedGame?
function savedGame.read(mode)
  local summary = savedGame.summary(mode)
  if summary and not summary.problem then
    local play = form.open(storage.get((slots.keysOf(summary.mode))))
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
---@param gameId? string
---@return SavedGame
function savedGame.write(play, isPlayed, dealtAs, gameId)
  local mode = play.mode.name --[[@as string]]
  local list, levelName = levels.listOf(play.mode), levels.nameIn(play)
  local level = list and list.entries[levelName]
  local saved = form.store(slots.keysOf(mode), play, {
    heading = headingOf(mode, levelName, play.level),
    isPlayed = isPlayed,
    dealtAs = dealtAs,
    gameId = gameId,
    challenge = level and levels.challengeOf(level),
    window = storage.__window(),
  })
  slots.markAsLatest(mode)
  slots.dropOwnSpare(mode)
  return describe(mode, saved)
end

---@param mode string
function savedGame.remove(mode)
  storage.set(slots.keysOf(mode), nil)
  slots.dropOwnSpare(mode)
end

---Like `remove`, for a choice of the player's, which does not wait for a move.
---@param mode string
function savedGame.discard(mode)
  savedGame.remove(mode)
  storage.__commit()
end

---Lets a spare take the place of the mode's game, which becomes one.
---@param mode string
function savedGame.takeSpare(mode)
  slots.rotate(mode)
  storage.__commit()
end

savedGame.ofMod = slots.ofMod

return savedGame
