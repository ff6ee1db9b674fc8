-- The cards on the pages of badges and statistics.

local drawMedal = require 'view.medal'
local icons = require 'view.icons'
local images = require 'view.images'
local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

local standings = {}

---@param standing Standing
---@return string
local function figureOf(standing)
  return standing.goal and wording.outOf(standing.value, standing.goal)
    or text.number(standing.value)
end

---@param standing Standing
---@param box Box
function standings.drawBadge(standing, box)
  local badge = standing.entry --[[@as Badge]]
  local middleY, size = box.y + box.height / 2, math.min(88, box.height - 14)
  local x, width = box.x + size + 20, box.width - size - 34
  local hasBar = not standing.isEarned and standing.goal > 1
  local top = middleY - (hasBar and 31 or 20)
  if standing.isEarned then
    widgets.fill(box, theme.goldShade, 14)
    widgets.fill(box, theme.inset, 14, -2)
  else
    widgets.well(box, theme.inset, 14)
  end
  drawMedal(badge.image, standing.isEarned, box.x + 10 + size / 2, middleY, size)
  local color = standing.isEarned and theme.gold or theme.text
  text.line(badge.title, x, top, width, { size = 23, bold = true, color = color, align = 'left' })
  text.paragraph(
    badge.help,
    layout.box(x, top + 14, width, hasBar and 34 or 44),
    { size = 18, color = theme.quiet, align = 'left' }
  )
  if hasBar then
    local style = { size = 17, bold = true, align = 'right' }
    local room = math.min(text.font(17, true):getWidth(figureOf(standing)), width / 2)
    widgets.bar(x, top + 62, width - room - 10, standing.value / standing.goal, theme.bar)
    text.line(figureOf(standing), x + width - room, top + 62, room, style)
  end
end

---@param box Box
---@param label string
---@param figure string
---@param size integer
local function drawLines(box, label, figure, size)
  local x, middleY, width = box.x + 78, box.y + box.height / 2, box.width - 90
  text.line(label, x, middleY - 17, width, { size = 18, color = theme.quiet, align = 'left' })
  text.line(figure, x, middleY + 13, width, { size = size, bold = true, align = 'left' })
end

---@param standing Standing
---@param box Box
function standings.drawStatistic(standing, box)
  widgets.well(box, theme.inset, 14)
  icons.draw(standing.entry.image or images.TROPHY, box.x + 39, box.y + box.height / 2, 50)
  drawLines(box, standing.entry.title, figureOf(standing), 28)
end

---@param holding Holding
---@param box Box
function standings.drawHolding(holding, box)
  widgets.well(box, theme.button, 14)
  widgets.countedIcon(holding.booster.image, holding.left, box.x + 37, box.y + box.height / 2, 52)
  drawLines(
    box,
    holding.booster.title,
    -- Translators: The next booster of this kind comes after so many more stars.
    tr.plural('Next in %s star', 'Next in %s stars', holding.starsToNext),
    22
  )
end

return standings
