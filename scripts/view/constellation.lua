-- Draws a page of the level map as stars joined by a path.

local clock = require 'view.clock'
local curves = require 'view.curves'
local icons = require 'view.icons'
local images = require 'view.images'
local layout = require 'view.layout'
local levelGoals = require 'engine.levels.goals'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

local constellation = {}

---@class MapNode
---@field box Box
---@field number integer In the mode's list.
---@field shownNumber integer In its pack.
---@field level Level
---@field record? LevelRecord
---@field isOpen boolean
---@field reached? number How much of the road to it is lit, from 0 to 1. The default follows `isOpen`.

constellation.SIZE = 10

local RADIUS, DOT_SPACING, PLAY_WIDTH, HARD_WIDTH = 40, 11, 140, 96

-- How far each level lies to one side of the path, from -1 to 1. Pages with no figure of
-- their chapter's take these in turn.
local FIGURES = {
  { 0.7, -0.2, -0.9, -0.3, 0.6, 0.95, 0.1, -0.75, -0.1, 0.7 },
  { -0.6, 0.3, 0.95, 0.2, -0.8, -0.2, 0.8, 0.1, -0.5, 0.4 },
  { 0.2, 0.95, 0.1, -0.85, -0.4, 0.7, -0.1, -0.9, 0.2, 0.9 },
}

