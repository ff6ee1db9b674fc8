local Menu = require 'screens.menu'
local drawScores = require 'view.scoretable'
local layout = require 'view.layout'
local memory = require 'screens.memory'
local registry = require 'registry'
local scoreTable = require 'saves.scoretable'
local widgets = require 'view.widgets'

---The best scores of the game on screen or, on the title screen, of each mode that has some.
---@class ScoresDialog: Menu
---@field page integer
---@overload fun(): ScoresDialog
local ScoresDialog = Class { __includes = Menu, page = 1 }

local WIDTH, HEIGHT = 620, 670

---@param game Game
---@return Mode[]
function ScoresDialog:modes(game)
  local play = game:currentPlay()
  return play and { play.mode } or memory.recall(self, 'modes', scoreTable.modesWithScores)
end

---@param game Game
---@return MenuItem[]
function ScoresDialog:items(game)
  local items, modes = Menu.items(self, game), self:modes(game)
  if modes[2] then
    local following = self.page % #modes + 1
    items[2] = {
      label = tr(modes[following].title),
      activate = function()
        self.page = following
      end,
    }
  end
  return Menu.alongFoot(items, layout.centered(WIDTH, HEIGHT))
end

---@param game Game
function ScoresDialog:drawBackdrop(game)
  local panel, mode = layout.centered(WIDTH, HEIGHT), self:modes(game)[self.page]
  widgets.dialog(panel, mode and tr('%s: best scores', tr(mode.title)) or tr('Best scores'))
  local screen = game.screen --[[@as PlayScreen]]
  drawScores(
    layout.box(panel.x + 36, panel.y + 88, WIDTH - 72, HEIGHT - 204),
    mode and memory.recall(self, 'rows of ' .. mode.name, scoreTable.rowsOf, mode) or {},
    scoreTable.SIZE,
    screen.keeper and screen.keeper.scoreKey
  )
end

return registry.screens:register('scores', ScoresDialog)
