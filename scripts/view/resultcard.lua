-- Draws how a game ended. A win is in the middle of the screen. Any other card stands aside, so that the
-- player sees what was left on the board.

local curves = require 'view.curves'
local icons = require 'view.icons'
local images = require 'view.images'
local layout = require 'view.layout'
local levelGoals = require 'engine.levels.goals'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local resultCard = {}

resultCard.SECONDS_PER_STAR = 0.35

local GAP, MOST_IN_A_ROW, ROW_HEIGHT = 14, 3, 60

---Where the parts of a card go.
---@class ResultPlaces
---@field panel Box
---@field tray? Box A panel for the buttons, if they are not on the card.
---@field picture Box For the stars, the goals or an image.
---@field scoreY number The lines of text follow it.
---@field buttons Box[]

---Rows of buttons, each of which fills the width.
---@param area Box
---@param count integer
---@param columns integer
---@param gap number
---@return Box[]
local function inRows(area, count, columns, gap)
  local boxes, rows = {}, math.ceil(count / columns)
  for row = 1, rows do
    local strip, across = layout.part(area, row, 1, rows, gap), math.min(columns, count - #boxes)
    for column = 1, across do
      boxes[#boxes + 1] = layout.part(strip, column, across, 1, gap)
    end
  end
  return boxes
end

---@param count integer Of buttons.
---@return ResultPlaces
function resultCard.inTheMiddle(count)
  local height = math.min(math.ceil(count / MOST_IN_A_ROW) * (ROW_HEIGHT + GAP) - GAP, 220)
  local panel = layout.centered(600, 470 + height)
  local foot = layout.box(panel.x + 36, panel.y + 434, 528, height)
  return {
    panel = panel,
    picture = layout.box(panel.x + 36, panel.y + 102, 528, 130),
    scoreY = panel.y + 284,
    buttons = inRows(foot, count, MOST_IN_A_ROW, GAP),
  }
end

---@param count integer Of buttons.
---@return ResultPlaces
function resultCard.aside(count)
  if layout.isTall() then
    local foot = layout.box(44, 1118, 632, count > 2 and 126 or 57)
    return {
      panel = layout.box(20, 20, 680, 380),
      tray = layout.box(20, 1100, 680, foot.height + 40),
      picture = layout.box(56, 112, 608, 124),
      scoreY = 278,
      buttons = inRows(foot, count, math.max(2, math.ceil(count / 2)), 12),
    }
  end
  local columns = count > 5 and 2 or 1
  local height = math.min(math.ceil(count / columns) * 66 - 10, 246)
  local spare = (246 - height) / 2
  local buttons = inRows(layout.box(996, 662 - height, 248, height), count, columns, 10)
  -- The first two keep their places at the foot, whatever else is offered.
  for _ = 1, math.min(count, 2) do
    table.insert(buttons, 1, table.remove(buttons))
  end
  return {
    panel = layout.box(976, 36, 288, 648),
    picture = layout.box(996, 120 + spare / 2, 248, 140),
    scoreY = 304 + spare,
    buttons = buttons,
  }
end

---@param x number
---@param y number
---@param size number
---@param age number Seconds since the star was due.
local function drawArrivingStar(x, y, size, age)
  images.shine(x, y, size * 2.2, theme.goldLight, curves.clamp(age * 4) * 0.95)
  images.icon(images.STAR, x, y, size * curves.overshoot(age / 0.3))
  if age < 0.6 then
    local reach = size * 0.9 * curves.slowing(age / 0.6)
    graphics.setColor(theme.goldShine, 1 - age / 0.6)
    for spark = 1, 8 do
      local angle = spark * math.pi / 4
      images.draw(images.SPARK, x + math.cos(angle) * reach, y + math.sin(angle) * reach, 26)
    end
  end
end

---@param earned integer
---@param box Box
---@param elapsed number Seconds since the card opened.
function resultCard.drawStars(earned, box, elapsed)
  for star = 1, 3 do
    local size = star == 2 and 140 or 112
    local x, y = box.x + box.width / 2 + (star - 2) * 136, box.y + (star == 2 and 58 or 78)
    local age = elapsed - star * resultCard.SECONDS_PER_STAR
    images.icon(images.EMPTY_STAR, x, y, size)
    if star <= earned and age > 0 then
      drawArrivingStar(x, y, size, age)
    end
  end
end

---How near the player came to each goal. In a narrow box, each has a line.
---@param play PlayState
---@param level Level
---@param box Box
function resultCard.drawGoals(play, level, box)
  local count = #level.goals
  local isList = count > 1 and box.width < 300
  for index, goal in ipairs(level.goals) do
    local slot = layout.part(box, index, isList and 1 or count, isList and count or 1, 4)
    local size = math.min(isList and slot.height or 84, slot.width)
    local x, y, left = slot.x + slot.width / 2, slot.y + size / 2, levelGoals.left(goal, play)
    local note = layout.box(slot.x, slot.y + size + 6, slot.width, 36)
    if isList then
      x, note = slot.x + 54, layout.box(slot.x + 96, slot.y, slot.width - 106, slot.height)
    end
    icons.draw(levelGoals.show(goal, level).image, x, y, size)
    if left > 0 then
      -- Translators: Of a goal that was missed: so many gems, points or other things were lacking.
      local words = tr.plural('%s to go', '%s to go', math.ceil(left))
      local style = { size = 26, bold = true, color = theme.urgent }
      text.line(words, note.x, note.y + note.height / 2, note.width, style)
    else
      images.icon(images.CHECK, note.x + note.width / 2, note.y + note.height / 2, 38)
    end
  end
end

---@param places ResultPlaces
---@param heading string
function resultCard.drawPanels(places, heading)
  widgets.dialog(places.panel, heading)
  if places.tray then
    widgets.panel(places.tray, theme.boardRim)
  end
end

---@param places ResultPlaces
---@param score number
---@param detail string
---@param nextStar string
---@param record string
function resultCard.drawLines(places, score, detail, nextStar, record)
  local x, y, width = places.picture.x, places.scoreY, places.picture.width
  text.line(text.number(score), x, y, width, { size = 58, bold = true })
  text.line(detail, x, y + 50, width, { size = 21, color = theme.quiet })
  text.line(nextStar, x, y + 82, width, { size = 21 })
  local style = { size = 23, bold = true, color = theme.gold }
  local room = nextStar == '' and layout.box(x, y + 63, width, 48)
    or layout.box(x, y + 98, width, 36)
  text.paragraph(record, room, style)
end

return resultCard
