local Menu = require 'screens.menu'
local made = require 'engine.levels.made'
local registry = require 'registry'
local text = require 'view.text'
local theme = require 'view.theme'
local waiting = require 'view.waiting'

---Waits for a level that a mode makes, and then begins it.
---@class MakingDialog: Menu
---@field modeName string
---@field number integer
---@field problem? string
---@overload fun(modeName: string, number: integer): MakingDialog
local MakingDialog =
  Class { __includes = Menu, title = tr('Making the level'), width = 600, height = 380 }

-- The second half of a double click must not close it.
MakingDialog.deafSeconds = 0.4

---@param modeName string
---@param number integer
function MakingDialog:init(modeName, number)
  Menu.init(self)
  self.modeName, self.number = modeName, number
end

---@param game Game
---@param _ Level
function MakingDialog:use(game, _)
  game:begin(self.modeName, self.number)
end

---@param dt number
---@param game Game
function MakingDialog:update(dt, game)
  local mode, level = registry.modes.entries[self.modeName], nil
  if made.isBy(mode) then
    level, self.problem = made.peek(mode, self.number)
  else
    self.problem = registry.modes:unknown(self.modeName)
  end
  if level then
    self:use(game, level)
  else
    Menu.update(self, dt, game)
  end
end

---@param _ Game
---@param box Box
function MakingDialog:drawContent(_, box)
  if self.problem then
    text.paragraph(
      tr("It can't be made: %s", self.problem),
      box,
      { size = 21, color = theme.urgent }
    )
  else
    waiting.draw(box, self.elapsed)
  end
end

return registry.screens:register('making', MakingDialog)
