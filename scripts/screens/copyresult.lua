-- Copies a day's result as a line to paste to a friend.

local dates = require 'content.daily.dates'
local memory = require 'screens.memory'
local mods = require 'engine.mods'
local progress = require 'saves.progress'
local registry = require 'registry'
local streaks = require 'content.daily.streaks'
local wording = require 'engine.wording'

local copyResult = {}

local NEWS_SECONDS = 2

---When each menu last copied a line, by its own clock.
---@type table<Menu, number?>
local copiedAt = setmetatable({}, { __mode = 'k' })

---@param menu Menu
---@param mode Mode
---@return table<integer, LevelRecord?> byDay
function copyResult.recordsFor(menu, mode)
  return memory.recall(menu, 'days', progress.madeRecords, mode)
end

---@param menu Menu
---@return string
function copyResult.labelOn(menu)
  local isFresh = copiedAt[menu] and menu.elapsed < copiedAt[menu] + NEWS_SECONDS
  return isFresh and tr('Copied!') or tr('Copy result')
end

---Copies such as 'Moonmatch 2027-03-14 ★★☆ 12,450 points, 5 days in a row'.
---@param menu Menu
---@param mode Mode
---@param day integer One that is won.
function copyResult.copy(menu, mode, day)
  local records = copyResult.recordsFor(menu, mode)
  local record, streak = assert(records[day]), streaks.current(records, day)
  local stars = ('★'):rep(record.stars) .. ('☆'):rep(3 - record.stars)
  local date = dates.nameOf(day)
  local parts = {
    -- Translators: A result to send to a friend, with its date and its stars.
    tr.plural(
      'Moonmatch %2$s %3$s %1$s point',
      'Moonmatch %2$s %3$s %1$s points',
      record.score,
      date,
      stars
    ),
    streak > 1 and tr.plural('%s day in a row', '%s days in a row', streak) or nil,
  }
  -- Under other rules it was another level.
  for _, mod in ipairs(mods.running) do
    -- Translators: The name of a mod that was on.
    parts[#parts + 1] = mod.changes == 'rules' and tr('with %s', mod.name) or nil
  end
  copiedAt[menu] = input.setClipboard(wording.list(parts)) and menu.elapsed or nil
end

registry.menuItems:register('copyResult', {
  menu = 'result',
  title = function(game)
    return copyResult.labelOn(assert(game:topDialog()))
  end,
  isShown = function(game)
    local play = assert(game:currentPlay())
    return play.mode.mapScreen == 'calendar'
      and play.result == 'won'
      and not play.rewound
      and copyResult.recordsFor(assert(game:topDialog()), play.mode)[play.level]
  end,
  activate = function(game)
    local play = assert(game:currentPlay())
    copyResult.copy(assert(game:topDialog()), play.mode, play.level)
  end,
})

return copyResult
