-- Small plates in a corner, one at a time, for the badges that the player earns. They take no input, and
-- outlast a change of screen.

local captions = require 'view.captions'
local curves = require 'view.curves'
local drawMedal = require 'view.medal'
local effects = require 'view.effects'
local layout = require 'view.layout'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local notices = {}

local SECONDS, SLIDE_SECONDS, MOST_BADGES = 3.5, 0.3, 2
local WIDE, TALL = layout.box(16, 632, 292, 72), layout.box(190, 8, 340, 72)

---@class Notice
---@field label string
---@field title string
---@field image? string

---@type Notice[]
local waiting, age = {}, 0

---Many at once, as when old records deserve them, share one notice.
---@param badges Badge[]
function notices.addBadges(badges)
  if #badges > MOST_BADGES then
    return table.insert(waiting, {
      label = tr('See them under Badges'),
      title = tr.plural('%s new badge', '%s new badges', #badges),
    })
  end
  for _, badge in ipairs(badges) do
    table.insert(waiting, { label = tr('New badge'), title = badge.title, image = badge.image })
  end
end

---On a tall screen a notice would cover a dialog's heading, so it waits.
---@return Notice?
local function current()
  return not (layout.isTall() and captions.isBoardCovered) and waiting[1] or nil
end

---@param dt number
function notices.update(dt)
  if not current() then
    return
  elseif age == 0 and dt > 0 then
    sounds.play('hint')
  end
  age = age + dt
  if age >= SECONDS then
    table.remove(waiting, 1)
    age = 0
  end
end

function notices.draw()
  local notice, box = current(), layout.isTall() and TALL or WIDE
  if not notice then
    return
  end
  local away = 1 - curves.slowing(math.min(age, SECONDS - age) / SLIDE_SECONDS)
  local _, top, _, height = graphics.getVisibleArea()
  local way = layout.isTall() and top - box.y - box.height or top + height - box.y
  graphics.push()
  graphics.translate(0, effects.isMotionReduced() and 0 or away * way)
  widgets.panel(box, theme.gold)
  drawMedal(notice.image, true, box.x + 40, box.y + 36, 60)
  local x, width = box.x + 80, box.width - 94
  text.line(notice.label, x, box.y + 21, width, { size = 18, color = theme.quiet, align = 'left' })
  text.line(notice.title, x, box.y + 47, width, { size = 24, bold = true, align = 'left' })
  graphics.pop()
end

return notices
