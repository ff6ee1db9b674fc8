-- What the list of levels asks before it acts.

local ModMenu = require 'editor.screens.modmenu'
local drafts = require 'saves.drafts'
local registry = require 'registry'
local starting = require 'editor.screens.starting'
local wording = require 'engine.wording'

local cancelling = ModMenu.cancelling

---@class ShareDialog: ModMenu
local Share = Class { __includes = ModMenu, title = tr('Share') }

---@param game Game
---@return MenuItem[]
function Share:items(game)
  local items = self:modItems(game, __mods.pack)
  local unsaved = drafts.keys()[1] and tr('Drafts and unsaved changes are left out.')
  -- Translators: The buttons under it are packs and other mods.
  local question = items[1] and tr('Which should be zipped for a friend?') or ModMenu.THERE_IS_NONE
  self.text = wording.sentences(question, unsaved)
  items[#items + 1] = cancelling(game)
  return items
end

registry.screens:register('share', Share)

registry.screens:register('offerCopy', {
  title = tr('Edit a copy?'),
  text = tr(
    "This level's file holds more than a level, or is not UTF-8, so the editor never rewrites it."
  ),

  init = function(self, name, way)
    self.level, self.way = name, way
  end,

  items = function(self, game)
    local level = registry.levels.entries[self.level]
    local function copy()
      starting.startCopy(game, level, self.way)
    end
    return { { label = tr('Edit a copy'), isDimmed = not level, activate = copy }, cancelling(game) }
  end,
})

---@param game Game
---@param label string
---@param destroy fun()
---@return MenuItem[] items The first is where Enter lands, so it costs nothing.
local function keepOr(game, label, destroy)
  local function confirm()
    game:close()
    destroy()
  end
  return {
    { label = tr.context('a level or a draft', 'Keep it'), activate = game:action('close') },
    { label = label, activate = confirm },
  }
end

registry.screens:register('discard', {
  -- Translators: About a draft, or the unsaved changes to a level.
  title = tr('Throw it away?'),

  init = function(self, key, title, hasFile)
    self.key, self.levelTitle, self.hasFile = key, title, hasFile
  end,

  items = function(self, game)
    -- Translators: %s is the title of a level.
    self.text = self.hasFile and tr("'%s' goes back to how it was last saved.", self.levelTitle)
      or tr("'%s' has never been saved.", self.levelTitle)
    return keepOr(game, tr('Throw away'), function()
      drafts.remove(self.key)
      game.screen:tell(tr('Thrown away.'))
    end)
  end,
})

registry.screens:register('removeLevel', {
  -- Translators: About a level.
  title = tr('Remove it?'),

  init = function(self, path, title)
    self.path, self.levelTitle = path, title
  end,

  items = function(self, game)
    self.text = tr("'%s' leaves its pack and the map. Its file is kept, hidden.", self.levelTitle)
    return keepOr(game, tr('Remove'), function()
      __mods.removeLevel(self.path)
    end)
  end,
})
