local Menu = require 'screens.menu'
local chapters = require 'engine.levels.chapters'
local layout = require 'view.layout'
local levels = require 'engine.levels'
local memory = require 'screens.memory'
local registry = require 'registry'
local savedGame = require 'saves.game'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---Offers a mode's saved game, before another can take its place.
---@class SavedGameDialog: Menu
---@field modeName string
---@field level? integer The one that the player asked for.
---@overload fun(modeName: string, level?: integer): SavedGameDialog
local SavedGameDialog = Class { __includes = Menu }

local WIDTH, HEIGHT = 680, 400

-- The second half of a double click must not answer the question.
local DEAF_SECONDS = 0.3

---@param modeName string
---@param level? integer
function SavedGameDialog:init(modeName, level)
  Menu.init(self)
  self.modeName, self.level = modeName, level
end

---@return SavedGame?
function SavedGameDialog:saved()
  return memory.recall(self, 'save', savedGame.summary, self.modeName)
end

---@return boolean
function SavedGameDialog:leadsToMap()
  local mode = registry.modes.entries[self.modeName]
  return mode ~= nil and levels.mapOf(mode) ~= nil and not self.level
end

---@param items MenuItem[]
---@return boolean
function SavedGameDialog:followMouse(items)
  return self.elapsed > DEAF_SECONDS and Menu.followMouse(self, items)
end

---@param game Game
---@return MenuItem
function SavedGameDialog:wayOn(game)
  local screen = game.screen --[[@as PlayScreen]]
  if not game:currentPlay() or screen.keeper.sparesSave then
    return { label = tr('Continue'), activate = game:action('continue', self.modeName) }
  end
  local function closeAll()
    game.dialogs = {}
  end
  return { label = tr('Keep playing'), activate = closeAll }
end

---@param game Game
---@return MenuItem
function SavedGameDialog:alternative(game)
  if not registry.modes.entries[self.modeName] then
    local function discard()
      savedGame.discard(self.modeName)
      game:showTitle()
    end
    return { label = tr('Discard'), activate = discard }
  end
  local changed = (self:saved() or {}).changedLevel
  if changed and (self.level or changed) == changed then
    return { label = tr('Start afresh'), activate = game:action('enter', self.modeName, changed) }
  end
  local mode = registry.modes:get(self.modeName)
  local number = self.level and levels.listOf(mode) and chapters.shownNumber(mode, self.level)
  local label = self:leadsToMap() and levels.mapTitleOf(mode)
    or self.level and (number and tr('Start level %d', number) or tr('New game'))
  return {
    label = label or tr('Start again'),
    activate = game:action('enter', self.modeName, self.level),
  }
end

---@param game Game
---@return MenuItem[]
function SavedGameDialog:items(game)
  local saved = self:saved()
  local back = { label = tr('Back'), activate = game:action('close') }
  -- The first is where Enter lands, so it never costs anything.
  local items = { back, self:alternative(game) }
  if saved and not saved.problem then
    items[1], items[3] = self:wayOn(game), back
  elseif saved and saved.changedLevel and self:leadsToMap() then
    items =
      { items[2], { label = tr('Map'), activate = game:action('enter', self.modeName) }, back }
  end
  local function takeSpare()
    savedGame.takeSpare(self.modeName)
    memory.forget(self)
    memory.forget(game.screen)
  end
  if saved and saved.hasSpare and not game:currentPlay() then
    -- Translators: Shows a second saved game of the same mode.
    table.insert(items, #items, { label = tr('Other game'), activate = takeSpare })
  end
  return Menu.alongFoot(items, layout.centered(WIDTH, HEIGHT))
end

function SavedGameDialog:drawBackdrop()
  local saved, panel = self:saved(), layout.centered(WIDTH, HEIGHT)
  local x, y, width = panel.x + 36, panel.y, WIDTH - 72
  widgets.dialog(panel, saved and tr('Saved game') or tr('No saved game'))
  if not saved then
    return
  end
  local figures =
    tr.plural('%2$s points in %1$s move', '%2$s points in %1$s moves', saved.moves, saved.score)
  text.line(saved.title, x, y + 124, width, { size = 32, bold = true })
  text.line(figures, x, y + 166, width, { size = 23, color = theme.quiet })

  local note = self:leadsToMap() and tr('Go on with it, or choose a level.')
    or tr('Your first move in a new game replaces this one.')
  if saved.changedLevel then
    note = tr('The level has changed since this was saved. The save stays until your first move.')
  elseif saved.problem then
    note = tr("It can't be opened: %s. It is kept until you replace it.", saved.problem)
  end
  local style =
    { size = 21, color = saved.problem and not saved.changedLevel and theme.urgent or theme.gold }
  text.paragraph(note, layout.box(x, y + 196, width, 92), style)
end

return registry.screens:register('saved', SavedGameDialog)
