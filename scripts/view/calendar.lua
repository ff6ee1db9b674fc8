-- Draws a month of levels of the day, and the one in focus.

local dates = require 'content.daily.dates'
local icons = require 'view.icons'
local layout = require 'view.layout'
local levelGoals = require 'engine.levels.goals'
local sketchView = require 'editor.view.sketch'
local sketches = require 'editor.model.sketch'
local text = require 'view.text'
local theme = require 'view.theme'
local waiting = require 'view.waiting'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

local calendar = {}

local WEEKDAYS = {
  tr.context('weekday', 'Mon'),
  tr.context('weekday', 'Tue'),
  tr.context('weekday', 'Wed'),
  tr.context('weekday', 'Thu'),
  tr.context('weekday', 'Fri'),
  tr.context('weekday', 'Sat'),
  tr.context('weekday', 'Sun'),
}
local WEEKS = 6

---@return table<'back'|'month'|'card'|'earlier'|'later'|'buttons', Box>
function calendar.areas()
  local isTall = layout.isTall()
  local month = isTall and layout.box(24, 150, 672, 510) or layout.box(32, 130, 720, 560)
  local card = isTall and layout.box(24, 676, 672, 580) or layout.box(768, 130, 480, 560)
  return {
    back = layout.box(32, 40, 124, 54),
    month = month,
    card = card,
    earlier = layout.box(month.x + 20, month.y + 16, 68, 50),
    later = layout.box(month.x + month.width - 88, month.y + 16, 68, 50),
    buttons = layout.box(card.x + 24, card.y + card.height - 86, card.width - 48, 60),
  }
end

---@param place integer From 1, in reading order.
---@return Box
local function boxAt(place)
  local month = calendar.areas().month
  local grid = layout.box(month.x + 20, month.y + 112, month.width - 40, month.height - 130)
  return layout.part(grid, place, #WEEKDAYS, WEEKS, 6)
end

---@param day integer
---@return table<integer, Box> byDay For each day of its month.
function calendar.boxesOf(day)
  local date, boxes = dates.partsOf(day), {}
  local first = day - date.day + 1
  local blanks = (date.wday - date.day - 1) % #WEEKDAYS
  for other = first, dates.dayOf(date.year, date.month + 1, 0) do
    boxes[other] = boxAt(blanks + other - first + 1)
  end
  return boxes
end

---@param title string
---@param streak integer
---@param longest integer
function calendar.drawHeading(title, streak, longest)
  local middle = graphics.getDimensions() / 2
  text.line(title, middle - 190, 56, 380, { size = 46, bold = true, outlined = true })
  local words = streak > 0 and tr.plural('Streak: %s day', 'Streak: %s days', streak)
    or tr('Days that you win in a row make a streak')
  -- Translators: The longest streak, in days.
  words = wording.sentences(words, longest > streak and tr('Your longest is %d.', longest))
  local style = { size = 22, bold = streak > 0, color = theme.gold, outlined = true }
  text.line(words, middle - 330, layout.isTall() and 118 or 104, 660, style)
end

---A bar joins the days of a streak.
---@param box Box
local function drawLink(box)
  widgets.fill(layout.box(box.x + box.width - 4, box.y + box.height / 2 - 5, 14, 10), theme.gold, 0)
end

---@param focus integer
---@param today integer
---@param records table<integer, LevelRecord?>
function calendar.drawMonth(focus, today, records)
  local month, boxes = calendar.areas().month, calendar.boxesOf(focus)
  local first = focus - dates.partsOf(focus).day + 1
  widgets.panel(month)
  text.line(
    dates.monthInWords(focus),
    month.x,
    month.y + 42,
    month.width,
    { size = 32, bold = true }
  )
  for place, name in ipairs(WEEKDAYS) do
    local box = boxAt(place)
    text.line(name, box.x, box.y - 18, box.width, { size = 18, color = theme.quiet })
  end
  for day, box in pairs(boxes) do
    if records[day] and records[day + 1] and boxes[day + 1] and boxes[day + 1].y == box.y then
      drawLink(box)
    end
  end
  for day, box in pairs(boxes) do
    local record, isFocus, isOpen = records[day], day == focus, day <= today or records[day] ~= nil
    local rim = isFocus and theme.white or record and theme.goldShade or day == today and theme.bar
    if isOpen or isFocus then
      rim = rim or theme.hasHighContrast and theme.rim or theme.inset
      widgets.fill(box, rim, 12, isFocus and 2 or 0)
      widgets.fill(box, (isFocus or record) and theme.button or theme.inset, 12, -2.5)
    end
    local ink = isFocus and theme.gold or theme.text
    local faint = theme.hasHighContrast and 0.65 or 0.4
    local style = { size = 24, bold = isOpen, color = ink, alpha = isOpen and 1 or faint }
    local hasFoot = record or day == today
    text.line(
      day - first + 1,
      box.x,
      box.y + box.height * (hasFoot and 0.34 or 0.5),
      box.width,
      style
    )
    if record then
      widgets.stars(record.stars, box.x + box.width / 2, box.y + box.height * 0.72, 21)
    elseif day == today then
      text.line(
        tr('Today'),
        box.x,
        box.y + box.height * 0.72,
        box.width,
        { size = 16, bold = true, color = ink }
      )
    end
  end
end

---Its board, its goals and its limit.
---@param level Level
---@param room Box
local function drawLevel(level, room)
  local bottom, goals = room.y + room.height, #level.goals
  text.line(wording.levelTitle(level), room.x, room.y + 18, room.width, { size = 32, bold = true })
  sketchView.draw(
    sketches.of(level).board,
    layout.box(room.x, room.y + 52, room.width, room.height - 112)
  )
  local width = math.min(room.width, 110 * goals)
  local strip = layout.box(room.x + (room.width - width) / 2, bottom - 46, width, 46)
  for index, goal in ipairs(level.goals) do
    local shown, slot = levelGoals.show(goal, level), layout.part(strip, index, goals, 1, 8)
    icons.draw(shown.image, slot.x + 28, slot.y + 23, 42)
    local style = { size = 24, bold = true, align = 'left' }
    text.line(text.number(shown.total), slot.x + 56, slot.y + 24, slot.width - 56, style)
  end
end

---@param day integer
---@param record? LevelRecord
---@param level? Level Nil while it is being made.
---@param note? string Why there is no level to show.
---@param seconds number
function calendar.drawDay(day, record, level, note, seconds)
  local card = calendar.areas().card
  local room = layout.box(card.x + 24, card.y + 46, card.width - 48, card.height - 176)
  widgets.panel(card)
  text.line(dates.inWords(day), room.x, card.y + 30, room.width, { size = 21, color = theme.quiet })
  if level then
    drawLevel(level, room)
  elseif note then
    text.paragraph(note, room, { size = 21 })
  else
    waiting.draw(room, seconds)
  end
  local status = wording.sentences(
    level and levelGoals.describeLimits(level),
    record and tr('Best %s', record.score)
  )
  local style = { size = 21, color = theme.gold }
  text.line(status, room.x, room.y + room.height + 20, room.width, style)
end

return calendar
