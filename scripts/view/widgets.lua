-- The parts that screens are built from.

local clock = require 'view.clock'
local curves = require 'view.curves'
local images = require 'view.images'
local text = require 'view.text'
local theme = require 'view.theme'
local wording = require 'engine.wording'

local widgets = {}

---@class Button
---@field box Box
---@field label? string
---@field detail? string A second, smaller line.
---@field icon? string
---@field iconAngle? number
---@field badge? { icon: string, label: string } Shown at the right end.
---@field count? integer Shown on its icon.
---@field prompt? string The key that presses it, for its corner.
---@field isDimmed? boolean It can't be used now.
---@field isHinted? boolean

---@param box Box
---@param color Color
---@param radius number
---@param grow? number How far to reach past the box on each side.
function widgets.fill(box, color, radius, grow)
  grow = grow or 0
  local width, height = box.width + 2 * grow, box.height + 2 * grow
  graphics.setColor(color)
  graphics.rectangle(
    'fill',
    box.x - grow,
    box.y - grow,
    width,
    height,
    (radius + grow) * theme.roundness
  )
end

---A dark ground, which gets an edge in high contrast, where all round it is dark too.
---@param box Box
---@param color Color
---@param radius number
function widgets.well(box, color, radius)
  if theme.hasHighContrast then
    widgets.fill(box, theme.rim, radius)
  end
  widgets.fill(box, color, radius, theme.hasHighContrast and -1.5 or 0)
end

---@param box Box
---@param rim? Color
function widgets.panel(box, rim)
  widgets.fill(box, rim or theme.rim, 18)
  widgets.fill(box, theme.panel, 18, theme.hasHighContrast and -3 or -2)
end

---A panel with a heading.
---@param box Box
---@param title string
---@param margin? number On each side of the heading.
function widgets.dialog(box, title, margin)
  margin = margin or 30
  widgets.panel(box, theme.boardRim)
  local style = { size = 40, bold = true, color = theme.gold }
  text.line(title, box.x + margin, box.y + 54, box.width - 2 * margin, style)
end

---Darkens the whole window.
---@param strength number From 0 to 1.
function widgets.veil(strength)
  graphics.setColor(theme.night, strength)
  graphics.rectangle('fill', graphics.getVisibleArea())
end

---@param x number
---@param middleY number
---@param width number
---@param share number From 0 to 1.
---@param color Color
function widgets.bar(x, middleY, width, share, color)
  local height, radius = 10, 5 * theme.roundness
  widgets.well({ x = x, y = middleY - height / 2, width = width, height = height }, theme.night, 5)
  if share > 0 then
    local filled = height + (width - height) * curves.clamp(share)
    graphics.setColor(color)
    graphics.rectangle('fill', x, middleY - height / 2, filled, height, radius)
  end
end

---Three stars in a row, of which `earned` are lit.
---@param earned integer
---@param x number The middle of the row.
---@param y number
---@param size number
function widgets.stars(earned, x, y, size)
  for star = 1, 3 do
    images.icon(star <= earned and images.STAR or images.EMPTY_STAR, x + (star - 2) * size, y, size)
  end
end

---A picture, with how many there are of it at its corner.
---@param path string
---@param count integer
---@param x number
---@param y number
---@param size number
function widgets.countedIcon(path, count, x, y, size)
  images.icon(path, x, y, size)
  local words, height = text.number(count), 14 + size / 6
  local style = { size = math.floor(height * 0.75), bold = true, color = theme.onGold }
  local width = math.max(height, text.font(style.size, true):getWidth(words) + 8)
  local pip = { x = x + size * 0.62 - width, y = y + size * 0.54 - height }
  pip.width, pip.height = width, height
  widgets.fill(pip, theme.night, height / 2, 2)
  widgets.fill(pip, count > 0 and theme.gold or theme.quiet, height / 2)
  text.line(words, pip.x, pip.y + height / 2, width, style)
end

---@param box Box
---@param isSelected boolean
local function drawButtonFace(box, isSelected)
  local x, y, width, height = box.x, box.y, box.width, box.height
  local radius = math.min(16, height / 4)
  graphics.setColor(isSelected and theme.goldShade or theme.buttonShade)
  graphics.rectangle('fill', x, y + 4, width, height, radius * theme.roundness)
  widgets.fill(box, isSelected and theme.white or theme.rim, radius)
  widgets.fill(box, isSelected and theme.gold or theme.button, radius, -1.5)
  graphics.setColor(isSelected and theme.goldShine or theme.buttonShine)
  graphics.rectangle(
    'fill',
    x + 5,
    y + 4,
    width - 10,
    height / 2 - 4,
    radius * 0.7 * theme.roundness
  )
end

---With Larger text, words that would be small on one line take two.
---@param label string
---@param room Box
---@param style TextStyle
local function drawLabel(label, room, style)
  local canWrap = theme.hasLargerText and room.height >= 52 and label:find(' ')
  if canWrap and text.font(15, true):getWidth(label) > room.width then
    text.paragraph(label, room, style)
  else
    text.line(label, room.x, room.y + room.height / 2, room.width, style)
  end
end

