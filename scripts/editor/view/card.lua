-- A level in a list: a picture of its board, and two lines.

local layout = require 'view.layout'
local parts = require 'editor.view.parts'
local sketchView = require 'editor.view.sketch'
local sketches = require 'editor.model.sketch'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local card = {}

---@param box Box
---@param row LevelRow
---@return table item A MenuItem, but for its `activate`.
function card.item(box, row)
  local level, title = row.level, row.title or row.level.title
  local x, bottom, width = box.x + 10, box.y + box.height, box.width - 20
  return {
    box = box,
    label = title,
    draw = function(_, isSelected)
      widgets.row(box, isSelected)
      sketchView.draw(
        sketches.of(level).board,
        layout.box(x + 4, box.y + 14, width - 8, box.height - 76)
      )
      if row.number then
        widgets.fill(layout.box(box.x + 4, box.y + 4, 30, 30), theme.night, 9)
        text.line(row.number, box.x + 6, box.y + 19, 26, { size = 18, bold = true })
      end
      text.line(parts.shortened(title, 22), x, bottom - 42, width, { size = 20, bold = true })
      text.line(
        parts.shortened(row.detail, 26),
        x,
        bottom - 19,
        width,
        { size = 16, color = row.isUnsaved and theme.gold or theme.quiet }
      )
    end,
  }
end

return card
