local Menu = require 'screens.menu'
local boosterButtons = require 'screens.play.boosters'
local boosters = require 'engine.boosters'
local layout = require 'view.layout'
local memory = require 'screens.memory'
local registry = require 'registry'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---Asks before a booster is spent. It opens on the answer that spends none, and the second half of a
---double click does not reach it.
---@class BoosterDialog: Menu
---@field boosterId string
---@overload fun(boosterId: string): BoosterDialog
local BoosterDialog = Class { __includes = Menu, deafSeconds = 0.4, __hidesTiles = true }

local WIDTH, HEIGHT, KEEP = 600, 440, 2

---@param boosterId string
function BoosterDialog:init(boosterId)
  Menu.init(self)
  self.boosterId, self.selected = boosterId, KEEP
end

---@param game Game
function BoosterDialog:use(game)
  local screen = game.screen --[[@as PlayScreen]]
  local booster = registry.boosters.entries[self.boosterId]
  game:close()
  if
    booster
    and boosterButtons.leftOf(screen, booster) > 0
    and boosters.allows(screen.play, booster)
  then
    -- The card of a lost game lies under this one.
    game.dialogs = {}
    screen.controls:make(screen.play, { action = boosters.ACTION, self.boosterId })
  end
end

---@param game Game
---@return MenuItem[]
function BoosterDialog:items(game)
  local function use()
    self:use(game)
  end
  return Menu.alongFoot({
    -- Translators: A booster.
    { label = tr('Use one'), activate = use },
    -- Translators: A booster.
    { label = tr('Keep it'), activate = game:action('close') },
  }, layout.centered(WIDTH, HEIGHT))
end

---@param game Game
function BoosterDialog:drawBackdrop(game)
  local screen = game.screen --[[@as PlayScreen]]
  local panel, booster = layout.centered(WIDTH, HEIGHT), registry.boosters.entries[self.boosterId]
  -- An edit may have removed it.
  widgets.dialog(panel, booster and booster.title or self.boosterId)
  if booster then
    local x, y, width = panel.x + 36, panel.y, WIDTH - 72
    local left = memory.recall(self, 'left', boosterButtons.leftOf, screen, booster)
    widgets.countedIcon(booster.image, left, x + width / 2, y + 158, 116)
    text.paragraph(booster.help, layout.box(x, y + 232, width, 48), { size = 22 })
    local price = boosterButtons.priceIn(assert(game:currentPlay()))
    text.line(price, x, y + 298, width, { size = 22, bold = true, color = theme.gold })
  end
end

return registry.screens:register('useBooster', BoosterDialog)