---@param button Button
---@param isSelected boolean
local function drawButton(button, isSelected)
  local box = button.box
  local ink = isSelected and theme.onGold or theme.text
  local isPlain = not (button.icon or button.detail or button.prompt)
  local padding = theme.hasLargerText and isPlain and 8 or 14
  local x, middleY, width = box.x + padding, box.y + box.height / 2, box.width - 2 * padding
  drawButtonFace(box, isSelected)

  if button.icon and not button.label then
    graphics.setColor(ink)
    images.draw(button.icon, x + width / 2, middleY, 32, 32, button.iconAngle)
    return
  elseif button.icon and button.count then
    widgets.countedIcon(button.icon, button.count, x + 20, middleY, math.min(46, box.height - 10))
    x, width = x + 46, width - 46
  elseif button.icon then
    images.icon(button.icon, x + 14, middleY, 32)
    x, width = x + 32, width - 32
  end
  if button.badge then
    width = width - 112
    images.icon(button.badge.icon, x + width + 20, middleY, 28)
    local style = { size = 20, bold = true, color = ink, align = 'left' }
    text.line(button.badge.label, x + width + 40, middleY, 72, style)
  end
  if button.detail and box.height >= 60 then
    local quiet = isSelected and theme.onGold or theme.quiet
    x, width = x + 10, width - (button.prompt and 20 or 10)
    text.line(button.label, x, middleY - 13, width, {
      size = 27,
      bold = true,
      color = ink,
      align = 'left',
    })
    local style = { size = 18, color = quiet, align = 'left' }
    if theme.hasLargerText and not button.badge then
      width = box.x + box.width - 8 - x
    end
    text.line(button.detail, x, middleY + 17, width, style)
  else
    local size = math.min(button.icon and 22 or 24, math.floor(box.height * 0.6))
    local room = { x = x, y = box.y, width = width, height = box.height }
    drawLabel(tostring(button.label or ''), room, { size = size, bold = true, color = ink })
  end
end

---Larger text leaves no room in a button's corner, so there the prompt is a tag on its edge.
---@param prompt string
---@param box Box
---@param isSelected boolean
local function drawPrompt(prompt, box, isSelected)
  local color = isSelected and theme.onGold or theme.quiet
  local style = { size = 15, bold = true, color = color, align = 'right' }
  local right, y = box.x + box.width - 10, box.y + (theme.hasLargerText and 3 or 13)
  if theme.hasLargerText then
    local width = math.min(text.font(style.size, true):getWidth(prompt), 50)
    local tag = { x = right - width - 5, y = y - 11, width = width + 10, height = 22 }
    widgets.well(tag, isSelected and theme.gold or theme.button, 7)
  end
  text.line(prompt, right - 50, y, 50, style)
end

---@param button Button
---@param isSelected boolean
function widgets.button(button, isSelected)
  local box = button.box
  if button.isHinted then
    widgets.fill(box, theme.goldShine, math.min(16, box.height / 4), 3 + 2 * clock.pulse(0.9))
  end
  drawButton(button, isSelected)
  if button.prompt then
    drawPrompt(button.prompt, box, isSelected)
  end
  if button.isDimmed then
    graphics.setColor(theme.night, 0.33)
    graphics.rectangle(
      'fill',
      box.x,
      box.y,
      box.width,
      box.height + 4,
      math.min(16, box.height / 4) * theme.roundness
    )
  end
end

---The ground of one line of a list.
---@param box Box
---@param isSelected boolean
function widgets.row(box, isSelected)
  if isSelected then
    widgets.fill(box, theme.gold, 14, theme.hasHighContrast and 3 or 0)
    widgets.fill(box, theme.button, 14, -3)
  else
    widgets.well(box, theme.inset, 14)
  end
end

---A switch at the right end of a row.
---@param row Box
---@param isOn boolean
function widgets.switch(row, isOn)
  local x, middleY = row.x + row.width - 116, row.y + row.height / 2
  local ink = isOn and theme.onGold or theme.quiet
  widgets.well(
    { x = x, y = middleY - 20, width = 94, height = 40 },
    isOn and theme.gold or theme.night,
    20
  )
  widgets.fill({ x = x + (isOn and 60 or 6), y = middleY - 14, width = 28, height = 28 }, ink, 14)
  local style = { size = 18, bold = true, color = ink }
  -- Translators: On a switch, with room for about four letters. So is 'Off'.
  text.line(isOn and tr('On') or tr('Off'), x + (isOn and 10 or 38), middleY, 46, style)
end

---A dot for each page, or a count where there are too many for dots.
---@param page integer
---@param pages integer
---@param x number The middle of the row.
---@param y number
function widgets.pageDots(page, pages, x, y)
  if pages > 8 then
    text.line(wording.outOf(page, pages), x - 80, y, 160, { size = 20, color = theme.quiet })
    return
  end
  for dot = 1, pages do
    graphics.setColor(theme.panel)
    graphics.circle('fill', x + (dot - (pages + 1) / 2) * 22, y, 9)
    graphics.setColor(dot == page and theme.gold or theme.rim)
    graphics.circle('fill', x + (dot - (pages + 1) / 2) * 22, y, dot == page and 7 or 5)
  end
end

return widgets
