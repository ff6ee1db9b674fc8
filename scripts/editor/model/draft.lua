local tables = require 'engine.tables'

---A level that is being edited. Its `level` is replaced, never changed, so undo keeps only references.
---@class Draft
---@field key string Where it is stored.
---@field level Level
---@field name? string Its name in the game, once it has a file.
---@field base? Level What that file held when it was last read.
---@field aim? number The win rate that its moves and stars follow.
---@field isSettled? boolean It was saved with sound figures, which the bot leaves alone until it changes.
---@field into? string The mod that it is meant for.
---@field isFresh? boolean It is new, and nothing has been done to it.
---@field past { level: Level, aim: number? }[]
---@field future { level: Level, aim: number? }[]
---@overload fun(): Draft
local Draft = Class {}

local MOST_STEPS = 200

-- These name each other's cells and characters, so they can only be merged as one.
local BOARD = { layout = true, legend = true, buried = true }

function Draft:init()
  self.past, self.future = {}, {}
end

---@param stored StoredDraft
---@param key string
---@return Draft
function Draft.of(stored, key)
  local draft = Draft()
  draft.key, draft.level, draft.name, draft.base = key, stored.level, stored.name, stored.base
  draft.aim, draft.into, draft.isFresh = stored.aim, stored.into, stored.isFresh
  return draft
end

---@return boolean
function Draft:isSaved()
  return self.base ~= nil and tables.same(self.level, self.base)
end

---Makes a change that undo takes back.
---@param level Level
---@param aim? number
---@return boolean hasChanged
function Draft:change(level, aim)
  if aim == self.aim and tables.same(level, self.level) then
    return false
  end
  table.insert(self.past, { level = self.level, aim = self.aim })
  if #self.past > MOST_STEPS then
    table.remove(self.past, 1)
  end
  self.level, self.aim, self.future = level, aim, {}
  self.isFresh, self.isSettled = nil, nil
  return true
end

---@private
---@param from { level: Level, aim: number? }[]
---@param to { level: Level, aim: number? }[]
function Draft:step(from, to)
  local state = table.remove(from)
  if state then
    table.insert(to, { level = self.level, aim = self.aim })
    self.level, self.aim, self.isSettled = state.level, state.aim, nil
  end
end

function Draft:undo()
  self:step(self.past, self.future)
end

function Draft:redo()
  self:step(self.future, self.past)
end

---@param a Level
---@param b Level
---@param field any
---@return boolean
local function differ(a, b, field)
  for part in pairs(BOARD[field] and BOARD or { [field] = true }) do
    if not tables.same(a[part], b[part]) then
      return true
    end
  end
  return false
end

---Takes in what has changed in its file, and keeps the rest.
---@param onDisk Level
---@return boolean isConflict Both had changed one field, and the file's now counts.
function Draft:merge(onDisk)
  local base, merged, isConflict = assert(self.base), tables.fieldsOf(self.level), false
  for _, level in ipairs { base, onDisk, self.level } do
    for field in pairs(level) do
      if differ(base, onDisk, field) then
        merged[field] = onDisk[field]
        isConflict = isConflict
          or differ(base, self.level, field) and differ(onDisk, self.level, field)
      end
    end
  end
  local isRetuned = differ(base, onDisk, 'moves') or differ(base, onDisk, 'stars')
  self:change(merged, not isRetuned and self.aim or nil)
  self.base = onDisk
  return isConflict
end

return Draft
