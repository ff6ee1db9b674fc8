-- The figures beside the board. Each function makes a card, which draws itself in any box.

local clock = require 'view.clock'
local images = require 'view.images'
local layout = require 'view.layout'
local levels = require 'engine.levels'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local cards = {}

---@class Card
---@field height number
---@field draw fun(box: Box)

local PADDING = 18
local LABEL = { size = 19, bold = true, color = theme.quiet }
local NOTE = { size = 20 }

---@param box Box
---@param words string
---@param y number From the top of the box.
---@param style TextStyle
local function write(box, words, y, style)
  text.line(words, box.x + PADDING, box.y + y, box.width - 2 * PADDING, style)
end

---@param play PlayState
---@param summary PlaySummary
---@return Card
function cards.heading(play, summary)
  local above, title = (summary.label or 'Moonmatch'):upper(), summary.title or play.mode.title
  return {
    height = 72,
    draw = function(box)
      local width = math.min(box.width, 440)
      local x = box.x + (box.width - width) / 2
      text.line(above, x, box.y + 12, width, { size = 19, bold = true, color = theme.gold })
      text.line(title, x, box.y + 44, width, { size = 34, bold = true, outlined = true })
    end,
  }
end

---@param gauge Gauge
---@return Card
function cards.gauge(gauge)
  return {
    height = gauge.share and 124 or 104,
    draw = function(box)
      local color = gauge.urgent and theme.urgent or theme.text
      widgets.panel(box, gauge.urgent and theme.urgent or nil)
      write(box, gauge.label:upper(), 25, LABEL)
      local alpha = gauge.urgent and 1 - 0.4 * clock.pulse(1) or 1
      local y = gauge.share and 64 or 14 + box.height / 2
      write(
        box,
        text.number(gauge.value),
        y,
        { size = 46, bold = true, color = color, alpha = alpha }
      )
      if gauge.share then
        local fill = gauge.urgent and theme.urgent or theme.bar
        widgets.bar(box.x + PADDING, box.y + 103, box.width - 2 * PADDING, gauge.share, fill)
      end
    end,
  }
end

---A bar with the stars that the score has reached. The first is for winning.
---@param play PlayState
---@param level Level
---@param score number
---@param box Box
local function drawStarBar(play, level, score, box)
  local x, y, width = box.x + PADDING + 12, box.y + 103, box.width - 2 * PADDING - 24
  local needed = assert(level.stars)
  local most = math.max(needed[2], 1)
  widgets.bar(x, y, width, score / most, theme.gold)
  -- The middle star keeps clear of the other two.
  local middle = math.max(28, math.min(width * needed[1] / most, width - 28))
  local earned = levels.starsFor(level, score)
  for star, along in ipairs { 0, middle, width } do
    local isLit = star <= earned and (earned > 1 or play.result == 'won')
    images.icon(isLit and images.STAR or images.EMPTY_STAR, x + along, y - 1, 30)
  end
end

---@param play PlayState
---@param score number The score as far as it has counted up.
---@param level? Level
---@param best? number
---@return Card
function cards.score(play, score, level, best)
  return {
    height = 128,
    draw = function(box)
      widgets.panel(box)
      write(box, 'SCORE', 25, LABEL)
      write(box, text.number(math.floor(score)), 63, { size = 46, bold = true, color = theme.gold })
      if level and level.stars then
        drawStarBar(play, level, score, box)
      elseif best then
        local words = play.rewound and 'Rewound: no record' or 'Best ' .. text.number(best)
        write(box, words, 104, { size = 19, color = theme.quiet })
      end
    end,
  }
end

---@param play PlayState
---@param goal LevelGoal
---@param level Level
---@return Card
function cards.goal(play, goal, level)
  return {
    height = 92,
    draw = function(box)
      local shown = levels.showGoal(goal, level)
      local total, left = shown.total, levels.left(goal, play)
      local done, isMet = math.max(0, math.floor(total - left)), left <= 0
      widgets.panel(box, isMet and theme.done or nil)
      write(box, shown.words, 22, { size = 18, color = theme.quiet, align = 'left' })
      images.icon(shown.image, box.x + 39, box.y + 60, 46)
      if isMet then
        images.icon(images.CHECK, box.x + 54, box.y + 70, 30)
      end
      local x, width = box.x + 76, box.width - 76 - PADDING
      local count = text.number(done) .. ' / ' .. text.number(total)
      text.line(count, x, box.y + 50, width, { size = 24, bold = true, align = 'left' })
      widgets.bar(
        x,
        box.y + 75,
        width,
        done / math.max(total, 1),
        isMet and theme.done or theme.bar
      )
    end,
  }
end

---@param words string
---@param width number Of the box that it will get.
---@param color? Color
---@return Card
function cards.note(words, width, color)
  local style = { size = NOTE.size, color = color }
  return {
    height = text.heightOf(words, width - 2 * PADDING, NOTE) + 28,
    draw = function(box)
      widgets.panel(box)
      local inside = layout.box(box.x + PADDING, box.y, box.width - 2 * PADDING, box.height)
      text.paragraph(words, inside, style)
    end,
  }
end

return cards
