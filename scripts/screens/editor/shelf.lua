local PagedMenu = require 'screens.paged'
local arrows = require 'screens.editor.arrows'
local layout = require 'view.layout'
local parts = require 'view.editor.parts'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---Pages of levels as cards, over a note and a row of buttons.
---@class Shelf: PagedMenu
---@field heading string
---@field about string The note, while there is no news.
---@field news? News
local Shelf = Class { __includes = PagedMenu, isWhole = true, navigate = arrows.navigate }

Shelf.PER_PAGE = 12

local GAP = 12

---@return Box panel
---@return Box grid
---@return Box note
---@return Box foot
local function arrange()
  local panel = layout.isTall() and layout.centered(680, 1240) or layout.centered(1220, 684)
  local x, width, bottom = panel.x + 26, panel.width - 52, panel.y + panel.height
  local note = layout.box(x, bottom - 142, width, 56)
  local grid = layout.box(x, panel.y + 92, width, note.y - panel.y - 92 - 24)
  return panel, grid, note, layout.box(x, bottom - 80, width, 56)
end

---@param index integer
---@return Box
function Shelf.cardBox(index)
  local columns = layout.isTall() and 3 or 6
  return layout.part(select(2, arrange()), index, columns, Shelf.PER_PAGE / columns, GAP)
end

---@param items MenuItem[] Is added to.
---@param buttons table[]
function Shelf:addFoot(items, buttons)
  local foot = select(4, arrange())
  local width = math.min(foot.width - (self:pageCount() > 1 and 168 or 0), 210 * #buttons)
  self:addButtons(items, buttons, foot, width)
end

function Shelf:drawBackdrop()
  local panel, _, note = arrange()
  widgets.dialog(panel, self.heading)
  self:drawDots(note.x + note.width / 2, note.y - 9)
  parts.note(self.news or { words = self.about }, note, not self.news and theme.quiet or nil)
end

return Shelf
