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

local GAP, NOTE_HEIGHT = 12, 54

-- On each side of the heading, since a button may stand in the corner.
local HEADING_MARGIN = 196

---@return integer
function Shelf.columns()
  return layout.isTall() and 3 or 6
end

---@param index integer
---@return Box
function Shelf.cardBox(index)
  local columns = Shelf.columns()
  local _, grid = PagedMenu.arrangeWhole(NOTE_HEIGHT, true)
  return layout.part(grid, index, columns, Shelf.PER_PAGE / columns, GAP)
end

function Shelf:drawBackdrop()
  local panel, _, note = PagedMenu.arrangeWhole(NOTE_HEIGHT, true)
  widgets.dialog(panel, self.heading, HEADING_MARGIN)
  self:drawDotsOver(note)
  parts.note(self.news or { words = self.about }, note, not self.news and theme.quiet or nil)
end

return Shelf
