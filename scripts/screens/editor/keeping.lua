-- Between the editor and the disk: opening a level, following its file, and saving it.

local Catalog = require 'engine.catalog'
local Draft = require 'editor.draft'
local drafts = require 'saves.drafts'
local files = require 'editor.files'
local plain = require 'engine.plain'
local registry = require 'registry'

local keeping = {}

---How the player came to the editor.
---@class Way
---@field mod? string New levels go into this one.
---@field mode? string Back leads to this mode's map.
---@field level? integer

local USUAL_AIM, LARGEST_SEED = 0.6, 2 ^ 31 - 1

---@param key string
---@return Draft?
function keeping.open(key)
  local stored, file = drafts.read(key), files.named(key:match('^level:[^/]*/(.*)'))
  stored = stored or file and { level = file.level, name = file.name, base = file.level }
  return stored and Draft.of(stored, key)
end

---@param game Game
---@param way Way
function keeping.startBlank(game, way)
  game:show('editor', drafts.add { level = files.blank(), aim = USUAL_AIM, isFresh = true }, way)
end

---@param game Game
---@param source Level A registered one.
---@param way Way
function keeping.startCopy(game, source, way)
  local level, lost = files.copyOf(source)
  game:show('editor', drafts.add { level = level, isFresh = true }, way)
  local editor = game.screen --[[@as Editor]]
  local lack = lost[1] and (' It lacks `%s`, which is code.'):format(table.concat(lost, '`, `'))
    or ''
  editor:tell('This is a copy. Saving it makes a new level.' .. lack)
end

---Opens a level's own file, or else a copy. The player is asked if they would expect the former.
---@param game Game
---@param level Level
---@param way Way
function keeping.edit(game, level, way)
  local file = registry.levels.entries[level.name] == level and files.named(level.name)
  if file then
    game:show('editor', drafts.keyOf(file), way)
  elseif registry.levels.entries[level.name] == level and files.folder(Catalog.modOf(level)) then
    game:open('offerCopy', level.name, way)
  else
    keeping.startCopy(game, level, way)
  end
end

---The file that a draft came from, if it may still be rewritten.
---@param draft { name: string?, key: string }
---@return LevelFile?
function keeping.fileOf(draft)
  local file = files.named(draft.name)
  return file and drafts.keyOf(file) == draft.key and file or nil
end

---The drafts that have been held against storage since this module loaded.
---@type table<Draft, boolean>
local isCurrent = setmetatable({}, { __mode = 'k' })

---After an error the screen is as it was up to a second before, and the stored draft is newer.
---@param editor Editor
function keeping.followStored(editor)
  local draft = editor.draft
  local stored = not isCurrent[draft] and drafts.read(draft.key)
  isCurrent[draft] = true
  if stored and draft:change(stored.level, stored.aim) then
    draft.base = stored.base
    editor:keep()
  end
end

---Takes in a change on disk. Where that meets one of the player's, their version becomes a draft.
---@param editor Editor
function keeping.followFile(editor)
  local draft, file = editor.draft, keeping.fileOf(editor.draft)
  if not file or draft.base == file.level then
    return
  elseif not draft.base or plain.same(draft.base, file.level) then
    draft.base = file.level
    return
  end
  local mine = draft.level
  if draft:merge(file.level) then
    drafts.add { level = mine }
    editor:tell(
      'The file has changed where you had too. Undo brings yours back, and so does the list.',
      true
    )
  else
    editor:tell('The file has changed, and this is how it is now.')
  end
  editor:keep()
end

---A game on the editor's level. If there can be none, the player is told why.
---@param editor Editor
---@param seed? integer
---@return PlayState?
function keeping.deal(editor, seed)
  local play, problem = files.deal(editor.draft.level, seed or math.effectRandom(0, LARGEST_SEED))
  if problem then
    editor:tell('First mend this: ' .. problem:gsub('^%u', string.lower), true)
  end
  return play
end

---@param editor Editor
---@param home 'file'|'mod'|'newPack'
---@param which string
function keeping.saveIn(editor, home, which)
  __mods.saveLevel(editor.draft.level, home, which, files.needsOf(editor.draft.level))
end

---@param editor Editor
---@param title string
function keeping.saveInNewPack(editor, title)
  keeping.saveIn(editor, 'newPack', title ~= '' and title or 'My Levels')
end

---@param editor Editor
---@param game Game
function keeping.save(editor, game)
  local file = keeping.fileOf(editor.draft)
  if not keeping.deal(editor) then
    return
  elseif file then
    keeping.saveIn(editor, 'file', file.path)
  elseif files.folder(editor.way.mod) and not editor.draft.name then
    keeping.saveIn(editor, 'mod', assert(editor.way.mod))
  else
    game:open('saveInto')
  end
end

---From now on the draft is that of its file. It stops following the bot, or it would not stay saved.
---@param editor Editor
---@param name string
function keeping.noteSaved(editor, name)
  local draft, file = editor.draft, files.named(name)
  if file then
    drafts.remove(draft.key)
    draft.key, draft.name, draft.base = drafts.keyOf(file), name, file.level
    draft.aim, draft.isFresh = nil, nil
    drafts.write(draft)
  end
end

return keeping
