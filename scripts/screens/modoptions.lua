-- What can be done with an installed mod, beside switching it. Nothing here destroys one.

local Menu = require 'screens.menu'
local modRow = require 'view.modrow'
local registry = require 'registry'

---@class ModOptions: Menu
---@field mod ListedMod
local ModOptions = Class {
  __includes = Menu,
  text = tr(
    'A mod that you remove is kept, with its stars and saved games, and can be brought back.'
  ),
}

---@param mod ListedMod
function ModOptions:init(mod)
  Menu.init(self)
  self.mod, self.title = mod, modRow.titleOf(mod)
end

---@param game Game
---@return MenuItem[]
function ModOptions:items(game)
  local mod, items = self.mod, { { label = tr('Cancel'), activate = game:action('close') } }
  if mod.earlier then
    items[#items + 1] = {
      label = mod.earlier.version == '' and tr('Bring back the last version')
        or tr('Bring back version %s', mod.earlier.version),
      activate = function()
        game:close()
        __mods.bringBack(assert(mod.earlier.path))
      end,
    }
  end
  items[#items + 1] = {
    label = tr('Remove'),
    activate = function()
      game:close()
      __mods.remove(assert(mod.path))
    end,
  }
  return items
end

return registry.screens:register('modOptions', ModOptions)
