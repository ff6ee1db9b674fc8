local PagedMenu = require 'screens.paged'
local boosters = require 'engine.boosters'
local layout = require 'view.layout'
local memory = require 'screens.memory'
local registry = require 'registry'
local sounds = require 'view.sounds'
local standings = require 'view.standings'
local statistics = require 'saves.statistics'
local stock = require 'saves.boosters'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---The pages of badges, and after them those of statistics.
---@class BadgesScreen: PagedMenu
---@overload fun(): BadgesScreen
local BadgesScreen = Class { __includes = PagedMenu, isWhole = true }

local GAP, NOTE_HEIGHT, SWITCH, BACK = 10, 28, 1, 2

---@class Section
---@field title string
---@field wide integer[] Its columns and rows on a wide screen.
---@field tall integer[]
---@field larger? { wide: integer[], tall: integer[] } The same, with Larger text.

---@type Section
local BADGES = { title = tr('Badges'), wide = { 3, 4 }, tall = { 1, 8 } }
BADGES.larger = { wide = { 2, 4 }, tall = { 1, 8 } }

---@type Section
local STATISTICS = { title = tr('Statistics'), wide = { 4, 5 }, tall = { 2, 10 } }
STATISTICS.larger = { wide = { 3, 5 }, tall = { 1, 10 } }

---@alias StandingCard { draw: fun(subject: any, box: Box), subject: any }

---@return table<Section, { cards: StandingCard[], note: string }>
local function look()
  local badges, figures, earned = {}, {}, 0
  for index, standing in ipairs((statistics.badges())) do
    badges[index] = { draw = standings.drawBadge, subject = standing }
    earned = earned + (standing.isEarned and 1 or 0)
  end
  for _, standing in ipairs(statistics.all()) do
    figures[#figures + 1] = { draw = standings.drawStatistic, subject = standing }
  end
  for _, holding in ipairs(boosters.exist() and stock.holdings() or {}) do
    figures[#figures + 1] = { draw = standings.drawHolding, subject = holding }
  end
  return {
    -- Translators: Of badges.
    [BADGES] = { cards = badges, note = tr('%d of %d earned', earned, #badges) },
    [STATISTICS] = {
      cards = figures,
      note = tr('Replays count for nothing, and nor does a game once it is rewound.'),
    },
  }
end

---@param section Section
---@return integer columns
---@return integer rows
local function gridOf(section)
  local grids = theme.hasLargerText and section.larger or section
  local grid = layout.isTall() and grids.tall or grids.wide
  return grid[1], grid[2]
end

---@return { section: Section, cards: StandingCard[], note: string }[]
function BadgesScreen:pages()
  local pages, found = {}, memory.recall(self, 'cards', look)
  for _, section in ipairs { BADGES, STATISTICS } do
    local cards, note, columns, rows = found[section].cards, found[section].note, gridOf(section)
    for first = 1, math.max(#cards, 1), columns * rows do
      local inView = { unpack(cards, first, math.min(first + columns * rows - 1, #cards)) }
      pages[#pages + 1] = { section = section, cards = inView, note = note }
    end
  end
  return pages
end

---@return integer
function BadgesScreen:pageCount()
  return #self:pages()
end

---Left and right turn the page at once. Up and down go between the two buttons.
---@param _ MenuItem[]
---@param x integer
function BadgesScreen:navigate(_, x)
  if x ~= 0 then
    self:turnPage(x)
    sounds.play('cursor')
  else
    self:select(self.selected == BACK and SWITCH or BACK)
  end
end

---@param game Game
---@return MenuItem[]
function BadgesScreen:items(game)
  local pages, items, other = self:pages(), {}, 1
  local section = pages[self:pageInView()].section
  while pages[other].section == section do
    other = other + 1
  end
  local function switch()
    self.page = other
  end
  self:addButtons(items, {
    [SWITCH] = { label = pages[other].section.title, activate = switch },
    [BACK] = { label = tr('Back'), activate = game:action('close') },
  }, select(4, PagedMenu.arrangeWhole(NOTE_HEIGHT)), 420)
  return items
end

function BadgesScreen:drawBackdrop()
  local panel, grid, note = PagedMenu.arrangeWhole(NOTE_HEIGHT)
  local page = self:pages()[self:pageInView()]
  local columns, rows = gridOf(page.section)
  widgets.dialog(panel, page.section.title)
  for index, card in ipairs(page.cards) do
    card.draw(card.subject, layout.part(grid, index, columns, rows, GAP))
  end
  self:drawDotsOver(note)
  text.paragraph(page.note, note, { size = 20, color = theme.quiet })
end

return registry.screens:register('badges', BadgesScreen)
