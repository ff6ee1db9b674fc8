-- What Save does, with the questions that it may ask on the way.

local ModMenu = require 'editor.screens.modmenu'
local PackScreen = require 'editor.screens.pack'
local drafts = require 'saves.drafts'
local files = require 'editor.model.files'
local following = require 'editor.screens.following'
local forecast = require 'editor.model.forecast'
local mods = require 'engine.mods'
local packs = require 'engine.levels.packs'
local progress = require 'saves.progress'
local registry = require 'registry'

local saving = {}

local WHAT_A_PACK_IS = tr(
  'Levels live in a mod. A pack is a mod that only adds levels, on a page of the map of their own.'
)
local WHY_A_COPY = tr(
  "This level's file has gone, has another name for it, or now holds more than a level. Save a copy?"
)

---@param editor Editor
---@param home 'file'|'mod'|'newPack'
---@param which string
local function saveIn(editor, home, which)
  editor.draft.isSettled = editor.draft.isSettled or forecast.isSound()
  __mods.saveLevel(editor.draft.level, home, which, files.needsOf(editor.draft.level))
end

---A pack's title that no installed mod has. It also names a folder, so it is the same in every language.
---@return string
local function freeTitle()
  local isTaken, title, number = {}, 'My Levels', 1
  for _, mod in ipairs(__mods.list()) do
    isTaken[mod.title] = true
  end
  while isTaken[title] do
    title, number = 'My Levels ' .. number + 1, number + 1
  end
  return title
end

---@param editor Editor
---@param title string
function saving.saveInNewPack(editor, title)
  saveIn(editor, 'newPack', title ~= '' and title or freeTitle())
end

---@param editor Editor
---@param game Game
local function saveOrAskWhere(editor, game)
  local file, into = following.fileOf(editor.draft), editor.way.mod
  if file then
    saveIn(editor, 'file', file.path)
  elseif into and files.folder(into) and not editor.draft.name then
    saveIn(editor, 'mod', into)
  else
    game:open('saveInto')
  end
end

---Why the player may not want to save just now.
---@param draft Draft
---@return string?
local function misgivingAbout(draft)
  local doubt, isHopeless = forecast.doubtAbout(draft.level, draft.aim)
  if isHopeless then
    return doubt
  elseif forecast.isStillTuning(draft) then
    return tr.plural(
      'The bot is still setting the moves and stars, and has played %d game. Wait a moment.',
      'The bot is still setting the moves and stars, and has played %d games. Wait a moment.',
      #forecast.now().games
    )
  end
end

---@param editor Editor
---@param game Game
function saving.save(editor, game)
  if not editor:deal() then
    return
  elseif misgivingAbout(editor.draft) then
    game:open('saveAnyway')
  else
    saveOrAskWhere(editor, game)
  end
end

---From now on the draft is that of its file.
---@param editor Editor
---@param name string
function saving.noteSaved(editor, name)
  local draft, file = editor.draft, following.fileOf(editor.draft)
  file = file and file.name == name and file or files.of(registry.levels.entries[name])
  if file then
    drafts.remove(draft.key)
    draft.key, draft.name, draft.base, draft.isFresh =
      drafts.newKey(files.keyOf(file)), name, file.level, nil
    drafts.write(draft)
    local level = registry.levels:find(name, mods.named(file.mod))
    progress.favour(packs.of(level), level)
    editor.way.mode, editor.way.level = 'levels', nil
  end
end

registry.screens:register('saveAnyway', {
  title = tr('Save now?'),
  height = 400,

  items = function(self, game)
    local editor = game.screen --[[@as Editor]]
    local misgiving = misgivingAbout(editor.draft)
    local function save()
      game:close()
      saveOrAskWhere(editor, game)
    end
    local moves = editor.draft.level.moves
    self.text = misgiving
      or moves and tr.plural(
        'The bot is ready. It gives the level %s move.',
        'The bot is ready. It gives the level %s moves.',
        moves
      )
      or tr('The bot is ready.')
    return {
      { label = misgiving and tr('Save anyway') or tr('Save'), activate = save },
      ModMenu.cancelling(game),
    }
  end,
})

---@class SaveInto: ModMenu
local SaveInto =
  Class { __includes = ModMenu, title = tr.context('heading over a list of packs', 'Save into') }

---@param game Game
---@return MenuItem[]
function SaveInto:items(game)
  local editor = game.screen --[[@as Editor]]
  local items = self:modItems(game, function(name)
    saveIn(editor, 'mod', name)
  end)
  local function name()
    game:close()
    game:open(
      'typing',
      tr.mark('Name the pack'),
      freeTitle(),
      'saveInNewPack',
      nil,
      PackScreen.MOST_LETTERS
    )
  end
  self.text = editor.draft.name and WHY_A_COPY or WHAT_A_PACK_IS
  items[#items + 1] = { label = tr('A new pack'), activate = name }
  items[#items + 1] = ModMenu.cancelling(game)
  return items
end

registry.screens:register('saveInto', SaveInto)

return saving
