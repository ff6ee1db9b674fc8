-- The editor's own widgets, which are smaller than those of the menus.

local icons = require 'view.icons'
local layout = require 'view.layout'
local symbols = require 'engine.legend.symbols'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local parts = {}

---The ground of a button. One that is on is gold, and the keyboard's has a ring.
---@param item MenuItem
---@param hasFocus boolean
---@param color? Color
function parts.face(item, hasFocus, color)
  local box = assert(item.box)
  local isLit = layout.isPointerIn(box) and not item.isDimmed
  if hasFocus then
    widgets.fill(box, theme.white, 9, 3)
  end
  widgets.fill(box, item.isOn and theme.gold or isLit and theme.quiet or theme.rim, 9)
  local usual = item.isOn and theme.gold or item.isDimmed and theme.panel or theme.button
  widgets.fill(box, color or usual, 9, item.isOn and -3 or -1.5)
end

---@param item MenuItem
---@param hasFocus boolean
function parts.button(item, hasFocus)
  local box = assert(item.box)
  local ink = item.isOn and theme.onGold or item.isDimmed and theme.rim or theme.text
  parts.face(item, hasFocus)
  local style = { size = 19, bold = true, color = ink }
  text.line(item.label or '', box.x + 5, box.y + box.height / 2, box.width - 10, style)
end

---@param words string
---@param most integer In Latin letters.
---@return string
function parts.shortened(words, most)
  local letters, width, fitting = symbols.split(words), 0, 0
  for count, letter in ipairs(letters) do
    -- Chinese and its like take three bytes for a letter, and twice the room.
    width = width + (#letter > 2 and 2 or 1)
    fitting = width < most and count or fitting
  end
  return width > most and table.concat(letters, '', 1, fitting) .. '…' or words
end

---@param share number From 0 to 1.
---@return string
function parts.percent(share)
  -- Translators: A percentage, such as 60%.
  return tr('%.0f%%', share * 100)
end

---A goal's picture and its count, side by side.
---@param goal ShownGoal
---@param box Box
function parts.goal(goal, box)
  local size = math.min(box.height - 10, box.width / 2.2)
  local width, y = math.min(box.width - size - 2, 64), box.y + box.height / 2
  local x = box.x + (box.width - size - width) / 2
  if goal.image and goal.total then
    icons.draw(goal.image, x + size / 2, y, size)
    text.line(
      text.number(goal.total),
      x + size + 2,
      y,
      width,
      { size = 18, bold = true, align = 'left' }
    )
  else
    text.line('?', box.x, y, box.width, { size = 24, bold = true, color = theme.urgent })
  end
end

---@class News
---@field words string
---@field isProblem? boolean

---@param news News
---@param box Box
---@param color? Color
function parts.note(news, box, color)
  local edge = theme.hasLargerText and 0 or 4
  local inner = layout.box(box.x + 12, box.y + edge, box.width - 24, box.height - 2 * edge)
  local style = { size = 18, color = news.isProblem and theme.urgent or color or theme.gold }
  text.paragraph(news.words, inner, style)
end

return parts
