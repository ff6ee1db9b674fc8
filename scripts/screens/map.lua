local Menu = require 'screens.menu'
local constellation = require 'view.constellation'
local images = require 'view.images'
local layout = require 'view.layout'
local levels = require 'engine.levels'
local packs = require 'engine.packs'
local progress = require 'saves.progress'
local registry = require 'registry'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---The levels, a page at a time.
---@class MapScreen: Menu
---@field modeName string
---@field level integer The one in focus. The page follows it.
---@overload fun(modeName: string, level: integer): MapScreen
local MapScreen = Class { __includes = Menu, isWhole = true }

-- Back and the two arrows come first among the items, so that they keep their places on any page.
local BUTTONS = 3

---@param modeName string
---@param level integer
function MapScreen:init(modeName, level)
  Menu.init(self)
  self.modeName = modeName
  self:focus(level)
end

---@return Mode
function MapScreen:mode()
  return registry.modes:get(self.modeName)
end

---@return MapPage page The one in view.
---@return integer number
---@return MapPage[] pages
function MapScreen:page()
  local catalog = levels.listOf(self:mode())
  local pages, number = packs.pages(catalog and catalog.list or {}, constellation.SIZE), 1
  while pages[number + 1] and pages[number].last < self.level do
    number = number + 1
  end
  return pages[number], number, pages
end

---@param level integer
function MapScreen:focus(level)
  local catalog = levels.listOf(self:mode())
  self.level = math.max(1, math.min(level, catalog and #catalog.list or 0))
  self.selected = BUTTONS + self.level - self:page().first + 1
end

---@param step integer
function MapScreen:turnPage(step)
  local _, number, pages = self:page()
  self.level = pages[(number - 1 + step) % #pages + 1].first
end

---@param index integer
function MapScreen:select(index)
  Menu.select(self, index)
  if index > BUTTONS then
    self.level = self:page().first + index - BUTTONS - 1
  end
end

---The keys along the path step from level to level, and those across it from page to page.
---@param _ MenuItem[]
---@param x integer
---@param y integer
function MapScreen:navigate(_, x, y)
  local along, across = x, y
  if layout.isTall() then
    along, across = y, x
  end
  local page, number, pages = self:page()
  local other = pages[number + across]
  if across ~= 0 and other then
    self:focus(math.min(other.first + self.level - page.first, other.last))
  else
    self:focus(self.level + along + across * constellation.SIZE)
  end
  sounds.play('cursor')
end

---@param game Game
function MapScreen:back(game)
  game:showTitle()
end

---@return Box
local function summaryBox()
  return layout.isTall() and layout.box(104, 1104, 512, 124) or layout.box(330, 548, 620, 124)
end

---@param step integer
---@return MenuItem
function MapScreen:arrow(step)
  local summary = summaryBox()
  local x = summary.x + summary.width / 2 + step * (summary.width / 2 + 50)
  return self:pageArrow(step, layout.box(x - 34, summary.y + 28, 68, 64))
end

---@return MapNode[]
function MapScreen:nodes()
  local path, nodes, page, pageNumber = progress.along(self:mode()), {}, self:page()
  for number = page.first, page.last do
    local place, step = number - page.first + 1, path[number]
    nodes[place] = {
      box = constellation.boxOf(place, pageNumber, page.last - page.first + 1),
      number = number,
      level = step.level,
      record = step.record,
      isOpen = step.isOpen,
    }
  end
  return nodes
end

---@param game Game
---@return MenuItem[]
function MapScreen:items(game)
  local back =
    { box = layout.box(32, 40, 124, 54), label = 'Back', activate = game:action('showTitle') }
  local items = { back, self:arrow(-1), self:arrow(1) }
  for _, node in ipairs(self:nodes()) do
    items[#items + 1] = {
      box = node.box,
      draw = function(_, isSelected)
        constellation.drawNode(node, isSelected)
      end,
      activate = function()
        if node.isOpen then
          game:offer(self.modeName, node.number)
        else
          sounds.play('error')
        end
      end,
    }
  end
  return items
end

function MapScreen:drawBackdrop()
  local middle, nodes, summary = graphics.getDimensions() / 2, self:nodes(), summaryBox()
  local page, number, pages = self:page()
  local title = page.title or self:mode().title
  text.line(title, middle - 180, 60, 360, { size = 46, bold = true, outlined = true })
  images.icon(images.STAR, middle - 44, 110, 30)
  local style = { size = 24, bold = true, color = theme.gold, align = 'left' }
  local pack = nodes[1] and packs.of(nodes[1].level)
  text.line(progress.starCount(self:mode(), pack), middle - 22, 111, 140, style)

  constellation.drawPath(nodes)
  local node = nodes[self.level - page.first + 1]
  if node then
    constellation.drawSummary(node, summary)
  end
  widgets.pageDots(number, #pages, middle, summary.y + summary.height + 20)
end

return registry.screens:register('map', MapScreen)
