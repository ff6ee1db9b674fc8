local Menu = require 'screens.menu'
local calendarView = require 'view.calendar'
local copyResult = require 'screens.copyresult'
local dates = require 'content.daily.dates'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local made = require 'engine.levels.made'
local memory = require 'screens.memory'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'
local streaks = require 'content.daily.streaks'

---The levels of the day, a month at a time.
---@class CalendarScreen: Menu
---@field modeName string
---@field day integer The one in focus. The month follows it.
---@field firstDay integer The one that it opened on.
---@field focusedAt number
---@overload fun(modeName: string, day: integer): CalendarScreen
local CalendarScreen = Class { __includes = Menu, isWhole = true, title = tr('Calendar') }

-- A held key passes over many days, and only the last is worth making.
local QUIET_SECONDS = 0.15

local PLAY = 1

---@param modeName string
---@param day integer
function CalendarScreen:init(modeName, day)
  Menu.init(self)
  self.modeName, self.day, self.firstDay, self.focusedAt = modeName, day, day, -QUIET_SECONDS
end

---@return Mode
function CalendarScreen:mode()
  return registry.modes:get(self.modeName)
end

---@return table<integer, LevelRecord?>
function CalendarScreen:records()
  return copyResult.recordsFor(self, self:mode())
end

---A day that has been won or begun stays open, though the clock be put back.
---@param day integer
---@return boolean
function CalendarScreen:isOpen(day)
  return day <= dates.today() or day == self.firstDay or self:records()[day] ~= nil
end

---@return integer
function CalendarScreen:lastOpenDay()
  local latest = memory.recall(self, 'latest', table.maxn, self:records())
  return math.max(dates.today(), latest, self.firstDay)
end

---@param day integer
function CalendarScreen:focus(day)
  day = math.max(1, math.min(day, self:lastOpenDay()))
  if day ~= self.day then
    self.day, self.focusedAt = day, self.elapsed
    sounds.play('cursor')
  end
end

---Goes to the same date of another month, or to its last.
---@param step integer
function CalendarScreen:turnPage(step)
  local date = dates.partsOf(self.day)
  local last = dates.dayOf(date.year, date.month + step + 1, 0)
  self:focus(math.min(dates.dayOf(date.year, date.month + step, date.day), last))
end

---@param _ MenuItem[]
---@param x integer
---@param y integer
function CalendarScreen:navigate(_, x, y)
  self.selected = PLAY
  self:focus(self.day + x + 7 * y)
end

---A click chooses a day, and a second one plays it. The way to the buttons may cross other days.
---@param items MenuItem[]
---@return boolean clicked
function CalendarScreen:followMouse(items)
  for day, box in pairs(input.wasMousePressed() and calendarView.boxesOf(self.day) or {}) do
    if layout.isPointerIn(box) and day <= self:lastOpenDay() then
      local isAgain = day == self.day
      self.selected = PLAY
      self:focus(day)
      return isAgain
    end
  end
  return Menu.followMouse(self, items)
end

---@param game Game
---@return MenuItem[]
function CalendarScreen:items(game)
  local areas, isWon, date = calendarView.areas(), self:records()[self.day], dates.partsOf(self.day)
  local earlier, later = self:pageArrow(-1, areas.earlier), self:pageArrow(1, areas.later)
  earlier.isDimmed = self.day - date.day < 1
  later.isDimmed = dates.dayOf(date.year, date.month + 1, 1) > self:lastOpenDay()
  return {
    [PLAY] = {
      box = layout.part(areas.buttons, 1, isWon and 2 or 1, 1, 14),
      label = isWon and tr('Play again') or tr('Play'),
      isDimmed = not self:isOpen(self.day),
      activate = game:action('offer', self.modeName, self.day),
    },
    [2] = { box = areas.back, label = tr('Back'), activate = game:action('showTitle') },
    [3] = earlier,
    [4] = later,
    [5] = isWon and {
      box = layout.part(areas.buttons, 2, 2, 1, 14),
      label = copyResult.labelOn(self),
      prompt = prompts.onButton(keys.unlessTaken('c', 'menus')),
      activate = function()
        copyResult.copy(self, self:mode(), self.day)
      end,
    },
  }
end

---@param dt number
---@param game Game
function CalendarScreen:update(dt, game)
  if input.getWheel() ~= 0 then
    self:turnPage(input.getWheel())
  elseif keys.wasPressed(keys.unlessTaken('home', 'menus')) then
    self:focus(dates.today())
  elseif keys.wasPressed(keys.unlessTaken('c', 'menus')) and self:records()[self.day] then
    copyResult.copy(self, self:mode(), self.day)
  end
  Menu.update(self, dt, game)
end

function CalendarScreen:drawBackdrop()
  local records, today, level, note = self:records(), dates.today(), nil, nil
  if not self:isOpen(self.day) then
    note = tr('This day is still to come.')
  elseif self.elapsed >= self.focusedAt + QUIET_SECONDS then
    level, note = made.peek(self:mode(), self.day)
    note = note and tr("It can't be made: %s", note)
  end
  local longest = memory.recall(self, 'longest', streaks.longest, records)
  calendarView.drawHeading(tr(self:mode().title), streaks.current(records, today), longest)
  calendarView.drawMonth(self.day, today, records)
  calendarView.drawDay(self.day, records[self.day], level, note, self.elapsed)
end

return registry.screens:register('calendar', CalendarScreen)
