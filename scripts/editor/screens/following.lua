-- Keeps the editor's draft up with what is on disk.

local drafts = require 'saves.drafts'
local files = require 'editor.model.files'
local tables = require 'engine.tables'

local following = {}

---The file that a draft came from, if it may still be rewritten.
---@param draft Draft
---@return LevelFile?
function following.fileOf(draft)
  return files.of(drafts.stemOf(draft.key))
end

---The drafts that have been compared with storage since this module loaded.
---@type table<Draft, boolean>
local isCurrent = setmetatable({}, { __mode = 'k' })

---After an error the screen is as it was up to a second before, and the stored draft is newer.
---@param editor Editor
function following.stored(editor)
  local draft = editor.draft
  local stored = not isCurrent[draft] and drafts.read(draft.key)
  isCurrent[draft] = true
  if stored and draft:change(stored.level, stored.aim) then
    draft.base = stored.base
    editor:keep()
  elseif not drafts.keys(draft.key)[1] and not draft:isSaved() then
    -- Another window has opened this draft, and now each has its own.
    drafts.write(draft)
  end
end

---Takes in a change on disk. Where that meets one of the player's, their version becomes a draft.
---@param editor Editor
function following.file(editor)
  local draft, file = editor.draft, following.fileOf(editor.draft)
  if not file or draft.base == file.level then
    return
  elseif not draft.base or tables.same(draft.base, file.level) then
    draft.base = file.level
    return
  end
  local mine = draft.level
  if draft:merge(file.level) then
    drafts.add { level = mine }
    editor:tell(
      tr('The file has changed where you had too. Undo brings yours back, and so does the list.'),
      true
    )
  else
    editor:tell(tr('The file has changed, and this is how it is now.'))
  end
  editor:keep()
end

return following
