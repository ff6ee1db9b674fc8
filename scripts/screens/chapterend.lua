local Menu = require 'screens.menu'
local chapters = require 'engine.levels.chapters'
local constellation = require 'view.constellation'
local curves = require 'view.curves'
local images = require 'view.images'
local layout = require 'view.layout'
local memory = require 'screens.memory'
local onward = require 'screens.onward'
local registry = require 'registry'
local sounds = require 'view.sounds'
local starFigure = require 'view.starfigure'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

---The end of a chapter. It names the next, and once its constellation is drawn, the sky turns to that one's.
---@class ChapterEnd: Menu
---@field modeName string
---@field won integer The chapter's last level.
---@field level integer Where the player is going.
---@field startsIt boolean
---@overload fun(): ChapterEnd
local ChapterEnd = Class { __includes = Menu, isWhole = true }

local DRAWING_STARTS, DRAWING_SECONDS, SKY_TURNS = 0.6, 2.6, 3.8

-- The press that left the result may have a second half.
ChapterEnd.deafSeconds = 0.4

---@param _ Game
---@param modeName string
---@param won integer
---@param level integer
---@param startsIt boolean
function ChapterEnd:onShow(_, modeName, won, level, startsIt)
  self.modeName, self.won, self.level, self.startsIt = modeName, won, level, startsIt
end

---@return Ledger
function ChapterEnd:ledger()
  return memory.ledger(self, registry.modes:get(self.modeName))
end

---@return Chapter?
function ChapterEnd:following()
  return self.level ~= self.won and chapters.at(self:ledger().list, self.level) or nil
end

---@return Chapter?
function ChapterEnd:chapter()
  return self.elapsed >= SKY_TURNS and self:following() or chapters.at(self:ledger().list, self.won)
end

---The chapter's last page, as it lies on the map.
---@return FigurePoint[]
---@return integer[][]? links
function ChapterEnd:figure()
  local ledger, points = self:ledger(), {}
  local pages, pageNumber = chapters.pages(ledger.list, constellation.SIZE, self.won)
  local page = pages[pageNumber]
  for number = page.first, page.last do
    local box =
      constellation.boxOf(#points + 1, pageNumber, page.last - page.first + 1, page.chapter)
    local middle, record = constellation.middleOf(box), ledger.records[number]
    points[#points + 1] = { x = middle.x, y = middle.y + 24, stars = record and record.stars or 0 }
  end
  return points, page.chapter and page.chapter.links
end

---@param ledger Ledger
---@param last integer
---@return string stars Those of its chapter, such as '21 / 30'.
local function starsUpTo(ledger, last)
  local earned, most, chapter = 0, 0, chapters.at(ledger.list, last)
  for number = last, 1, -1 do
    if chapters.at(ledger.list, number) ~= chapter then
      break
    end
    earned, most = earned + (ledger.records[number] or { stars = 0 }).stars, most + 3
  end
  return wording.outOf(earned, most)
end

---@return number From 0 to 1.
function ChapterEnd:drawn()
  return curves.clamp((self.elapsed - DRAWING_STARTS) / DRAWING_SECONDS)
end

---@param game Game
function ChapterEnd:back(game)
  game:showMap(self.modeName, self.level)
end

---@return Box
local function panelBox()
  return layout.isTall() and layout.box(30, 1070, 660, 124) or layout.box(310, 560, 660, 124)
end

---@param game Game
---@return MenuItem[]
function ChapterEnd:items(game)
  local panel = panelBox()
  return {
    {
      box = layout.box(panel.x + panel.width - 192, panel.y + 28, 170, 64),
      label = tr('Continue'),
      activate = function()
        onward.arrive(game, self.modeName, self.level, self.startsIt)
      end,
    },
  }
end

---@param dt number
---@param game Game
function ChapterEnd:update(dt, game)
  local points, links = self:figure()
  local lit, before = starFigure.litCount(points, links, self:drawn()), self.elapsed
  Menu.update(self, dt, game)
  if starFigure.litCount(points, links, self:drawn()) > lit then
    sounds.play('star', math.ceil((lit + 1) * 6 / #points))
  elseif before < SKY_TURNS and self.elapsed >= SKY_TURNS and self:following() then
    sounds.play('levelup')
  end
end

function ChapterEnd:drawBackdrop()
  local middle, ledger = graphics.getDimensions() / 2, self:ledger()
  local ended, width = chapters.at(ledger.list, self.won), layout.isTall() and 440 or 640
  local style = { size = 22, bold = true, color = theme.gold, outlined = true }
  text.line(wording.heading(tr('Chapter complete')), middle - width / 2, 48, width, style)
  style = { size = 52, bold = true, outlined = true }
  text.line(ended and tr(ended.title) or '', middle - width / 2, 98, width, style)

  local points, links = self:figure()
  graphics.setColor(theme.white, 0.55)
  for _, point in ipairs(points) do
    images.draw(images.SPARK, point.x, point.y, 22)
  end
  starFigure.draw(points, links, self:drawn(), 2.2)

  local panel, following = panelBox(), self:following()
  local x, y = panel.x + 28, panel.y
  local starsY = y + (following and 36 or 62)
  widgets.panel(panel, theme.gold)
  images.icon(images.STAR, x + 17, starsY - 1, 34)
  style = { size = 28, bold = true, color = theme.gold, align = 'left' }
  text.line(memory.recall(self, 'stars', starsUpTo, ledger, self.won), x + 44, starsY, 200, style)
  if following then
    style = { size = 32, bold = true, align = 'left' }
    -- Translators: The title of the next chapter.
    text.line(tr('Next: %s', tr(following.title)), x, y + 84, panel.width - 240, style)
  end
end

return registry.screens:register('chapterEnd', ChapterEnd)
