-- Draws a page of the level map as stars joined by a path.

local clock = require 'view.clock'
local icons = require 'view.icons'
local images = require 'view.images'
local layout = require 'view.layout'
local levelGoals = require 'engine.levels.goals'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local constellation = {}

---@class MapNode
---@field box Box
---@field number integer In the mode's list.
---@field shownNumber integer In its pack.
---@field level Level
---@field record? LevelRecord
---@field isOpen boolean

constellation.SIZE = 10

local RADIUS, DOT_SPACING, PLAY_WIDTH = 40, 15, 140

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

---@param nodes MapNode[]
---@param chapter? Chapter
function constellation.drawPath(nodes, chapter)
  graphics.setColor(theme.boardRim, 0.55)
  graphics.setLineWidth(2)
  for _, link in ipairs(chapter and chapter.links or {}) do
    local from, to = nodes[link[1]], nodes[link[2]]
    if from and to then
      graphics.line(from.box.x + RADIUS, from.box.y + RADIUS, to.box.x + RADIUS, to.box.y + RADIUS)
    end
  end
  for index = 2, #nodes do
    local from, to = nodes[index - 1].box, nodes[index].box
    local across, down = to.x - from.x, to.y - from.y
    local dots = math.floor(math.sqrt(across ^ 2 + down ^ 2) / DOT_SPACING)
    graphics.setColor(nodes[index].isOpen and theme.gold or theme.boardRim)
    for dot = 1, dots - 1 do
      local x, y = from.x + RADIUS + across * dot / dots, from.y + RADIUS + down * dot / dots
      graphics.circle('fill', x, y, nodes[index].isOpen and 3.5 or 2.2)
    end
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
      node.record and theme.bar or theme.gold,
      0.6 + 0.4 * clock.pulse(2.4, x / 900)
    )
  end
  graphics.setColor(isSelected and theme.white or node.isOpen and theme.gold or theme.rim)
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
end

---A level's title and goals, and how the player has done on it.
---@param node MapNode
---@param box Box
---@param isSelected boolean Enter or a click would play it.
function constellation.drawSummary(node, box, isSelected)
  local level = node.level
  local x, width = box.x + 24, box.width - 64 - PLAY_WIDTH
  widgets.panel(box)
  widgets.button({
    box = layout.box(box.x + box.width - 22 - PLAY_WIDTH, box.y + 28, PLAY_WIDTH, 64),
    label = node.isOpen and 'Play' or 'Locked',
    icon = not node.isOpen and images.LOCK or nil,
    isDimmed = not node.isOpen,
  }, isSelected and node.isOpen)
  text.line(level.title, x, box.y + 34, width * 0.62, { size = 28, bold = true, align = 'left' })
  local status = node.record and 'Best ' .. text.number(node.record.score)
    or node.isOpen and levelGoals.describeLimits(level)
    or ('Win level %d first'):format(node.shownNumber - 1)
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
