-- The editor's small dialogs, each a question with a few answers.

local PagedMenu = require 'screens.paged'
local drafts = require 'saves.drafts'
local keeping = require 'screens.editor.keeping'
local registry = require 'registry'

local MODS_ON_A_PAGE = 4

---@param game Game
---@return MenuItem
local function cancelling(game)
  return { label = 'Cancel', activate = game:action('close') }
end

---An item for each of the player's own mods.
---@param menu PagedMenu
---@param game Game
---@param choose fun(name: string)
---@return MenuItem[]
local function modItems(menu, game, choose)
  local items = {}
  for index, folder in ipairs(menu:rowsInView()) do
    items[index] = {
      label = folder.title,
      activate = function()
        game:close()
        choose(folder.name)
      end,
    }
  end
  local function turn()
    menu:turnPage(1)
  end
  items[#items + 1] = menu:pageCount() > 1 and { label = 'More mods', activate = turn } or nil
  return items
end

---@return table[]
---@return integer
local function folders()
  return __mods.folders(), MODS_ON_A_PAGE
end

local SaveInto = Class { __includes = PagedMenu, title = 'Save into', rows = folders }

---@param game Game
---@return MenuItem[]
function SaveInto:items(game)
  local editor = game.screen --[[@as Editor]]
  local items = modItems(self, game, function(name)
    keeping.saveIn(editor, 'mod', name)
  end)
  self.text = editor.draft.name
      and "This level's file has gone, or now holds more than a level, so it is not rewritten. Save a copy?"
    or 'Levels live in a mod. A pack is a mod that only adds levels, on a page of the map of their own.'
  local function name()
    game:close()
    game:open('typing', 'Name the pack', 'My Levels', 'saveInNewPack')
  end
  items[#items + 1] = { label = 'A new pack', activate = name }
  items[#items + 1] = cancelling(game)
  return items
end

registry.screens:register('saveInto', SaveInto)

local Share = Class {
  __includes = PagedMenu,
  title = 'Share',
  text = 'Which should be zipped for a friend?',
  rows = folders,
}

---@param game Game
---@return MenuItem[]
function Share:items(game)
  local items = modItems(self, game, __mods.pack)
  items[#items + 1] = cancelling(game)
  return items
end

registry.screens:register('share', Share)

registry.screens:register('offerCopy', {
  title = 'Edit a copy?',
  text = "This level's file holds more than a level, so the editor never rewrites it.",

  init = function(self, name, way)
    self.level, self.way = name, way
  end,

  items = function(self, game)
    local level = registry.levels.entries[self.level]
    local function copy()
      keeping.startCopy(game, level, self.way)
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
