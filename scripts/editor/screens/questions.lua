-- What the list of levels asks before it acts.

local ModMenu = require 'editor.screens.modmenu'
local drafts = require 'saves.drafts'
local registry = require 'registry'
local starting = require 'editor.screens.starting'

local cancelling = ModMenu.cancelling

---@class ShareDialog: ModMenu
local Share = Class { __includes = ModMenu, title = 'Share' }

---@param game Game
---@return MenuItem[]
function Share:items(game)
  local items = self:modItems(game, __mods.pack)
  local unsaved = drafts.keys()[1] and ' Drafts and unsaved changes are left out.' or ''
  self.text = (items[1] and 'Which should be zipped for a friend?' or ModMenu.THERE_IS_NONE)
    .. unsaved
  items[#items + 1] = cancelling(game)
  return items
end

registry.screens:register('share', Share)

registry.screens:register('offerCopy', {
  title = 'Edit a copy?',
  text = "This level's file holds more than a level, or is not UTF-8, so the editor never rewrites it.",

  init = function(self, name, way)
    self.level, self.way = name, way
  end,

  items = function(self, game)
    local level = registry.levels.entries[self.level]
    local function copy()
      starting.startCopy(game, level, self.way)
    end
    return { { label = 'Edit a copy', isDimmed = not level, activate = copy }, cancelling(game) }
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
    { label = 'Keep it', activate = game:action('close') },
    { label = label, activate = confirm },
  }
end

registry.screens:register('discard', {
  title = 'Throw it away?',

  init = function(self, key, title, hasFile)
    local loss = hasFile and "'%s' goes back to how it was last saved."
      or "'%s' has never been saved."
    self.key, self.text = key, loss:format(title)
  end,

  items = function(self, game)
    return keepOr(game, 'Throw away', function()
      drafts.remove(self.key)
      game.screen:tell('Thrown away.')
    end)
  end,
})

registry.screens:register('removeLevel', {
  title = 'Remove it?',

  init = function(self, path, title)
    self.path = path
    self.text = ("'%s' leaves its pack and the map. Its file is kept, hidden."):format(title)
  end,

  items = function(self, game)
    return keepOr(game, 'Remove', function()
      __mods.removeLevel(self.path)
    end)
  end,
})
