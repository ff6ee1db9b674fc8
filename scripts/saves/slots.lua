-- Where in the save each mode's game lies. A second game of a mode, from another window or an older
-- save, waits as a spare.

local Catalog = require 'engine.catalog'
local migration = require 'saves.migration'
local mods = require 'engine.mods'
local names = require 'saves.names'
local registry = require 'registry'

local slots = {}

local GAME, SPARE, RECENT_KEY, FORMAT_1_KEY = '__game:', '__spare:', '__recent', 'game'

---@param key string
---@return boolean
local function isTaken(key)
  return storage.__keys(key)[1] == key
end

---The key which says that a mod has copied what lies under one of its mode's former names.
---@param modName string
---@param name string
---@return string
local function takenKey(modName, name)
  return ('__taken:%s:%s'):format(modName, name)
end

---@param from string
---@param to string
local function move(from, to)
  storage.set(to, storage.get(from))
  storage.set(from, nil)
end

---A mode's name in the save, and then any that it had before.
---@param mode string
---@return string[]
local function namesOf(mode)
  return names.of(
    Catalog.ownerOf(registry.modes.entries[mode]),
    'mode',
    mode,
    isTaken(GAME .. mode)
  )
end

---@return table<string, number>
local function storedTimes()
  local stored, times = storage.get(RECENT_KEY), {}
  for name, time in pairs(type(stored) == 'table' and stored or {}) do
    times[name] = type(name) == 'string' and type(time) == 'number' and time or nil
  end
  return times
end

---@param name string A mode's name in the save.
local function markAsLatest(name)
  local times, latestOther = storedTimes(), 0
  for other, time in pairs(times) do
    latestOther = other ~= name and math.max(latestOther, time) or latestOther
  end
  if (times[name] or 0) <= latestOther then
    -- By the clock, so that the numbers of two processes can be compared.
    times[name] = math.max(os.time(), latestOther + 1)
    storage.set(RECENT_KEY, times)
  end
end

---The game of format 1 waits under its own key for as long as its mode has another.
local function migrate()
  local old = storage.get(FORMAT_1_KEY)
  if old ~= nil and (type(old) ~= 'table' or type(old.mode) ~= 'string') then
    storage.setAside(FORMAT_1_KEY, 'the saved game is damaged (it names no mode)')
  elseif old ~= nil and not isTaken(GAME .. old.mode) then
    storage.set(GAME .. old.mode, migration.fromFormat1(old))
    markAsLatest(old.mode)
    storage.set(FORMAT_1_KEY, nil)
  end
end

---When each mode's game was last saved, as numbers of which the latest is the highest. A mode that is
---missing is there under its name in the save.
---@return table<string, number>
function slots.recency()
  migrate()
  local times = storedTimes()
  for _, mode in ipairs(registry.modes.list) do
    local owner, latest = Catalog.ownerOf(mode) or {}, times[mode.name] or 0
    for _, modName in ipairs { owner.name, owner.formerName } do
      local name = mods.qualify(modName, mode.name)
      latest, times[name] = math.max(latest, times[name] or 0), nil
    end
    times[mode.name] = latest
  end
  return times
end

---The keys of the spares in which a move has been made.
---@param name string A mode's name in the save.
---@return string[]
local function sparesOf(name)
  local keys = {}
  for _, key in ipairs(storage.__keys(SPARE .. name .. '#')) do
    local saved = storage.get(key)
    local notes = type(saved) == 'table' and saved.notes
    keys[#keys + 1] = not (type(notes) == 'table' and notes.isPlayed == false) and key or nil
  end
  return keys
end

---Brings a mode's games from under a name that it had before.
---@param former string
---@param name string
---@param isMoved boolean Otherwise they are copied, once: a folder's name may be another mod's too.
local function takeOver(former, name, isMoved)
  local keys, taken = storage.__keys(SPARE .. former .. '#'), takenKey(name:match('^[^:]*'), former)
  if isTaken(GAME .. former) then
    table.insert(keys, 1, GAME .. former)
  end
  for _, key in ipairs(isTaken(taken) and {} or keys) do
    local place = isTaken(GAME .. name) and SPARE .. name .. '#' .. key or GAME .. name
    if isMoved then
      move(key, place)
    else
      storage.set(place, storage.get(key))
      storage.set(taken, true)
    end
  end
end

---Migrates each time, since an edit drops the writes that were held for the scripts before it.
---@param mode string
---@return string key
---@return string[] spares
function slots.keysOf(mode)
  migrate()
  local all = namesOf(mode)
  local key = GAME .. all[1]
  for index = 2, #all do
    takeOver(all[index], all[1], all[index] == mode)
  end
  local spares = sparesOf(all[1])
  if spares[1] and not isTaken(key) then
    move(table.remove(spares, 1), key)
  end
  return key, spares
end

---@param mode string
function slots.markAsLatest(mode)
  markAsLatest(namesOf(mode)[1])
end

---For when this window has played on from the game that another had displaced.
---@param mode string
function slots.dropOwnSpare(mode)
  storage.set(SPARE .. namesOf(mode)[1] .. '#' .. storage.__window(), nil)
end

---Makes a spare of a mode's game.
---@param mode string
---@param window string The one that saved it.
function slots.makeRoom(mode, window)
  local name = namesOf(mode)[1]
  storage.set(SPARE .. name .. '#' .. window, storage.get(GAME .. name))
end

---The first spare becomes the mode's game, and that becomes the last spare.
---@param mode string
function slots.rotate(mode)
  local key, spares = slots.keysOf(mode)
  if spares[1] then
    move(key, spares[#spares] .. '+')
    move(spares[1], key)
  end
end

---The saved games of a mod, which need not be on.
---@param mod ListedMod
---@return table<string, any> By the name of the mode in the save.
function slots.ofMod(mod)
  local games = {}
  for _, key in ipairs(storage.__keys(GAME)) do
    local name = key:sub(#GAME + 1)
    games[name] = names.isOf(mod, name)
        and not isTaken(takenKey(mod.name, name))
        and storage.get(key)
      or nil
  end
  return games
end

return slots
