local PagedMenu = require 'screens.paged'
local arrows = require 'editor.screens.arrows'
local layout = require 'view.layout'
local parts = require 'editor.view.parts'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---Pages of levels as cards, over a note and a row of buttons.
---@class Shelf: PagedMenu
---@field heading string
---@field about string The note, while there is no news.
---@field news? News
local Shelf = Class { __includes = PagedMenu, isWhole = true, navigate = arrows.navigate }

Shelf.PER_PAGE = 12

local GAP, NOTE_HEIGHT, SECOND_ROW = 12, 54, 68

-- On each side of the heading, since a button may stand in the corner.
local HEADING_MARGIN = 196

---A tall screen is too narrow for one row of buttons, so it has room for two.
---@return Box panel
---@return Box grid
---@return Box note
---@return Box foot
local function arrange()
  local panel, grid, note, foot =
    PagedMenu.arrangeWhole(NOTE_HEIGHT + (layout.isTall() and SECOND_ROW or 0))
  return panel, grid, layout.box(note.x, note.y, note.width, NOTE_HEIGHT), foot
end

---@return integer
function Shelf.columns()
  return layout.isTall() and 3 or 6
end

---@param index integer
---@return Box
function Shelf.cardBox(index)
  local columns = Shelf.columns()
  local _, grid = arrange()
  return layout.part(grid, index, columns, Shelf.PER_PAGE / columns, GAP)
end

---@param items MenuItem[] Is added to.
---@param buttons table[]
function Shelf:addFoot(items, buttons)
  local foot = select(4, arrange())
  if layout.isTall() and #buttons > 2 then
    local upper, count =
      layout.box(foot.x, foot.y - SECOND_ROW, foot.width, foot.height), #buttons - 2
    for index = 1, count do
      buttons[index].box = layout.part(upper, index, count, 1, GAP)
      items[#items + 1] = buttons[index]
    end
    buttons = { unpack(buttons, count + 1) }
  end
  local width = math.min(foot.width - (self:pageCount() > 1 and 168 or 0), 210 * #buttons)
  self:addButtons(items, buttons, foot, width)
end

function Shelf:drawBackdrop()
  local panel, _, note = arrange()
  widgets.dialog(panel, self.heading, HEADING_MARGIN)
  self:drawDots(note.x + note.width / 2, note.y - 13)
  parts.note(self.news or { words = self.about }, note, not self.news and theme.quiet or nil)
end

return Shelf
