local Menu = require 'screens.menu'
local layout = require 'view.layout'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---A menu whose rows may take several pages.
---@class PagedMenu: Menu
---@field page integer
---@field columns fun(self: PagedMenu): integer Only one that uses `navigateGrid` has this.
---@field __stillUntil? number
local PagedMenu = Class { __includes = Menu, page = 1 }

local SECOND_ROW = 68

-- One flick of a wheel is several notches.
local SECONDS_FOR_A_PAGE = 0.15

---@return any[] all What there is a row for.
---@return integer perPage
function PagedMenu:rows()
  return {}, 1
end

---@return integer
function PagedMenu:pageCount()
  local all, perPage = self:rows()
  return math.max(1, math.ceil(#all / perPage))
end

---There may be fewer pages than when `page` was set.
---@return integer
function PagedMenu:pageInView()
  return math.min(self.page, self:pageCount())
end

---Those of the page in view. Their items come first.
---@return any[]
function PagedMenu:rowsInView()
  local all, perPage = self:rows()
  local last = self:pageInView() * perPage
  return { unpack(all, last - perPage + 1, math.min(last, #all)) }
end

---@param step integer
function PagedMenu:turnPage(step)
  local count = #self:rowsInView()
  self.page = (self.page - 1 + step) % self:pageCount() + 1
  -- What follows the rows keeps the selection, though the last page has fewer.
  if self.selected > count then
    self.selected = self.selected - count + #self:rowsInView()
  else
    self.selected = math.min(self.selected, #self:rowsInView())
  end
end

---The wheel turns the pages too, but stops at either end.
---@param dt number
---@param game Game
function PagedMenu:update(dt, game)
  local step = input.getWheel()
  local wanted = self:pageInView() + step
  if
    step ~= 0
    and self.elapsed >= (self.__stillUntil or 0)
    and wanted >= 1
    and wanted <= self:pageCount()
  then
    self:turnPage(step)
    self.__stillUntil = self.elapsed + SECONDS_FOR_A_PAGE
  end
  Menu.update(self, dt, game)
end

---Among the rows the keys go as on a grid, and past its sides they turn the page.
---@param items MenuItem[]
---@param x integer
---@param y integer
function PagedMenu:navigateGrid(items, x, y)
  local count, columns, selected = #self:rowsInView(), self:columns(), self.selected
  local rowStart, column = selected - (selected - 1) % columns, (selected - 1) % columns + x
  if selected > count then
    Menu.navigate(self, items, x, y)
  elseif column < 0 or column >= columns or selected + x > count then
    self:turnPage(x)
    self:select(math.min(rowStart + (x < 0 and columns - 1 or 0), #self:rowsInView()))
  else
    local wanted = selected + x + y * columns
    self:select(wanted < 1 and #items or math.min(wanted, count + 1))
  end
end

---Turns to a row's page, and selects it.
---@param place integer Among all the rows.
function PagedMenu:selectRow(place)
  local _, perPage = self:rows()
  self.page, self.selected = math.ceil(place / perPage), (place - 1) % perPage + 1
end

---Adds buttons side by side in the middle of a strip, with any arrows beside them.
---@param items MenuItem[] Is added to.
---@param buttons table[]
---@param strip Box
---@param width number Of all the buttons.
function PagedMenu:addButtons(items, buttons, strip, width)
  local middle = layout.box(strip.x + (strip.width - width) / 2, strip.y, width, strip.height)
  for index, item in ipairs(buttons) do
    item.box = layout.part(middle, index, #buttons, 1, 12)
    items[#items + 1] = item
  end
  if self:pageCount() > 1 then
    items[#items + 1] = self:pageArrow(-1, layout.box(middle.x - 84, strip.y, 72, strip.height))
    items[#items + 1] =
      self:pageArrow(1, layout.box(middle.x + width + 12, strip.y, 72, strip.height))
  end
end

---For one that fills the screen.
---@return integer
function PagedMenu.cardsPerPage()
  return theme.hasLargerText and 6 or 8
end

---The parts of one that fills the screen: its rows, over a note and a strip of buttons.
---@param noteHeight number
---@param hasManyButtons? boolean Leaves room for the second row of `addFoot`.
---@return Box panel
---@return Box grid
---@return Box note
---@return Box foot
function PagedMenu.arrangeWhole(noteHeight, hasManyButtons)
  if theme.hasLargerText then
    noteHeight = noteHeight + (layout.isTall() and 44 or 12)
  end
  local panel = layout.isTall() and layout.centered(680, 1240) or layout.centered(1220, 684)
  local x, width, bottom = panel.x + 26, panel.width - 52, panel.y + panel.height
  local footHeight = 88 + (hasManyButtons and layout.isTall() and SECOND_ROW or 0)
  local note = layout.box(x, bottom - footHeight - noteHeight, width, noteHeight)
  local grid = layout.box(x, panel.y + 92, width, note.y - panel.y - 92 - 28)
  return panel, grid, note, layout.box(x, bottom - 80, width, 56)
end

---The buttons of one that fills the screen. A tall screen is too narrow for one row, so it gets two.
---@param items MenuItem[] Is added to.
---@param buttons table[]
function PagedMenu:addFoot(items, buttons)
  local foot = select(4, PagedMenu.arrangeWhole(0))
  if layout.isTall() and #buttons > 2 then
    local upper, count =
      layout.box(foot.x, foot.y - SECOND_ROW, foot.width, foot.height), #buttons - 2
    for index = 1, count do
      buttons[index].box = layout.part(upper, index, count, 1, 12)
      items[#items + 1] = buttons[index]
    end
    buttons = { unpack(buttons, count + 1) }
  end
  local width = math.min(foot.width - (self:pageCount() > 1 and 168 or 0), 210 * #buttons)
  self:addButtons(items, buttons, foot, width)
end

---@param box Box
function PagedMenu:drawDotsOver(box)
  if self:pageCount() > 1 then
    widgets.pageDots(self:pageInView(), self:pageCount(), box.x + box.width / 2, box.y - 13)
  end
end

return PagedMenu
