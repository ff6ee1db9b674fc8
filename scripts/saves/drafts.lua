-- The editor's unsaved levels. They are in the file that all sets of mods share, each under a key of its
-- own, and are written at every change.

local symbols = require 'engine.legend.symbols'

local drafts = {}

local PREFIX, CLIP = '__draft:', '__clip'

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

---Whether a run of cells lies in a line of so many.
---@param first any
---@param count any
---@param length integer
---@return boolean
local function isWithin(first, count, length)
  local areNumbers = type(first) == 'number' and type(count) == 'number'
  return areNumbers
    and first % 1 + count % 1 == 0
    and math.min(first, count) >= 1
    and first + count - 1 <= length
end

---What a key has in common with those of the other drafts of its level.
---@param key string
---@return string
function drafts.stemOf(key)
  return (key:gsub('@%w+$', ''))
end

---A key that no other window has, so that two of them never write over each other.
---@param key string That of the level's file, or of another of its drafts.
---@return string
function drafts.newKey(key)
  return drafts.stemOf(key) .. '@' .. __mods.tag()
end

---This key if it has a draft, or else that of any draft of the same level.
---@param key string
---@return string?
function drafts.find(key)
  local found
  for _, other in ipairs(drafts.keys(drafts.stemOf(key))) do
    local isAlike = not found and drafts.stemOf(other) == drafts.stemOf(key)
    found = (other == key or isAlike) and other or found
  end
  return found
end

---@param key string
---@return StoredDraft?
function drafts.read(key)
  local stored = storage.getShared(PREFIX .. key)
  local isSound = type(stored) == 'table' and isLevel(stored.level)
  return isSound and (not stored.base or isLevel(stored.base)) and stored or nil
end

---@param start? string Lists only those that start so.
---@return string[]
function drafts.keys(start)
  local keys = {}
  for _, key in ipairs(storage.__sharedKeys(PREFIX .. (start or ''))) do
    keys[#keys + 1] = key:sub(#PREFIX + 1)
  end
  return keys
end

---Stores a level that has no file.
---@param stored StoredDraft
---@return string key
function drafts.add(stored)
  -- The time keeps them in order.
  local key = drafts.newKey(('new:%d-%s'):format(os.time(), __mods.tag()))
  storage.setShared(PREFIX .. key, stored)
  return key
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

---The rectangle that was last copied, in any level and any window.
---@return Clip?
function drafts.clip()
  local clip = storage.getShared(CLIP)
  if type(clip) ~= 'table' or not isLevel(clip.level) or type(clip.area) ~= 'table' then
    return nil
  end
  local area, rows = clip.area, clip.level.layout
  local isSound = isWithin(area.x, area.width, #symbols.split(rows[1]))
    and isWithin(area.y, area.height, #rows)
  return isSound and clip or nil
end

---@param clip Clip
function drafts.setClip(clip)
  storage.setShared(CLIP, clip)
end

return drafts
