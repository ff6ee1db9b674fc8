-- The ways into the editor: a blank, a copy, or a level's own file.

local Catalog = require 'engine.catalog'
local Draft = require 'editor.model.draft'
local drafts = require 'saves.drafts'
local files = require 'editor.model.files'
local fresh = require 'editor.model.fresh'
local registry = require 'registry'
local wording = require 'engine.wording'

local starting = {}

---How the player came to the editor.
---@class Way
---@field mod? string New levels go into this one.
---@field mode? string Back leads to this mode's map.
---@field level? integer Without one, the map opens on what was saved.

local USUAL_AIM = 0.6

---A stored draft moves to a key of this window's own.
---@param key string
---@return Draft?
function starting.open(key)
  local found, file = drafts.find(key), files.of(drafts.stemOf(key))
  local stored = found and drafts.read(found)
  local source = stored or file and { level = file.level, name = file.name, base = file.level }
  local draft = source and Draft.of(source, drafts.newKey(key))
  if draft and found and stored then
    drafts.write(draft)
    drafts.remove(found)
  end
  return draft
end

---@param game Game
---@param way Way
function starting.startBlank(game, way)
  game:show(
    'editor',
    drafts.add { level = fresh.blank(), aim = USUAL_AIM, into = way.mod, isFresh = true },
    way
  )
end

---@param game Game
---@param source Level A registered one.
---@param way Way
function starting.startCopy(game, source, way)
  local level, lost = fresh.copyOf(source)
  game:show('editor', drafts.add { level = level, into = way.mod, isFresh = true }, way)
  local editor = game.screen --[[@as Editor]]
  -- Translators: "It" is the copy of a level. %s names fields of its file.
  local lack = lost[1] and tr('It lacks the code in `%s`.', table.concat(lost, '`, `'))
  editor:tell(wording.sentences(tr('This is a copy. Saving it makes a new level.'), lack))
end

---Opens a level's own file, or else a copy. If it is the player's own but can't be rewritten, it asks first.
---@param game Game
---@param level Level
---@param way Way
function starting.edit(game, level, way)
  local file, id = files.of(level), Catalog.idOf(level)
  if file then
    game:show('editor', files.keyOf(file), way)
  elseif registry.levels.entries[id] == level and files.folder(Catalog.modOf(level)) then
    game:open('offerCopy', id, way)
  else
    starting.startCopy(game, level, way)
  end
end

return starting
