-- A level's goals, shown large as it opens. The panel lies over the cards, and leaves the board in view.

local curves = require 'view.curves'
local icons = require 'view.icons'
local images = require 'view.images'
local layout = require 'view.layout'
local levelGoals = require 'engine.levels.goals'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

local briefing = {}

local HEAD, FOOT, SLIDE_SECONDS, BETWEEN_GOALS = 104, 58, 0.3, 0.18

---@param goal LevelGoal
---@param level Level
---@param box Box
---@param age number Seconds since it was due.
local function drawGoal(goal, level, box, age)
  local shown = levelGoals.show(goal, level)
  local below = theme.hasLargerText and math.min(96, box.height * 0.55) or 54
  local size = math.min(box.height - below - 4, box.width - 20, 132)
  local x, top = box.x + box.width / 2, box.y + (box.height - size - below - 2) / 2
  if age > 0 then
    images.shine(x, top + size / 2, size * 2, theme.goldLight, 0.75 * curves.clamp(age * 4))
    icons.draw(shown.image, x, top + size / 2, size * curves.overshoot(age / 0.3))
  end
  local style = { size = 24, bold = true, alpha = curves.clamp(age * 5) }
  text.paragraph(shown.words, layout.box(box.x, top + size + 2, box.width, below), style)
end

---@param summary PlaySummary Of a game on a level.
---@param age number Seconds since the level opened.
---@param left number Seconds until the panel has gone.
function briefing.draw(summary, age, left)
  local level, isTall = assert(summary.level), layout.isTall()
  local box = isTall and layout.tall.top or layout.wide.left
  local x, width, away = box.x + 16, box.width - 32, (1 - curves.clamp(left / SLIDE_SECONDS)) ^ 2
  local edgeX, edgeY = graphics.getVisibleArea()
  graphics.push()
  graphics.translate(
    isTall and 0 or away * (edgeX - box.x - box.width),
    isTall and away * (edgeY - box.y - box.height) or 0
  )
  widgets.panel(box, theme.gold)
  local style = { size = 22, bold = true, color = theme.gold }
  text.line(wording.heading(summary.label or ''), x, box.y + 32, width, style)
  text.line(
    summary.title or wording.levelTitle(level),
    x,
    box.y + 70,
    width,
    { size = 34, bold = true }
  )

  local room, count = layout.box(x, box.y + HEAD, width, box.height - HEAD - FOOT), #level.goals
  for index, goal in ipairs(level.goals) do
    local slot =
      layout.part(room, index, isTall and count or 1, isTall and 1 or count, isTall and 28 or 8)
    drawGoal(goal, level, slot, age - index * BETWEEN_GOALS)
  end
  style.size = 26
  -- Translators: It follows a level's goals, and %s is such as '15 moves' or '60 seconds'.
  local limits = tr.context('limit', 'in %s', levelGoals.describeLimits(level))
  text.line(limits, x, box.y + box.height - 34, width, style)
  graphics.pop()
end

return briefing
