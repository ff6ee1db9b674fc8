-- Lays the cards out: beside the board on a wide screen, above and below it on a tall one.

local cards = require 'view.cards'
local layout = require 'view.layout'
local modes = require 'engine.modes'
local theme = require 'view.theme'

local hud = {}

local GAP = 12

---@param row Card[]
---@return number
local function heightOf(row)
  local height = 0
  for _, card in ipairs(row) do
    height = math.max(height, card.height)
  end
  return height
end

---Draws rows of cards, and shrinks them all if they would overflow the area.
---@param rows Card[][]
---@param area Box
---@param drop number How far down the area to start, if there is room.
local function drawRows(rows, area, drop)
  local total = -GAP
  for _, row in ipairs(rows) do
    total = total + heightOf(row) + GAP
  end
  local scale = total > area.height and area.height / total or 1
  graphics.push()
  graphics.translate(area.x, area.y + math.min(drop, area.height - total * scale))
  graphics.scale(scale)
  local y = 0
  for _, row in ipairs(rows) do
    local strip = layout.box(0, y, area.width / scale, heightOf(row))
    for index, card in ipairs(row) do
      card.draw(layout.part(strip, index, #row, 1, GAP))
    end
    y = y + strip.height + GAP
  end
  graphics.pop()
end

---@param rows Card[][]
---@param list Card[]
---@param perRow integer
local function addRows(rows, list, perRow)
  for first = 1, #list, perRow do
    rows[#rows + 1] = { unpack(list, first, math.min(first + perRow - 1, #list)) }
  end
end

---What the screen knows and the game does not.
---@class HudNotes
---@field caution? string
---@field best? number The mode's best score.
---@field buttons? integer How many buttons of moves need room.

---@param play PlayState
---@param shownScore number
---@param known HudNotes
function hud.draw(play, shownScore, known)
  local summary, gauges, goals = modes.describePlay(play), {}, {}
  local level = summary.level
  for index, gauge in ipairs(modes.gauges(play)) do
    gauges[index] = cards.gauge(gauge)
  end
  for index, goal in ipairs(level and level.goals or {}) do
    goals[index] = cards.goal(play, goal, level --[[@as Level]])
  end
  local areas = layout.areas()
  local score = cards.score(play, shownScore, level, not summary.record and known.best or nil)
  local notes, width = {}, layout.isTall() and areas.bottom.width or areas.right.width
  notes[1] = summary.intro and { cards.note(summary.intro, width) }
  notes[#notes + 1] = known.caution and { cards.note(known.caution, width, theme.gold) }
  local rows, _, room = { { cards.heading(play, summary) } }, layout.moveButtons(known.buttons or 0)

  if layout.isTall() then
    table.insert(gauges, score)
    addRows(rows, gauges, 3)
    addRows(rows, goals, #goals == 3 and 3 or 2)
    if room then
      drawRows(notes, room, 0)
    else
      rows[#rows + 1] = notes[#notes]
    end
    drawRows(rows, areas.top, math.huge)
  else
    addRows(rows, gauges, 1)
    addRows(rows, goals, 1)
    -- The first gauge lines up with the score.
    drawRows(rows, areas.left, areas.right.y - areas.left.y - heightOf(rows[1]) - GAP)
    drawRows({ { score }, unpack(notes) }, room or areas.right, 0)
  end
end

return hud
