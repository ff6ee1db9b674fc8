local Menu = require 'screens.menu'
local chapters = require 'engine.levels.chapters'
local curves = require 'view.curves'
local images = require 'view.images'
local layout = require 'view.layout'
local memory = require 'screens.memory'
local packs = require 'engine.levels.packs'
local progress = require 'saves.progress'
local registry = require 'registry'
local sounds = require 'view.sounds'
local starFigure = require 'view.starfigure'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---The end of a journey. The orb rises, and the figure of each chapter lights up round it.
---@class EndingScreen: Menu
---@overload fun(): EndingScreen
local EndingScreen = Class { __includes = Menu, isWhole = true, music = 'ending' }

local RISE_SECONDS, FIGURES_START, SECONDS_PER_FIGURE, MOST_FIGURES = 6, 1.2, 0.9, 6

-- The click that skipped a finale may have a second half.
EndingScreen.deafSeconds = 1

---@alias JourneyPart { chapter: Chapter, stars: integer[] }

---The last few chapters of a pack, up to the one that has ended.
---@param ledger Ledger
---@param last integer The number of the level that was won.
---@return JourneyPart[]
local function journeyTo(ledger, last)
  local list, journey = ledger.list, {}
  for number = 1, math.min(last, #list) do
    local chapter = packs.of(list[number]) == packs.of(list[last]) and chapters.at(list, number)
    if chapter and chapter ~= (journey[#journey] or {}).chapter then
      journey[#journey + 1] = { chapter = chapter, stars = {} }
    end
    if chapter then
      local record = ledger.records[number]
      table.insert(journey[#journey].stars, record and record.stars or 0)
    end
  end
  return { unpack(journey, math.max(1, #journey - MOST_FIGURES + 1)) }
end

---@param play PlayState
---@return JourneyPart[]
function EndingScreen:journey(play)
  return memory.recall(self, 'journey', journeyTo, memory.ledger(self, play.mode), play.level)
end

function EndingScreen:orb()
  local width, height = graphics.getDimensions()
  local top, risen = layout.isTall() and 620 or 290, curves.slowing(self.elapsed / RISE_SECONDS)
  return { x = width / 2, y = height + 20 + (top - height - 20) * risen, size = 520 }
end

---Three down each side of the orb or, on a tall screen, three above it and three below.
---@param index integer
---@return Box
local function figureBox(index)
  local place, side = (index - 1) % 3, math.floor((index - 1) / 3)
  if layout.isTall() then
    return layout.box(40 + place * 236, 250 + side * 570, 168, 84)
  end
  return layout.box(
    side == 0 and 110 - 40 * (place % 2) or 910 + 40 * (place % 2),
    64 + place * 166,
    260,
    88
  )
end

---@param part JourneyPart
---@param box Box
---@param drawn number From 0 to 1.
local function drawPart(part, box, drawn)
  local points = {}
  for index, place in ipairs(part.chapter.path or {}) do
    local x, y = box.x + place[1] * box.width, box.y + place[2] * box.height
    points[index] = part.stars[index] and { x = x, y = y, stars = part.stars[index] }
  end
  starFigure.draw(points, part.chapter.links, drawn, 1)
  local style = { size = 21, color = theme.quiet, alpha = curves.clamp(drawn * 2), outlined = true }
  text.line(tr(part.chapter.title), box.x, box.y + box.height + 30, box.width, style)
end

---@param game Game
---@return MenuItem[]
function EndingScreen:items(game)
  local width, height = graphics.getDimensions()
  return {
    {
      box = layout.box(width - 182, height - 84, 150, 54),
      label = tr('Continue'),
      activate = game:action('close'),
    },
  }
end

---@param dt number
---@param game Game
function EndingScreen:update(dt, game)
  local figure = math.floor((self.elapsed + dt - FIGURES_START) / SECONDS_PER_FIGURE) + 1
  local isDue = figure > math.floor((self.elapsed - FIGURES_START) / SECONDS_PER_FIGURE) + 1
  local play = game:currentPlay()
  if isDue and play and self:journey(play)[figure] then
    sounds.play('star', figure)
  end
  Menu.update(self, dt, game)
end

---@param game Game
function EndingScreen:drawBackdrop(game)
  local play = game:currentPlay()
  local chapter, width = play and chapters.ofPlay(play), graphics.getDimensions()
  if not play or not chapter then
    return
  end
  for index, part in ipairs(self:journey(play)) do
    local drawn = (self.elapsed - FIGURES_START) / SECONDS_PER_FIGURE - index + 1
    drawPart(part, figureBox(index), curves.clamp(drawn))
  end
  local alpha = curves.clamp(self.elapsed - RISE_SECONDS / 2)
  local style = { size = 64, bold = true, color = theme.gold, alpha = alpha, outlined = true }
  text.line(tr('The End'), width / 2 - 200, layout.isTall() and 130 or 78, 400, style)

  local rise = 320 * (1 - curves.slowing(self.elapsed - RISE_SECONDS / 2))
  local panel = layout.box(width / 2 - 330, (layout.isTall() and 1010 or 548) + rise, 660, 142)
  local stars = progress.starCount(memory.ledger(self, play.mode), (packs.of(play.stage)))
  widgets.panel(panel, theme.gold)
  text.paragraph(
    tr(chapter.ending or ''),
    layout.box(panel.x + 30, panel.y + 14, 600, 72),
    { size = 24 }
  )
  images.icon(images.STAR, panel.x + 270, panel.y + 108, 34)
  style = { size = 26, bold = true, color = theme.gold, align = 'left' }
  text.line(stars, panel.x + 296, panel.y + 109, 200, style)
  widgets.veil(1 - self.elapsed / self.deafSeconds)
end

return registry.screens:register('ending', EndingScreen)
