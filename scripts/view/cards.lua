-- How a card beside the board looks. Each kind draws itself in any box.

local clock = require 'view.clock'
local icons = require 'view.icons'
local images = require 'view.images'
local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

local cards = {}

cards.PADDING = 18

local PADDING, ICON_CARD_HEIGHT, NOTE_SIZE = cards.PADDING, 92, 20

---Writes one line across a card.
---@param box Box
---@param words string
---@param y number From the top of the box.
---@param style TextStyle
function cards.write(box, words, y, style)
  text.line(words, box.x + PADDING, box.y + y, box.width - 2 * PADDING, style)
end

---@param box Box
---@param label string
function cards.writeLabel(box, label)
  cards.write(box, wording.heading(label), 25, { size = 19, bold = true, color = theme.quiet })
end

---@param card Card
---@return Color?
local function alarmOf(card)
  return card.urgent and theme.urgent or card.isDone and theme.done or nil
end

---@param card Card
---@param size integer
---@return TextStyle
local function styleOfValue(card, size)
  local color = card.urgent and theme.urgent or not card.share and card.color or theme.text
  local alpha = card.urgent and 1 - 0.23 * clock.pulse(1) or 1
  return { size = size, bold = true, color = color, alpha = alpha }
end

---@param card Card
---@param box Box
local function drawFigure(card, box)
  cards.writeLabel(box, card.label)
  local y = card.share and 64 or 14 + box.height / 2
  cards.write(box, text.number(card.value), y, styleOfValue(card, 46))
  if card.share then
    local fill = alarmOf(card) or card.color or theme.bar
    widgets.bar(box.x + PADDING, box.y + 103, box.width - 2 * PADDING, card.share, fill)
  end
end

---With Larger text, the label over a picture takes a second line, sooner than shrink much.
---@param card Card
---@param width number
---@return number height Of that line.
local function secondLineOf(card, width)
  local isLong = theme.hasLargerText and text.font(15):getWidth(card.label) > width - 2 * PADDING
  return isLong and 30 or 0
end

---@param card Card
---@param box Box
local function drawFigureWithIcon(card, box)
  local extra = secondLineOf(card, box.width)
  local top = (box.height - ICON_CARD_HEIGHT + extra) / 2
  local x, y, width = box.x + 76, box.y + top, box.width - 76 - PADDING
  local label = { size = 18, color = theme.quiet, align = 'left' }
  if extra > 0 then
    local room = layout.box(box.x + PADDING, y + 6 - extra, box.width - 2 * PADDING, 2 * extra)
    text.paragraph(card.label, room, label)
  else
    cards.write(box, card.label, top + 22, label)
  end
  icons.draw(card.icon, box.x + 39, y + 60, 46)
  if card.isDone then
    images.icon(images.CHECK, box.x + 54, y + 70, 30)
  end
  local style = styleOfValue(card, card.share and 26 or 36)
  style.align = 'left'
  text.line(text.number(card.value), x, y + (card.share and 50 or 59), width, style)
  if card.share then
    widgets.bar(x, y + 75, width, card.share, card.color or alarmOf(card) or theme.bar)
  end
end

---The middle of a figure's picture, or else of its value.
---@param card Card
---@param box Box
---@return number x
---@return number y
function cards.focusOf(card, box)
  local y = box.y + 14 + box.height / 2
  if card.icon then
    return box.x + 39, y + secondLineOf(card, box.width) / 2
  end
  return box.x + box.width / 2, y
end

---@param card Card
---@param width number Of the box that it will get.
---@return number
function cards.heightOf(card, width)
  if card.height then
    return card.height
  elseif card.text then
    return text.heightOf(card.text, width - 2 * PADDING, { size = NOTE_SIZE }) + 28
  end
  return card.icon and ICON_CARD_HEIGHT + secondLineOf(card, width) or card.share and 124 or 104
end

---@param card Card
---@param box Box
function cards.draw(card, box)
  if card.draw then
    return card.draw(box)
  end
  widgets.panel(box, alarmOf(card))
  if card.text then
    local inside = layout.box(box.x + PADDING, box.y, box.width - 2 * PADDING, box.height)
    text.paragraph(card.text, inside, { size = NOTE_SIZE, color = card.color })
  elseif card.icon then
    drawFigureWithIcon(card, box)
  else
    drawFigure(card, box)
  end
end

return cards
