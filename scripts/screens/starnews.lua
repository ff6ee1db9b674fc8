-- A strip under the card of a win: the booster that its stars have earned, or how far the next one is.

local boosters = require 'engine.boosters'
local curves = require 'view.curves'
local images = require 'view.images'
local layout = require 'view.layout'
local memory = require 'screens.memory'
local resultCard = require 'view.resultcard'
local stock = require 'saves.boosters'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

local starNews = {}

local HEIGHT, GAP, STYLE_SIZE = 56, 10, 22

---@param screen PlayScreen
---@return { words: string, image: string, isEarned: boolean? }?
local function newsOn(screen)
  local play, starsBefore = screen.play, screen.keeper.account.starsBefore
  if not starsBefore or play.rewound or not boosters.exist() then
    return nil
  end
  local earned, titles, nearest = stock.earnedSince(starsBefore), {}, nil
  for index, booster in ipairs(earned) do
    titles[index] = booster.title
  end
  if earned[1] then
    local list = wording.list(titles)
    -- Translators: 'Levels' is the mode.
    local forLater = tr('A booster for Levels: %s', list)
    local words = boosters.of(play)[1] and tr('Your stars earned a booster: %s', list) or forLater
    return { words = words, image = earned[1].image, isEarned = true }
  end
  for _, holding in ipairs(boosters.of(play)[1] and stock.holdings() or {}) do
    nearest = nearest and nearest.starsToNext <= holding.starsToNext and nearest or holding
  end
  return nearest
    and {
      words = tr.plural(
        '%s more star for a booster: %s',
        '%s more stars for a booster: %s',
        nearest.starsToNext,
        nearest.booster.title
      ),
      image = nearest.booster.image,
    }
end

---@param dialog Menu
---@param game Game
---@param card Box
function starNews.draw(dialog, game, card)
  local news = memory.recall(dialog, 'star news', newsOn, game.screen)
  -- It follows the last star.
  local age = dialog.elapsed - 3.5 * resultCard.SECONDS_PER_STAR
  if not news or news.isEarned and age < 0 then
    return
  end
  local top = card.y + card.height + GAP
  local height = math.max(30, math.min(HEIGHT, select(2, graphics.getDimensions()) - top - 4))
  local box, middleY = layout.box(card.x, top, card.width, height), top + height / 2
  local color = news.isEarned and theme.gold or theme.quiet
  local style = { size = STYLE_SIZE, bold = news.isEarned, color = color }
  local width = math.min(text.font(style.size, style.bold):getWidth(news.words), box.width - 96)
  local x = box.x + (box.width - width + 52) / 2
  widgets.panel(box, news.isEarned and theme.gold or nil)
  local size = (height - 12) * (news.isEarned and curves.overshoot(age / 0.3) or 1)
  images.icon(news.image, x - 32, middleY, size)
  text.line(news.words, x, middleY, width, style)
end

return starNews
