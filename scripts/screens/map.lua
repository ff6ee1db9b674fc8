local Catalog = require 'engine.catalog'
local Menu = require 'screens.menu'
local chapters = require 'engine.levels.chapters'
local constellation = require 'view.constellation'
local images = require 'view.images'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local levels = require 'engine.levels'
local memory = require 'screens.memory'
local packs = require 'engine.levels.packs'
local pointer = require 'screens.pointer'
local progress = require 'saves.progress'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'
local starting = require 'editor.screens.starting'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---The levels, a page at a time.
---@class MapScreen: Menu
---@field modeName string
---@field level integer The one in focus. The page follows it.
---@field news? string Shown for a few seconds after it opens.
---@field hoveredAt? number When the pointer last moved over a level.
---@overload fun(modeName: string, level: integer): MapScreen
local MapScreen = Class { __includes = Menu, isWhole = true }

-- Back, the two arrows, Edit and the card come first among the items, so that they keep their places on
-- any page.
local BUTTONS = 5

-- The way to the Play button may cross other levels, so the pointer must rest on one to choose it.
local HOVER_SECONDS = 0.12

local NEWS_SECONDS = 6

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

---@return Level[]
function MapScreen:list()
  local catalog = levels.listOf(self:mode())
  return catalog and catalog.list or {}
end

---@return MapPage page The one in view.
---@return integer number
---@return MapPage[] pages
function MapScreen:page()
  local pages, number = chapters.pages(self:list(), constellation.SIZE, self.level)
  return pages[number], number, pages
end

---@return Chapter?
function MapScreen:chapter()
  return chapters.at(self:list(), self.level)
end

