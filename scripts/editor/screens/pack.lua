local Catalog = require 'engine.catalog'
local Menu = require 'screens.menu'
local ModMenu = require 'editor.screens.modmenu'
local arrows = require 'editor.screens.arrows'
local chapters = require 'engine.levels.chapters'
local files = require 'editor.model.files'
local layout = require 'view.layout'
local mods = require 'engine.mods'
local parts = require 'editor.view.parts'
local registry = require 'registry'
local skyCard = require 'editor.view.skycard'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---A pack's title, author and sky. Each change goes into its `mod.toml` at once.
---@class PackScreen: Menu
---@field modName string
---@field way Way
---@field news? News
---@overload fun(): PackScreen
local PackScreen = Class { __includes = Menu, isWhole = true, navigate = arrows.navigate }

-- No more of a title or an author is read from the file.
PackScreen.MOST_LETTERS = 48

local WIDTH, HEIGHT, MARGIN, LABEL_WIDTH, SKY_COLUMNS = 680, 660, 30, 100, 3

local ABOUT = tr('The map shows these. A new title costs no star and no saved game.')

local FIELDS =
  { { key = 'title', label = tr.mark('Title') }, { key = 'author', label = tr.mark('Author') } }

---@param game Game
---@param modName string
---@param way? Way
function PackScreen:onShow(game, modName, way)
  self.modName, self.way = modName, way or {}
  if not self:mod() then
    self:back(game)
  end
end

---@return StartOptions
function PackScreen:__startOptions()
  return { screen = 'pack', subject = self.modName }
end

---@return RunningMod?
function PackScreen:mod()
  return files.folder(self.modName) and mods.named(self.modName)
end

---Its own sky is behind it.
---@return { sky: Sky? }
function PackScreen:chapter()
  return { sky = chapters.skyOf(self:mod()) }
end

---@param words string
---@param isProblem? boolean
function PackScreen:tell(words, isProblem)
  self.news = { words = words, isProblem = isProblem }
end

---@param value string
---@param key 'title'|'author'|'sky'
function PackScreen:describe(value, key)
  if key == 'title' and value == '' then
    self:tell(tr('A pack needs a title, so it keeps the one that it had.'), true)
  else
    __mods.describe(self.modName, key, value)
  end
end

---@param game Game
function PackScreen:back(game)
  game:show('myLevels', self.way.mod, self.way)
end

---A strip across the panel.
---@param top number
---@param height number
---@param indent? number
---@return Box
local function strip(top, height, indent)
  local panel, left = layout.centered(WIDTH, HEIGHT), MARGIN + (indent or 0)
  return layout.box(panel.x + left, panel.y + top, WIDTH - left - MARGIN, height)
end

---@param index integer
---@return number
local function topOfField(index)
  return 96 + (index - 1) * 60
end

---Only the game's own, since a friend may lack the mod of any other.
---@param items MenuItem[] Is added to.
---@param mod RunningMod
function PackScreen:addSkies(items, mod)
  local own = {}
  for _, chapter in ipairs(registry.chapters.list) do
    own[#own + 1] = not Catalog.ownerOf(chapter) and chapter or nil
  end
  local rows, room = math.ceil(#own / SKY_COLUMNS), strip(220, 268)
  for index, chapter in ipairs(own) do
    items[#items + 1] = {
      box = layout.part(room, index, SKY_COLUMNS, rows, 10),
      label = tr(chapter.title),
      isOn = chapter.sky == chapters.skyOf(mod),
      activate = function()
        self:describe(assert(chapter.name), 'sky')
      end,
      draw = function(item, hasFocus)
        skyCard.draw(item, hasFocus, chapter.sky or {})
      end,
    }
  end
end

---@param game Game
---@return MenuItem[]
function PackScreen:items(game)
  local items, mod = {}, self:mod()
  if mod then
    for index, field in ipairs(FIELDS) do
      local value, most = mod[field.key], PackScreen.MOST_LETTERS
      items[index] = {
        box = strip(topOfField(index), 50, LABEL_WIDTH),
        -- Translators: In place of a pack's author.
        label = value ~= '' and value or tr('Nobody yet'),
        activate = game:action('open', 'typing', field.label, value, 'describe', field.key, most),
        draw = parts.button,
      }
    end
    self:addSkies(items, mod)
  end
  local function back()
    self:back(game)
  end
  local foot = { { label = tr('Back'), activate = back } }
  items[#items + 1] = Menu.alongFoot(foot, layout.centered(WIDTH, HEIGHT))[1]
  return items
end

function PackScreen:drawBackdrop()
  widgets.dialog(layout.centered(WIDTH, HEIGHT), tr('Your pack'))
  for index, field in ipairs(FIELDS) do
    local box = strip(topOfField(index), 50)
    text.line(tr(field.label), box.x, box.y + 25, LABEL_WIDTH - 10, { size = 22, align = 'left' })
  end
  parts.note(self.news or { words = ABOUT }, strip(496, 60), not self.news and theme.quiet or nil)
end

registry.screens:register('pack', PackScreen)

---@class PackChoice: ModMenu
---@field way Way
local PackChoice = Class { __includes = ModMenu, title = tr('Title and sky') }

---@param way Way
function PackChoice:init(way)
  ModMenu.init(self)
  self.way = way
end

---@param game Game
---@return MenuItem[]
function PackChoice:items(game)
  local items = self:modItems(game, function(name)
    game:show('pack', name, self.way)
  end)
  -- Translators: Under the heading "Title and sky", over a list of packs.
  self.text = items[1] and tr('Of which pack?') or ModMenu.THERE_IS_NONE
  items[#items + 1] = ModMenu.cancelling(game)
  return items
end

registry.screens:register('packChoice', PackChoice)

return PackScreen
