local blame = require 'engine.checks.blame'
local expect = require 'engine.checks.expect'
local images = require 'view.images'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local pointer = require 'screens.pointer'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'
local text = require 'view.text'
local widgets = require 'view.widgets'

---@class Screen
---@field update fun(self: Screen, dt: number, game: Game)
---@field draw fun(self: Screen, game: Game)
---@field play? PlayState The game whose board it shows.
---@field onShow? fun(self: Screen, game: Game, ...: any) Called once, by `game:show`. A reload runs only `init` again.
---@field __staysBehind? boolean It has a `keepUp`, and is drawn behind a dialog, as a board is.
---@field __startOptions? fun(self: Screen): StartOptions How F5 comes back to it.
---@field __orb? fun(self: Screen): { x: number, y: number, size: number } Moves the moon.
---@field chapter? fun(self: Screen): Chapter? The one whose sky is behind it.

---@class MenuItem: Button
---@field box? Box The default is a place in a column at the foot of the panel.
---@field activate fun(game?: Game)
---@field key? string The key or control that activates it, where there is no selection to move.
---@field isOn? boolean It is drawn as selected there.
---@field isAtFoot? boolean Private. It is one of the board's, beside Hint and Pause.
---@field isPause? boolean Private. It is the board's Pause, or what a mod has in its place.
---@field adjust? fun(step: integer) Takes the left and right keys.
---@field drag? fun() Takes the mouse for as long as it is held.
---@field pageStep? integer Private. It is an arrow that turns the page so.
---@field draw? fun(item: MenuItem, isSelected: boolean) The default is a button.

---What each entry of `registry.screens` is built on. Its items are made afresh for each update and
---draw, so an edit to them shows at once, and a reload has only a few numbers to carry.
---@class Menu: Screen
---@field name? string
---@field selected integer
---@field elapsed number Seconds since it opened.
---@field title? string With one, it gets a panel.
---@field text? string A paragraph under the title.
---@field width? number Of the panel.
---@field height? number The default fits the text and the items.
---@field isWhole? boolean It hides the board, and fills the screen.
---@field music? string A key of `tracks` in view.music, to play while it is open.
---@field orb? fun(self: Menu): { x: number, y: number, size: number } Private. Moves the moon.
---@field drawUnveiled? fun(self: Menu, game: Game) Private. Draws again what must stay bright behind it.
---@field deafSeconds? number Private. It takes no input for so long, since a press may have been meant for the board.
---@field __hidesTiles? boolean The gems of a game with a clock are hidden behind it.
---@field isDragging? boolean
local Menu = Class { selected = 1, elapsed = 0 }

local MARGIN, HEAD, ROW_HEIGHT, GAP, MOST_ROWS = 40, 104, 60, 14, 6
local TEXT = { size = 22 }

local WANTED = "a list of items, such as { { label = 'Buy', activate = function() end } }"
local ITEM = { label = 'string', detail = 'string', icon = 'string', box = 'table' }

---An entry is a class. `game:open` makes an object of it.
---@param entry table
function registry.screens.prepare(entry)
  if not getmetatable(entry) then
    entry.__includes = Menu
    Class(entry)
  end
end

function Menu:init()
  self.selected, self.elapsed = 1, 0
end

---@param game Game
---@return MenuItem[]
function Menu:items(game)
  return {
    {
      label = tr('Back'),
      activate = function()
        self:back(game)
      end,
    },
  }
end

---The panel, the room in it for the text and a drawing, and that for so many items.
---@param count integer
---@return Box panel
---@return Box content
---@return Box list
function Menu:arrange(count)
  local screenWidth, screenHeight = graphics.getDimensions()
  local rows = math.ceil(count / math.max(1, math.ceil(count / MOST_ROWS)))
  local usual = self.isWhole and screenWidth or (self.text or count > MOST_ROWS) and 600 or 420
  local width = math.min(self.width or usual, screenWidth - 40)
  local inner, listHeight = width - 2 * MARGIN, rows * (ROW_HEIGHT + GAP) - GAP
  local words = self.text and text.heightOf(self.text, inner, TEXT) + 2 * GAP or 0
  local needed = self.isWhole and screenHeight or HEAD + words + listHeight + MARGIN
  local panel = layout.centered(width, math.min(self.height or needed, screenHeight - 40))
  local listY = panel.y + panel.height - MARGIN - listHeight
  local listWidth = math.min(inner, count > MOST_ROWS and inner or 520)
  return panel,
    layout.box(panel.x + MARGIN, panel.y + HEAD, inner, math.max(0, listY - GAP - panel.y - HEAD)),
    layout.box((screenWidth - listWidth) / 2, listY, listWidth, listHeight)
