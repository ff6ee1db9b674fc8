local Menu = require 'screens.menu'
local featureView = require 'view.features'
local images = require 'view.images'
local layout = require 'view.layout'
local patterns = require 'view.patterns'
local registry = require 'registry'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'
local tiles = require 'view.tiles'
local topics = require 'screens.topics'
local widgets = require 'view.widgets'

---How to play, a page at a time.
---@class HelpDialog: Menu
---@field page integer
---@field modeName? string That of the game in play.
---@overload fun(modeName?: string): HelpDialog
local HelpDialog = Class { __includes = Menu }

local PICTURE_WIDTH, MADE_WIDTH = 156, 84
local PREVIOUS, BACK, NEXT = 1, 2, 3

---@param modeName? string
function HelpDialog:init(modeName)
  Menu.init(self)
  self.page, self.selected, self.modeName = 1, NEXT, modeName
end

---@return HelpPage[]
function HelpDialog:pages()
  local list = {}
  for _, section in ipairs(topics.chapters(registry.modes.entries[self.modeName])) do
    -- The pages of a section are filled evenly, so that no topic is left alone on the last.
    local count = #section.topics
    local pages = math.ceil(count / (theme.hasLargerText and 4 or 6))
    for page = 1, pages do
      local first, last = math.ceil(count * (page - 1) / pages) + 1, math.ceil(count * page / pages)
      list[#list + 1] = { title = section.title, topics = { unpack(section.topics, first, last) } }
    end
  end
  return list
end

---@return Box
local function panelBox()
  return layout.isTall() and layout.centered(670, 1080) or layout.centered(1140, 640)
end

---@param step integer
function HelpDialog:turnPage(step)
  self.page = (self.page - 1 + step) % #self:pages() + 1
end

---Left and right turn the page at once. Down goes to Back.
---@param _ MenuItem[]
---@param x integer
function HelpDialog:navigate(_, x)
  if x ~= 0 then
    self:turnPage(x)
    self.selected = x < 0 and PREVIOUS or NEXT
    sounds.play('cursor')
  else
    self:select(self.selected == BACK and NEXT or BACK)
  end
end

---@param game Game
---@return MenuItem[]
function HelpDialog:items(game)
  local panel = panelBox()
  local middle, y = panel.x + panel.width / 2, panel.y + panel.height - 84
  local back = layout.box(middle - 100, y, 200, 56)
  return {
    [PREVIOUS] = self:pageArrow(-1, layout.box(middle - 196, y, 80, 56)),
    [BACK] = { box = back, label = tr('Back'), activate = game:action('close') },
    [NEXT] = self:pageArrow(1, layout.box(middle + 116, y, 80, 56)),
  }
end

---@param topic Topic
---@param x number The middle of the picture.
---@param y number
local function drawPicture(topic, x, y)
  if topic.image then
    images.icon(topic.image, x, y, 76)
    return
  elseif topic.feature then
    tiles.drawAt(x, y, 72, featureView.drawExample, topic.feature)
    return
  end
  local size = math.min(88, (PICTURE_WIDTH - 32) / #topic.tiles)
  tiles.pixel = 32 / size
  local layers = topic.floor
    and math.min(2, tonumber(registry.floors:get(topic.floor).mostLayers) or 2)
  if topic.floor then
    tiles.drawAt(x, y, size, tiles.drawFloor, { floor = topic.floor, layers = layers })
  end
  for index, tile in ipairs(topic.tiles) do
    tiles.drawAt(x + (index - (#topic.tiles + 1) / 2) * size, y, size, tiles.draw, tile)
  end
  if layers == 2 then
    tiles.drawAt(x, y, size, tiles.drawPips, layers)
  end
end

---@param topic Topic
---@param box Box
local function drawTopic(topic, box)
  local middleY = box.y + box.height / 2
  local made = topic.pattern and topic.tiles[1]
  local x = box.x + PICTURE_WIDTH + (made and MADE_WIDTH or 0)
  local width = box.x + box.width - 16 - x
  widgets.well(box, theme.inset, 14)
  if topic.pattern then
    local room = layout.box(box.x + 14, box.y + 10, PICTURE_WIDTH - 28, box.height - 20)
    patterns.draw(topic.pattern, made and made.color or 1, room)
  else
    drawPicture(topic, box.x + PICTURE_WIDTH / 2, middleY)
  end
  if made then
    text.line('=', x - MADE_WIDTH - 12, middleY, 24, { size = 28, bold = true, color = theme.gold })
    tiles.drawAt(x - 40, middleY, 60, tiles.draw, made)
  end
  local style = { size = 20, color = theme.quiet, align = 'left' }
  local most = theme.hasLargerText and box.height - 52 or box.height / 2 + 4
  local height = math.min(text.heightOf(topic.help, width, style), most)
  local top = middleY - height / 2 + 17
  text.line(topic.title, x, top - 19, width, { size = 26, bold = true, align = 'left' })
  text.paragraph(topic.help, layout.box(x, top, width, height), style)
end

function HelpDialog:drawBackdrop()
  local panel, all = panelBox(), self:pages()
  local number = math.min(self.page, #all)
  local page, columns = all[number], layout.isTall() and 1 or 2
  widgets.dialog(panel, page.title)
  local grid = layout.box(panel.x + 28, panel.y + 98, panel.width - 56, panel.height - 228)
  local rows = math.ceil(math.max(#page.topics, 4) / columns)
  for index, topic in ipairs(page.topics) do
    drawTopic(topic, layout.part(grid, index, columns, rows, 12))
  end
  widgets.pageDots(number, #all, panel.x + panel.width / 2, panel.y + panel.height - 107)
end

return registry.screens:register('help', HelpDialog)
