local PagedMenu = require 'screens.paged'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local memory = require 'screens.memory'
local modRow = require 'view.modrow'
local mods = require 'engine.mods'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

---The shipped and installed mods, each with a switch.
---@class ModsScreen: PagedMenu
---@field news? { words: string, isProblem?: boolean, name?: string } Shown unless another mod is selected.
---@field toldAt? number
---@overload fun(): ModsScreen
local ModsScreen = Class { __includes = PagedMenu, isWhole = true }

local GAP, DOUBLE_CLICK_SECONDS = 12, 0.5

-- So that a mod which is put into the folder shows up by itself.
local SECONDS_BETWEEN_LOOKS = 1

local HOW_TO_INSTALL = tr('To install a mod, drop its zip, folder or .lua file on this window.')

-- The player's own come first.
local RANKS = { named = 1, installed = 2, shipped = 3, removed = 4 }

---@return ListedMod[]
local function look()
  local list, placeOf = __mods.list(), {}
  for _, mod in ipairs(__mods.removed()) do
    list[#list + 1] = mod
  end
  for place, mod in ipairs(list) do
    placeOf[mod] = place
  end
  table.sort(list, function(a, b)
    if a.origin ~= b.origin then
      return RANKS[a.origin] < RANKS[b.origin]
    elseif a.title:lower() ~= b.title:lower() then
      return a.title:lower() < b.title:lower()
    end
    return placeOf[a] < placeOf[b]
  end)
  return list
end

function ModsScreen:init()
  PagedMenu.init(self)
  local first = self:rows()[1]
  self.news = { words = HOW_TO_INSTALL, name = first and first.name }
end

---@return ListedMod[]
---@return integer
function ModsScreen:rows()
  return memory.recall(self, 'mods', look), PagedMenu.cardsPerPage()
end

---Shows what came of a request.
---@param name? string The mod to select.
---@param words? string
---@param isProblem? boolean
function ModsScreen:tell(name, words, isProblem)
  memory.forget(self)
  self.toldAt = self.elapsed
  for place, mod in ipairs((self:rows())) do
    if mod.name == name then
      self:selectRow(place)
      break
    end
  end
  -- The one that was asked about may have gone from the list.
  local shownWith = self:rowsInView()[self.selected]
  self.news = words
      and words ~= ''
      and { words = words, isProblem = isProblem, name = shownWith and shownWith.name }
    or nil
end

local function arrange()
  return PagedMenu.arrangeWhole(layout.isTall() and 96 or 58, true)
end

---@param game Game
---@param mod ListedMod
---@param box Box
---@return MenuItem
local function itemOf(game, mod, box)
  return {
    box = box,
    label = mod.title,
    draw = function(_, isSelected)
      modRow.draw(mod, box, isSelected)
    end,
    activate = function()
      local isOnOptions = input.wasMousePressed() and layout.isPointerIn(modRow.optionsBox(box))
      if mod.origin == 'removed' then
        __mods.bringBack(assert(mod.path))
      elseif mod.origin == 'installed' and isOnOptions then
        game:open('modOptions', mod)
      elseif mod.isOn or not mod.problem then
        __mods.switch(mod.name, not mod.isOn)
      else
        sounds.play('error')
      end
    end,
  }
end

---@param game Game
---@return MenuItem[]
function ModsScreen:items(game)
  local panel, grid = arrange()
  local items, columns = {}, self:columns()
  for index, mod in ipairs(self:rowsInView()) do
    local box = layout.part(grid, index, columns, PagedMenu.cardsPerPage() / columns, GAP)
    items[index] = itemOf(game, mod, box)
  end
  local function create()
    if not self.toldAt or self.elapsed > self.toldAt + DOUBLE_CLICK_SECONDS then
      __mods.create()
    end
  end
  local buttons = {
    { label = tr('New mod'), activate = create },
    { label = tr('Level editor'), activate = game:action('show', 'myLevels') },
    { label = tr('Open folder'), activate = __mods.openFolder },
    { label = tr('Back'), activate = game:action('close') },
  }
  self:addFoot(items, buttons)
  items[#items + 1] = {
    box = layout.box(panel.x + panel.width - 176, panel.y + 28, 150, 48),
    label = tr('All off'),
    isDimmed = not mods.running[1],
    activate = __mods.switchAllOff,
  }
  return items
end

---@param dt number
---@param game Game
function ModsScreen:update(dt, game)
  if self.elapsed % SECONDS_BETWEEN_LOOKS + dt >= SECONDS_BETWEEN_LOOKS then
    memory.forget(self)
  end
  local mod = self:rowsInView()[self.selected]
  if keys.wasPressed('remove') and mod and mod.origin == 'installed' then
    game:open('modOptions', mod)
  else
    PagedMenu.update(self, dt, game)
  end
end

---@return integer
function ModsScreen.columns()
  return layout.isTall() and 1 or 2
end

ModsScreen.navigate = PagedMenu.navigateGrid

function ModsScreen:drawBackdrop()
  local panel, _, note = arrange()
  local mod = self:rowsInView()[self.selected]
  widgets.dialog(panel, tr('Mods'))
  modRow.drawOrder(mods.running, panel)
  self:drawDotsOver(note)
  local words, color = mod and modRow.about(mod) or HOW_TO_INSTALL, theme.quiet
  if mod and mod.origin == 'installed' and input.isGamepadInUse() then
    words = wording.sentences(words, tr('Press %s to remove it.', prompts.of('remove')))
  end
  if self.news and (not mod or mod.name == self.news.name) then
    words, color = self.news.words, self.news.isProblem and theme.urgent or theme.gold
  end
  text.paragraph(words, note, { size = 20, color = color })
end

return registry.screens:register('mods', ModsScreen)