end

---The items, each with its box.
---@param game Game
---@return MenuItem[] items
---@return integer unplaced How many had none of their own.
function Menu:layOut(game)
  if type(self.items) ~= 'function' then
    error(("screen '%s': `items` must be a function that returns the list"):format(self.name), 0)
  end
  local items, unplaced = expect.table(self:items(game), self.items, WANTED), {}
  for _, item in ipairs(items) do
    if type(expect.fields(item, self.items, WANTED, ITEM).activate) ~= 'function' then
      blame(self.items, 'gave an item with no `activate` function')
    elseif not (item.label or item.icon or item.draw) then
      blame(self.items, 'gave an item with no `label`')
    end
    unplaced[#unplaced + 1] = not item.box and item or nil
  end
  if unplaced[1] then
    local list, columns = select(3, self:arrange(#unplaced)), math.ceil(#unplaced / MOST_ROWS)
    for index, item in ipairs(unplaced) do
      item.box = layout.part(list, index, columns, math.ceil(#unplaced / columns), GAP)
    end
  end
  return items, #unplaced
end

---What Escape does.
---@param game Game
function Menu:back(game)
  if game.screen == self and self.name ~= 'title' then
    game:showTitle()
  else
    game:close()
  end
end

---Draws what lies behind the items.
---@param game Game
function Menu:drawBackdrop(game)
  local panel, content = self:arrange(select(2, self:layOut(game)))
  if self.title then
    widgets.dialog(panel, self.title)
  end
  if self.text then
    local height = math.min(text.heightOf(self.text, content.width, TEXT), content.height)
    text.paragraph(self.text, layout.box(content.x, content.y, content.width, height), TEXT)
    content.y, content.height = content.y + height + GAP, math.max(0, content.height - height - GAP)
  end
  self:drawContent(game, content)
end

---Draws in the room between the text and the items.
---@param _ Game
---@param _box Box
function Menu:drawContent(_, _box) end -- luacheck: no unused args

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
    pageStep = step,
    prompt = prompts.onGamepad(step < 0 and 'previousPage' or 'nextPage'),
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
  local isDeaf = self.elapsed < (self.deafSeconds or 0)
  self.elapsed = self.elapsed + dt
  if isDeaf then
    return
  end
  local items = self:layOut(game)
  self.selected = math.max(1, math.min(self.selected, #items))
  local wasClicked = self:followMouse(items)
  local item, x, y = items[self.selected], keys.direction()
  local walk = keys.step('previousButton', 'nextButton')
  local pageStep = keys.step('previousPage', 'nextPage')

  if keys.wasPressed('back') then
    self:back(game)
  elseif not item then
    return
  elseif self.isDragging and item.drag then
    item.drag()
  elseif wasClicked or keys.wasPressed('confirm') then
    sounds.play(item.isDimmed and 'error' or 'click')
    if not item.isDimmed then
      item.activate(game)
    end
  elseif x ~= 0 or y ~= 0 then
    self:navigate(items, x, y)
  elseif walk ~= 0 then
    -- This reaches every item, also where the arrows are busy with a map or a calendar.
    self:select((self.selected - 1 + walk) % #items + 1)
  elseif pageStep ~= 0 then
    self:turnPage(pageStep)
  end
end

---@param game Game
function Menu:draw(game)
  self:drawBackdrop(game)
  for index, item in ipairs((self:layOut(game))) do
    local draw = item.draw or widgets.button
    draw(item, index == self.selected)
  end
end

return Menu
