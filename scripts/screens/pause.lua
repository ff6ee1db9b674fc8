local Menu = require 'screens.menu'
local menuItems = require 'screens.menuitems'
local registry = require 'registry'

---@class PauseDialog: Menu
---@overload fun(): PauseDialog
local PauseDialog = Class { __includes = Menu, title = tr('Paused') }

---@param game Game
---@return MenuItem[]
function PauseDialog:items(game)
  return menuItems.of('pause', game)
end

return registry.screens:register('pause', PauseDialog)
