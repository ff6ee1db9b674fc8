-- Whether a level's lesson can still be shown, once the cells round it have changed.

local PlayState = require 'playstate'
local lessons = require 'engine.levels.lessons'
local sketches = require 'editor.model.sketch'
local tables = require 'engine.tables'

local lesson = {}

local IS_STALE = tr("The lesson's move can't be made on this board, so it won't be shown.")

---An answer costs many deals, so it is kept for as long as the board is the same.
---@type table<Sketch, { lesson: Lesson, isStale: boolean }?>
local known = setmetatable({}, { __mode = 'k' })

---@param level Level
---@return boolean
local function hasNoMove(level)
  local options = { mode = 'levels', level = tables.copy(level), seed = 1 }
  -- A level that can't be dealt has a worse fault, which Play names.
  local isDealt, play = pcall(PlayState --[[@as function]], options)
  return isDealt and not lessons.moveOf(play, play.stage)
end

---@param level Level
---@return string?
function lesson.doubtAbout(level)
  local own, sketch = lessons.of(level), sketches.of(level)
  if not own or not (own.swap or own.hits) or sketches.fatalFault(sketch) then
    return nil
  elseif (known[sketch] or {}).lesson ~= own then
    known[sketch] = { lesson = own, isStale = hasNoMove(level) }
  end
  return known[sketch].isStale and IS_STALE or nil
end

return lesson
