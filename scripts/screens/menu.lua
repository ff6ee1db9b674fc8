local images = require 'view.images'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local pointer = require 'screens.pointer'
local sounds = require 'view.sounds'
local widgets = require 'view.widgets'

---@class Screen
---@field update fun(self: Screen, dt: number, game: Game)
---@field draw fun(self: Screen, game: Game)
---@field play? PlayState The game whose board it shows.

---@class MenuItem: Button
---@field activate fun()
---@field key? string The binding that activates it, where there is no selection to move.
---@field isOn? boolean It is drawn as selected there.
---@field adjust? fun(step: integer) Takes the left and right keys.
---@field drag? fun() Takes the mouse for as long as it is held.
---@field draw? fun(item: MenuItem, isSelected: boolean) The default is a button.

---What every screen of choices is built on. Its items are made afresh for each update and draw,
---so an edit to them shows at once, and a reload has only a few numbers to carry.
---@class Menu: Screen
---@field selected integer
---@field elapsed number Seconds since it opened.
---@field isDragging? boolean
local Menu = Class {}

function Menu:init()
  self.selected, self.elapsed = 1, 0
end

---@param _ Game
---@return MenuItem[]
function Menu:items(_)
  return {}
end

---What Escape does.
---@param game Game
function Menu:back(game)
  game:closeDialog()
end

---Draws what lies behind the items.
---@param _ Game
function Menu:drawBackdrop(_) end

---For a menu that has pages.
---@param _ integer 1 for the next page, or -1 for the one before.
function Menu:turnPage(_) end

---@param step integer
---@param box Box
---@return MenuItem
function Menu:pageArrow(step, box)
  return {
    box = box,
    icon = images.ARROW,
    iconAngle = step < 0 and math.pi or 0,
    activate = function()
      self:turnPage(step)
    end,
  }
end

---Gives some items their boxes, side by side along the foot of a panel.
---@param items table[]
---@param panel Box
---@return MenuItem[]
function Menu.alongFoot(items, panel)
  local row = layout.box(panel.x + 36, panel.y + panel.height - 96, panel.width - 72, 60)
  for index, item in ipairs(items) do
    item.box = layout.part(row, index, #items, 1, 14)
  end
  return items
end

---@param index integer
function Menu:select(index)
  if index ~= self.selected then
    self.selected = index
    sounds.play('cursor')
  end
end

---What the arrow keys do.
---@param items MenuItem[]
---@param x integer
---@param y integer
function Menu:navigate(items, x, y)
  local adjust = items[self.selected].adjust
  if adjust and x ~= 0 then
    adjust(x)
  else
    self:select((self.selected - 1 + x + y) % #items + 1)
  end
end

---@param items MenuItem[]
---@return boolean clicked
function Menu:followMouse(items)
  local isPress = input.wasMousePressed()
  self.isDragging = self.isDragging and input.isMouseDown()
  if not self.isDragging and pointer.isActive() then
    for index, item in ipairs(items) do
      if layout.isPointerIn(item.box) then
        self:select(index)
        self.isDragging = isPress and item.drag ~= nil
        return isPress and not self.isDragging
      end
    end
  end
  return false
end

---@param dt number
---@param game Game
function Menu:update(dt, game)
  self.elapsed = self.elapsed + dt
  local items = self:items(game)
  self.selected = math.min(self.selected, #items)
  local wasClicked = self:followMouse(items)
  local item, x, y = items[self.selected], keys.direction()

  if self.isDragging and item.drag then
    item.drag()
  elseif wasClicked or keys.wasPressed('confirm') then
    sounds.play('click')
    item.activate()
  elseif keys.wasPressed('back') then
    self:back(game)
  elseif x ~= 0 or y ~= 0 then
    self:navigate(items, x, y)
  end
end

---@param game Game
function Menu:draw(game)
  self:drawBackdrop(game)
  for index, item in ipairs(self:items(game)) do
    local draw = item.draw or widgets.button
    draw(item, index == self.selected)
  end
end

return Menu
