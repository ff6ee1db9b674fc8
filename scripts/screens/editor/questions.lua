-- What the list of levels asks before it acts.

local ModMenu = require 'screens.editor.modmenu'
local drafts = require 'saves.drafts'
local registry = require 'registry'
local starting = require 'screens.editor.starting'

local cancelling = ModMenu.cancelling

---@class ShareDialog: ModMenu
local Share = Class { __includes = ModMenu, title = 'Share' }

---@param game Game
---@return MenuItem[]
function Share:items(game)
  local items = self:modItems(game, __mods.pack)
  local unsaved = drafts.keys()[1] and ' Drafts and unsaved changes are left out.' or ''
  self.text = (
    items[1] and 'Which should be zipped for a friend?' or 'First save a level into a pack.'
  ) .. unsaved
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

registry.screens:register('discard', {
  title = 'Throw it away?',

  init = function(self, key, title, hasFile)
    local loss = hasFile and "'%s' goes back to how it was last saved."
      or "'%s' has never been saved."
    self.key, self.text = key, loss:format(title)
  end,

  items = function(self, game)
    local function discard()
      drafts.remove(self.key)
      game:close()
      game.screen:tell('Thrown away.')
    end
    return {
      { label = 'Keep it', activate = game:action('close') },
      { label = 'Throw away', activate = discard },
    }
  end,
})

registry.screens:register('removeLevel', {
  title = 'Remove it?',

  init = function(self, path, title)
    self.path, self.text =
      path, ("'%s' leaves its pack and the map. Its file is kept, hidden."):format(title)
  end,

  items = function(self, game)
    local function remove()
      game:close()
      __mods.removeLevel(self.path)
    end
    return {
      { label = 'Keep it', activate = game:action('close') },
      { label = 'Remove', activate = remove },
    }
  end,
})