---@param place integer On the page, from 1.
---@param page integer
---@param count integer On the page. A few stand in its middle.
---@param chapter? Chapter
---@return Box
function constellation.boxOf(place, page, count, chapter)
  local along = (place - 1 + (constellation.SIZE - count) / 2) / (constellation.SIZE - 1)
  local aside = FIGURES[(page - 1) % #FIGURES + 1][place]
  local path = chapter and chapter.path
  if path and path[count] then
    along, aside = path[place][1], path[place][2] * 2 - 1
  end
  local x, y = 110 + along * 1060, 330 + aside * 138
  if layout.isTall() then
    x, y = 360 + aside * 270, 190 + along * 770
  end
  return layout.box(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS)
end

---@param box Box A level's.
---@return Spot
function constellation.middleOf(box)
  return { x = box.x + RADIUS, y = box.y + RADIUS }
end

---One coat of a road that runs to the right from 0, 0.
---@param length number
---@param color Color
---@param edge number How far it reaches past the road.
---@param share number How much of the length it covers.
local function paintRoad(length, color, edge, share)
  graphics.setColor(color)
  graphics.rectangle('fill', 0, -4 - edge, length * share, 8 + 2 * edge)
  if share > 0.5 then
    local back, side = length / 2 - 8 - edge, 12 + 2 * edge
    graphics.polygon('fill', back, -side, length / 2 + 12 + 2 * edge, 0, back, side)
  end
end

---A road with an arrow on it, from one level to the next.
---@param from Spot
---@param to Spot
---@param lit number From 0 to 1.
function constellation.drawRoad(from, to, lit)
  local length = math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
  graphics.push()
  graphics.translate(from.x, from.y)
  graphics.rotate(math.atan2(to.y - from.y, to.x - from.x))
  paintRoad(length, theme.night, 3, 1)
  paintRoad(length, theme.boardRim, 0, 1)
  paintRoad(length, theme.gold, 0, lit)
  graphics.pop()
end

---The lines that only complete the figure are specks of starlight, so that none looks like a way to go.
---@param from Spot
---@param to Spot
local function drawLink(from, to)
  local across, down = to.x - from.x, to.y - from.y
  local dots = math.floor(math.sqrt(across ^ 2 + down ^ 2) / DOT_SPACING)
  graphics.setColor(theme.quiet, 0.6)
  for dot = 1, dots - 1 do
    graphics.circle('fill', from.x + across * dot / dots, from.y + down * dot / dots, 1.3)
  end
end

---@param nodes MapNode[]
---@param chapter? Chapter
function constellation.drawPath(nodes, chapter)
  local middleOf = constellation.middleOf
  for _, link in ipairs(chapter and chapter.links or {}) do
    local from, to = nodes[link[1]], nodes[link[2]]
    if from and to then
      drawLink(middleOf(from.box), middleOf(to.box))
    end
  end
  for index = 2, #nodes do
    local node = nodes[index]
    local lit = curves.clamp(node.reached or node.isOpen and 1 or 0)
    constellation.drawRoad(middleOf(nodes[index - 1].box), middleOf(node.box), lit)
  end
end

---@param node MapNode
---@param isSelected boolean
function constellation.drawNode(node, isSelected)
  local x, y = node.box.x + RADIUS, node.box.y + RADIUS
  local isLit = isSelected and node.isOpen
  local radius = (node.isOpen and RADIUS or RADIUS - 7) + (isSelected and 5 or 0)
  if node.isOpen then
    images.shine(
      x,
      y,
      RADIUS * (node.record and 5 or 6.5),
      node.record and theme.bar or theme.goldLight,
      0.66 + 0.26 * clock.pulse(2.4, x / 900)
    )
  end
  local rim = node.level.hard and theme.urgent or node.isOpen and theme.gold or theme.rim
  graphics.setColor(isSelected and theme.white or rim)
  graphics.circle('fill', x, y, radius)
  graphics.setColor(isLit and theme.gold or node.isOpen and theme.button or theme.panel)
  graphics.circle('fill', x, y, radius - 3.5)

  local ink = isLit and theme.onGold or node.isOpen and theme.text or theme.quiet
  local style = { size = node.isOpen and 34 or 26, bold = true, color = ink }
  text.line(node.shownNumber, x - 27, y - 2, 54, style)
  if node.isOpen then
    widgets.stars(node.record and node.record.stars or 0, x, y + RADIUS + 2, 30)
  else
    images.icon(images.LOCK, x, y + radius, 30)
  end
  if node.level.hard then
    images.icon(images.FLAME, x + radius * 0.74, y - radius * 0.78, 38)
  end
end

---A tab on the upper edge of a level's card.
---@param card Box
local function drawHardTab(card)
  local tab = layout.box(card.x + 22, card.y - 17, HARD_WIDTH, 30)
  widgets.fill(tab, theme.urgent, 15)
  widgets.fill(tab, theme.panel, 15, -2)
  images.icon(images.FLAME, tab.x + 20, tab.y + 12, 30)
  local style = { size = 19, bold = true, color = theme.urgent }
  -- Translators: Of a level.
  text.line(tr('Hard'), tab.x + 34, tab.y + 15, tab.width - 44, style)
end

---A level's title and goals, and how the player has done on it.
---@param node MapNode
---@param box Box
---@param isSelected boolean Enter or a click would play it.
function constellation.drawSummary(node, box, isSelected)
  local level = node.level
  local x, width = box.x + 24, box.width - 64 - PLAY_WIDTH
  widgets.panel(box, level.hard and theme.urgent or nil)
  if level.hard then
    drawHardTab(box)
  end
  widgets.button({
    box = layout.box(box.x + box.width - 22 - PLAY_WIDTH, box.y + 28, PLAY_WIDTH, 64),
    label = node.isOpen and tr('Play') or tr('Locked'),
    icon = not node.isOpen and images.LOCK or nil,
    isDimmed = not node.isOpen,
  }, isSelected and node.isOpen)
  text.line(
    wording.levelTitle(level),
    x,
    box.y + 34,
    width * 0.62,
    { size = 28, bold = true, align = 'left' }
  )
  local status = node.record and tr('Best %s', node.record.score)
    or node.isOpen and levelGoals.describeLimits(level)
    or tr('Win level %d first', node.shownNumber - 1)
  local style = { size = 20, color = theme.gold, align = 'right' }
  text.line(status, x + width * 0.64, box.y + 36, width * 0.36, style)

  local strip = layout.box(x, box.y + 60, width, 50)
  for index, goal in ipairs(level.goals) do
    local shown, slot = levelGoals.show(goal, level), layout.part(strip, index, #level.goals, 1, 8)
    local words = #level.goals > 2 and text.number(shown.total) or shown.words
    icons.draw(shown.image, slot.x + 20, slot.y + 25, 42)
    local room = layout.box(slot.x + 50, slot.y, slot.width - 50, slot.height)
    text.paragraph(words, room, { size = 20, color = theme.quiet, align = 'left' })
  end
end

return constellation