---@param level integer
function MapScreen:focus(level)
  self.level = math.max(1, math.min(level, #self:list()))
  self.selected = BUTTONS + self.level - self:page().first + 1
end

---@param step integer
function MapScreen:turnPage(step)
  local _, number, pages = self:page()
  self.level = pages[(number - 1 + step) % #pages + 1].first
  self.selected = math.min(self.selected, BUTTONS + 1)
end

---@param index integer
function MapScreen:select(index)
  Menu.select(self, index)
  if index > BUTTONS then
    self.level = self:page().first + index - BUTTONS - 1
  end
end

---@param items MenuItem[]
---@return boolean clicked
function MapScreen:followMouse(items)
  for index = BUTTONS + 1, input.wasMousePressed() and 0 or #items do
    if layout.isPointerIn(items[index].box) then
      self.hoveredAt = pointer.isActive() and self.elapsed or self.hoveredAt
      if self.hoveredAt and self.elapsed - self.hoveredAt >= HOVER_SECONDS then
        self.hoveredAt = nil
        self:select(index)
      end
      return false
    end
  end
  self.hoveredAt = nil
  return Menu.followMouse(self, items)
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

---Opens the level in focus in the editor, or a copy of it.
---@param game Game
function MapScreen:edit(game)
  local level, way = self:list()[self.level], { mode = self.modeName, level = self.level }
  -- The editor makes levels for the usual board, so one of another shape would come out wrong.
  if level and not self:mode().boardClass then
    starting.edit(game, level, way)
  else
    game:show('myLevels', nil, way)
  end
end

---@param dt number
---@param game Game
function MapScreen:update(dt, game)
  local x, y = keys.direction()
  if x == 0 and y == 0 and keys.wasPressed(keys.unlessTaken('e', 'menus')) then
    self:edit(game)
  else
    Menu.update(self, dt, game)
  end
end

---@return Box
function MapScreen.summaryBox()
  return layout.isTall() and layout.box(30, 1040, 660, 124) or layout.box(250, 548, 780, 124)
end

---@param step integer
---@param hasPages boolean
---@return MenuItem
function MapScreen:arrow(step, hasPages)
  local summary = self.summaryBox()
  local x = summary.x
    + summary.width / 2
    + step * (layout.isTall() and 140 or summary.width / 2 + 50)
  local item =
    self:pageArrow(step, layout.box(x - 34, summary.y + (layout.isTall() and 144 or 28), 68, 64))
  item.isDimmed = not hasPages
  return item
end

---@return MapNode[]
function MapScreen:nodes()
  local ledger, nodes, page, pageNumber = memory.ledger(self, self:mode()), {}, self:page()
  for number = page.first, page.last do
    local place = number - page.first + 1
    nodes[place] = {
      box = constellation.boxOf(place, pageNumber, page.last - page.first + 1, page.chapter),
      number = number,
      shownNumber = chapters.shownNumber(self:mode(), number),
      level = ledger.list[number],
      record = ledger.records[number],
      isOpen = progress.mayEnter(ledger, number),
    }
  end
  return nodes
end

---@param game Game
---@param node? MapNode
---@return fun()
function MapScreen:starter(game, node)
  return function()
    if node and node.isOpen then
      game:offer(self.modeName, node.number)
    else
      sounds.play('error')
    end
  end
end

---@param game Game
---@return MenuItem[]
function MapScreen:items(game)
  local nodes, page, _, pages = self:nodes(), self:page()
  local inFocus = nodes[self.level - page.first + 1]
  local back =
    { box = layout.box(32, 40, 124, 54), label = tr('Back'), activate = game:action('showTitle') }
  local card = {
    box = self.summaryBox(),
    label = tr('Play'),
    activate = self:starter(game, inFocus),
    draw = function(item)
      if inFocus then
        constellation.drawSummary(inFocus, item.box, self.selected >= BUTTONS)
      end
    end,
  }
  local edit = {
    box = layout.isTall() and layout.box(30, 1189, 124, 54) or layout.box(168, 40, 124, 54),
    label = tr('Edit'),
    prompt = prompts.onButton(keys.unlessTaken('e', 'menus')),
    activate = function()
      self:edit(game)
    end,
  }
  local items = { back, self:arrow(-1, #pages > 1), self:arrow(1, #pages > 1), edit, card }
  for _, node in ipairs(nodes) do
    items[#items + 1] = {
      box = node.box,
      activate = self:starter(game, node),
      draw = function()
        constellation.drawNode(node, node == inFocus)
      end,
    }
  end
  return items
end

---Over a pack's page: who made it, and its name if a chapter's stands in the place of that.
---@param page MapPage
---@param title string
---@return string
function MapScreen:creditOn(page, title)
  local mod = page.title and Catalog.ownerOf(self:list()[page.first])
  if not mod then
    return ''
  end
  local name = tr(mod.title) ~= title and tr(mod.title)
  if mod.author == '' then
    return name or ''
  end
  -- Translators: A pack of levels, and its author.
  return name and tr('%s, by %s', name, mod.author) or tr('By %s', mod.author)
end

function MapScreen:drawBackdrop()
  local middle, nodes, page = graphics.getDimensions() / 2, self:nodes(), self:page()
  local title = tr(page.chapter and page.chapter.title or page.title or self:mode().title)
  local width = layout.isTall() and 380 or 640
  text.line(title, middle - width / 2, 60, width, { size = 46, bold = true, outlined = true })
  local note = self.elapsed < NEWS_SECONDS and self.news or self:creditOn(page, title)
  text.line(note, middle - 340, 19, 680, { size = 20, color = theme.quiet, outlined = true })
  images.icon(images.STAR, middle - 54, 110, 30)
  local style = { size = 24, bold = true, color = theme.gold, align = 'left', outlined = true }
  local pack = nodes[1] and packs.of(nodes[1].level)
  local stars = progress.starCount(memory.ledger(self, self:mode()), pack)
  text.line(stars, middle - 32, 111, 140, style)

  constellation.drawPath(nodes, page.chapter)
  self:drawPageDots()
end

function MapScreen:drawPageDots()
  local summary, _, number, pages = self.summaryBox(), self:page()
  local y = summary.y + summary.height + (layout.isTall() and 52 or 20)
  widgets.pageDots(number, #pages, summary.x + summary.width / 2, y)
end

return registry.screens:register('map', MapScreen)
