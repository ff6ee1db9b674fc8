-- What can be done with an installed mod, beside switching it. Nothing here destroys one.

local Menu = require 'screens.menu'
local modRow = require 'view.modrow'
local registry = require 'registry'

---@class ModOptions: Menu
---@field mod ListedMod
local ModOptions = Class { __includes = Menu }

---@param mod ListedMod
function ModOptions:init(mod)
  Menu.init(self)
  self.mod, self.title = mod, modRow.titleOf(mod)
  self.text =
    'A mod that you remove is kept, with its stars and saved games, and can be brought back.'
end

---@param game Game
---@return MenuItem[]
function ModOptions:items(game)
  local mod, items = self.mod, { { label = 'Cancel', activate = game:action('close') } }
  if mod.earlier then
    items[#items + 1] = {
      label = 'Bring back '
        .. (mod.earlier.version == '' and 'the last version' or 'version ' .. mod.earlier.version),
      activate = function()
        game:close()
        __mods.bringBack(assert(mod.earlier.path))
      end,
    }
  end
  items[#items + 1] = {
    label = 'Remove',
    activate = function()
      game:close()
      __mods.remove(assert(mod.path))
    end,
  }
  return items
end

return registry.screens:register('modOptions', ModOptions)
