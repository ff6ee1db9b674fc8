local HelpDialog = require 'screens.help'
local Menu = require 'screens.menu'
local SettingsDialog = require 'screens.settings'
local layout = require 'view.layout'
local widgets = require 'view.widgets'

---@class PauseDialog: Menu
---@overload fun(): PauseDialog
local PauseDialog = Class { __includes = Menu }

local WIDTH, HEIGHT = 420, 500

---@param game Game
---@return MenuItem[]
function PauseDialog:items(game)
  local screen = game.screen --[[@as PlayScreen]]
  local items = {
    { label = 'Resume', activate = game:action('closeDialog') },
    { label = 'Start again', activate = game:action('offer', game:sameAgain()) },
    {
      label = 'How to play',
      activate = game:action('openDialog', HelpDialog(screen.play.mode.name)),
    },
    { label = 'Settings', activate = game:action('openDialog', SettingsDialog()) },
    {
      label = screen.keeper.sparesSave and 'Leave' or 'Save and leave',
      activate = game:action('showTitle'),
    },
  }
  local panel = layout.centered(WIDTH, HEIGHT)
  local list = layout.box(panel.x + 40, panel.y + 104, WIDTH - 80, HEIGHT - 144)
  for index, item in ipairs(items) do
    item.box = layout.part(list, index, 1, #items, 14)
  end
  return items
end

function PauseDialog:drawBackdrop()
  widgets.dialog(layout.centered(WIDTH, HEIGHT), 'Paused')
end

return PauseDialog
