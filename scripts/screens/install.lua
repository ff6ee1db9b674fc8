local Menu = require 'screens.menu'
local layout = require 'view.layout'
local modRow = require 'view.modrow'
local registry = require 'registry'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

---Asks about a mod that was dropped on the window. It stays until none is waiting.
---@class InstallDialog: Menu
---@overload fun(): InstallDialog
local InstallDialog = Class { __includes = Menu }

local WIDTH, HEIGHT = 680, 520

local KEPT = tr('The new one is tried first, and the old one can be brought back.')

-- A key or a click that was meant for something else must not answer.
InstallDialog.deafSeconds = 0.3

---@param answer 'add'|'replace'|'cancel'
function InstallDialog:answer(answer)
  __mods.answer(answer)
  self.selected, self.elapsed = 1, 0
end

function InstallDialog:back()
  self:answer('cancel')
end

---@return MenuItem[]
function InstallDialog:items()
  local mod, items = __mods.dropped(), {}
  -- The first is where Enter lands, so it never takes the place of what may be another mod.
  local answers = mod and mod.replaces and { 'cancel', 'add', 'replace' } or { 'add', 'cancel' }
  local labels = {
    cancel = tr('Cancel'),
    add = answers[3] and tr('Keep both') or tr('Install'),
    replace = tr('Replace'),
  }
  if mod and mod.isUpdate then
    answers, labels.replace = { 'replace', 'cancel' }, tr('Update')
  end
  for index, answer in ipairs(answers) do
    items[index] = {
      label = labels[answer],
      activate = function()
        self:answer(answer)
      end,
    }
  end
  return Menu.alongFoot(items, layout.centered(WIDTH, HEIGHT))
end

---@param dt number
---@param game Game
function InstallDialog:update(dt, game)
  if not __mods.dropped() then
    game:close()
  else
    Menu.update(self, dt, game)
  end
end

---@param game Game
function InstallDialog:drawBackdrop(game)
  local mod, panel = __mods.dropped(), layout.centered(WIDTH, HEIGHT)
  local x, y, width = panel.x + 36, panel.y, WIDTH - 72
  widgets.dialog(panel, mod and mod.isUpdate and tr('Update this mod?') or tr('Install this mod?'))
  if not mod then
    return
  end
  text.line(modRow.titleOf(mod), x, y + 122, width, { size = 32, bold = true })
  local style = { size = 21, color = theme.quiet }
  text.paragraph(mod.description, layout.box(x, y + 148, width, 80), style)
  text.paragraph(mod.takes, layout.box(x, y + 232, width, 84), { size = 19 })
  -- Translators: A mod's name, and the title and version of the one that is installed.
  local note = mod.replaces
      and wording.sentences(
        tr("You have '%s' already: %s.", mod.name, modRow.titleOf(mod.replaces)),
        KEPT
      )
    or modRow.effectOf(mod)
  note = wording.sentences(note, game:currentPlay() and tr('Your game is saved first.'))
  text.paragraph(note, layout.box(x, y + 322, width, 90), { size = 21, color = theme.gold })
end

return registry.screens:register('install', InstallDialog)
