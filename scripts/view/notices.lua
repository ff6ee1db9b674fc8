-- Small plates in a corner, one at a time, for what the player has earned. They take no input, and
-- outlast a change of screen.

local curves = require 'view.curves'
local drawMedal = require 'view.medal'
local effects = require 'view.effects'
local images = require 'view.images'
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
---@field isMedal? boolean

---@type Notice[]
local waiting, age = {}, 0

---@param notice Notice
function notices.add(notice)
  table.insert(waiting, notice)
end

---Many at once, as when old records deserve them, share one notice.
---@param badges Badge[]
function notices.addBadges(badges)
  if #badges > MOST_BADGES then
    return notices.add { label = 'Earned', title = #badges .. ' badges', isMedal = true }
  end
  for _, badge in ipairs(badges) do
    notices.add { label = 'New badge', title = badge.title, image = badge.image, isMedal = true }
  end
end

---@param dt number
function notices.update(dt)
  if not waiting[1] then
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
  local notice, box = waiting[1], layout.isTall() and TALL or WIDE
  if not notice then
    return
  end
  local away = 1 - curves.slowing(math.min(age, SECONDS - age) / SLIDE_SECONDS)
  local _, top, _, height = graphics.getVisibleArea()
  local way = layout.isTall() and top - box.y - box.height or top + height - box.y
  graphics.push()
  graphics.translate(0, effects.isMotionReduced() and 0 or away * way)
  widgets.panel(box, theme.gold)
  if notice.isMedal then
    drawMedal(notice.image, true, box.x + 40, box.y + 36, 60)
  else
    images.icon(assert(notice.image), box.x + 40, box.y + 36, 52)
  end
  local x, width = box.x + 80, box.width - 94
  text.line(notice.label, x, box.y + 21, width, { size = 18, color = theme.quiet, align = 'left' })
  text.line(notice.title, x, box.y + 47, width, { size = 24, bold = true, align = 'left' })
  graphics.pop()
end

return notices
