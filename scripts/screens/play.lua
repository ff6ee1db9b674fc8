local Controls = require 'screens.controls'
local Hint = require 'screens.hint'
local Keeper = require 'saves.keeper'
local PauseDialog = require 'screens.pause'
local ResultDialog = require 'screens.result'
local boardView = require 'view.board'
local effects = require 'view.effects'
local events = require 'events'
local hud = require 'view.hud'
local images = require 'view.images'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local registry = require 'registry'
local savedGame = require 'saves.game'
local sounds = require 'view.sounds'
local widgets = require 'view.widgets'

---The board, with all that is around it.
---@class PlayScreen: Screen
---@field play PlayState
---@field controls Controls
---@field hint Hint
---@field keeper Keeper
---@field shownScore? number Runs after the score.
---@field sinceSave number
---@field sinceResult? number
---@field warning? string|number What the urgent gauge last showed.
---@overload fun(play: PlayState): PlayScreen
local PlayScreen = Class {}

local SECONDS_BETWEEN_SAVES, SECONDS_BEFORE_RESULT = 2, 1

-- The rules also run with no screen, so a rest is only noted here, and saved by the screen.
---@type PlayState?
local unsaved
events.on('rest', function(play)
  unsaved = play
end)

---@param play PlayState
function PlayScreen:init(play)
  self.play, self.controls, self.hint = play, Controls(), Hint()
  self.keeper, self.sinceSave = Keeper(), 0
end

---The screen of a saved game that has yet to be settled, if it can be opened.
---@param mode? string The default is that of the latest.
---@return PlayScreen?
function PlayScreen.fromSave(mode)
  local play, saved = savedGame.read(mode)
  if play and saved then
    local screen = PlayScreen(play)
    screen.keeper:noteContinue(play, saved)
    return screen
  end
end

---Saves the game and its records. In the middle of a move, the last save stands.
function PlayScreen:save()
  if self.play:isAtRest() then
    self.keeper:save(self.play)
  end
  unsaved, self.sinceSave = nil, 0
end

---@param game Game
function PlayScreen:pause(game)
  self.controls.press = nil
  self:save()
  game:openDialog(PauseDialog())
end

---@param game Game
---@return MenuItem[]
function PlayScreen:buttons(game)
  local area = layout.areas().buttons
  return {
    {
      box = layout.part(area, 1, 2, 1, 12),
      label = 'Hint',
      icon = images.HINT,
      key = 'hint',
      activate = function()
        self.hint:ask(self.play)
      end,
    },
    {
      box = layout.part(area, 2, 2, 1, 12),
      label = 'Pause',
      icon = images.PAUSE,
      key = 'back',
      activate = function()
        sounds.play('click')
        self:pause(game)
      end,
    },
  }
end

---Ticks each time that an urgent gauge changes, as the last seconds or moves go.
function PlayScreen:warn()
  local warning
  for _, gauge in ipairs(self.play.mode.gauges(self.play)) do
    warning = warning or gauge.urgent and gauge.value or nil
  end
  if warning and warning ~= self.warning then
    sounds.play('tick')
  end
  self.warning = warning
end

---What goes on even behind a dialog, where a move in flight still finishes.
---@param dt number
function PlayScreen:keepUp(dt)
  local play = self.play
  local behind = play.score - (self.shownScore or play.score)
  self.shownScore = math.abs(behind) < 2 and play.score
    or play.score - behind * math.max(0, 1 - dt * 12)
  if play.result and not self.sinceResult then
    self.sinceResult = 0
    self:save()
  elseif unsaved == play then
    self:save()
  end
end

---@param dt number
---@param game Game
function PlayScreen:update(dt, game)
  local play = self.play
  if self.sinceResult then
    self.sinceResult = self.sinceResult + dt
    if self.sinceResult >= SECONDS_BEFORE_RESULT then
      game:openDialog(ResultDialog())
    end
    return
  end
  for _, button in ipairs(self:buttons(game)) do
    if
      keys.wasPressed(button.key) or input.wasMousePressed() and layout.isPointerIn(button.box)
    then
      button.activate()
      return
    end
  end
  self.controls:update(play)
  play:update(dt)
  self.hint:update(dt, play)
  self:warn()

  local hasClock = play.mode.update ~= registry.modes.defaults.update
  if hasClock and window.hasFocus() then
    self.sinceSave = self.sinceSave + dt
    if self.sinceSave >= SECONDS_BETWEEN_SAVES then
      self:save()
    end
  end
end

---What the player should know before their next move.
---@return string?
function PlayScreen:caution()
  if self.keeper.sparesSave and not self.play.result then
    return 'Your next move replaces the saved game.'
  elseif self.play.rewound and self.play.stage then
    return 'This game was rewound, so it earns no stars.'
  end
end

---@param game Game
function PlayScreen:draw(game)
  hud.draw(self.play, self.shownScore or self.play.score, self:caution())
  for _, button in ipairs(self:buttons(game)) do
    widgets.button(button, not game:topDialog() and layout.isPointerIn(button.box))
  end
  boardView.draw(self.play, self.hint:move(self.play))
  effects.draw('screen')
end

return PlayScreen
