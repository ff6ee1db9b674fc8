-- The editor's unsaved levels. They are in the file that all sets of mods share, each under a key of its
-- own, and are written at every change.

local symbols = require 'engine.legend.symbols'

local drafts = {}

local PREFIX = '__draft:'

---@class StoredDraft
---@field level Level
---@field name? string
---@field base? Level
---@field aim? number
---@field into? string
---@field isFresh? boolean

local TYPES = { moves = 'number', colors = 'number', legend = 'table', stars = 'table' }

---Whether the editor can show it. Anything else was changed by hand, and is left where it is.
---@param level any
---@return boolean
local function isLevel(level)
  local isSound = type(level) == 'table'
    and type(level.title) == 'string'
    and type(level.goals) == 'table'
    and type(level.layout) == 'table'
    and level.layout[1] ~= nil
  for field, wanted in pairs(TYPES) do
    isSound = isSound and (not level[field] or type(level[field]) == wanted)
  end
  for _, goal in ipairs(isSound and level.goals or {}) do
    isSound = isSound and type(goal) == 'table' and type(goal.type) == 'string'
  end
  for _, row in ipairs(isSound and level.layout or {}) do
    isSound = isSound
      and type(row) == 'string'
      and row ~= ''
      and #symbols.split(row) == #symbols.split(level.layout[1])
  end
  return isSound
end

---The key under which the unsaved changes to a level's file are kept.
---@param file LevelFile
---@return string
function drafts.keyOf(file)
  return ('level:%s/%s'):format(file.mod, file.name)
end

---@param key string
---@return StoredDraft?
function drafts.read(key)
  local stored = storage.getShared(PREFIX .. key)
  local isSound = type(stored) == 'table' and isLevel(stored.level)
  return isSound and (not stored.base or isLevel(stored.base)) and stored or nil
end

---@return string[]
function drafts.keys()
  local keys = {}
  for _, key in ipairs(storage.__sharedKeys(PREFIX)) do
    keys[#keys + 1] = key:sub(#PREFIX + 1)
  end
  return keys
end

---Stores a level that has no file.
---@param stored StoredDraft
---@return string key
function drafts.add(stored)
  -- The time keeps them in order, and two windows apart.
  local number = os.time()
  while storage.getShared(PREFIX .. 'new:' .. number) do
    number = number + 1
  end
  storage.setShared(PREFIX .. 'new:' .. number, stored)
  return 'new:' .. number
end

---@param key string
function drafts.remove(key)
  storage.setShared(PREFIX .. key, nil)
end

---@param draft Draft
function drafts.write(draft)
  storage.setShared(PREFIX .. draft.key, not draft:isSaved() and {
    level = draft.level,
    name = draft.name,
    base = draft.base,
    aim = draft.aim,
    into = draft.into,
    isFresh = draft.isFresh,
  } or nil)
end

return drafts
