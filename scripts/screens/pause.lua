local Menu = require 'screens.menu'
local keys = require 'screens.keys'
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

---@param dt number
---@param game Game
function PauseDialog:update(dt, game)
  if keys.wasPressed('pause') then
    self:back(game)
  else
    Menu.update(self, dt, game)
  end
end

return registry.screens:register('pause', PauseDialog)
