local Controls = require 'screens.play.controls'
local Hint = require 'screens.hint'
local Keeper = require 'saves.keeper'
local Opening = require 'screens.play.opening'
local boardView = require 'view.board'
local boosterButtons = require 'screens.play.boosters'
local buttons = require 'screens.play.buttons'
local chapters = require 'engine.levels.chapters'
local countdown = require 'engine.countdown'
local cues = require 'view.cues'
local dialogs = require 'screens.dialogs'
local events = require 'events'
local finale = require 'view.finale'
local heldFigures = require 'view.heldfigures'
local hud = require 'view.hud'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local modes = require 'engine.checks.modes'
local moveButtons = require 'screens.play.movebuttons'
local moves = require 'engine.search.moves'
local notices = require 'view.notices'
local pointing = require 'screens.play.pointing'
local progress = require 'saves.progress'
local prompts = require 'screens.prompts'
local queue = require 'screens.play.queue'
local registry = require 'registry'
local savedGame = require 'saves.game'
local settings = require 'saves.settings'
local sounds = require 'view.sounds'
local tables = require 'engine.tables'
local widgets = require 'view.widgets'

---The board, with all that is around it.
---@class PlayScreen: Screen
---@field play PlayState
---@field controls Controls
---@field hint Hint
---@field keeper Keeper
---@field opening Opening
---@field focusedButton? integer The button that Tab has reached.
---@field shownScore? number Runs after the score.
---@field sinceSave number
---@field sinceResult? number
---@field warning? string|number What the urgent gauge last showed.
---@overload fun(play: PlayState): PlayScreen
local PlayScreen = Class {}

local SECONDS_BETWEEN_SAVES, SECONDS_BEFORE_RESULT = 2, 1

-- A click that was meant for the board must not skip the finale.
local DEAF_SECONDS = 0.4

-- The rules also run with no screen, so a rest is only noted here, and saved by the screen.
---@type PlayState?
local unsaved
events.__onSeen('rest', function(play)
  unsaved = play
end)

---@param play PlayState
function PlayScreen:init(play)
  self.play, self.controls, self.hint = play, Controls(), Hint()
  self.keeper, self.opening, self.sinceSave = Keeper(), Opening(), 0
end

---Opens a game that has just been dealt.
function PlayScreen:begin()
  self.keeper:noteDeal(self.play)
  -- The corner of a board may be a hole, which is no place for the cursor.
  local first = self.play.board:tilesIn()[1]
  if first then
    self.play:moveCursorTo(first.gridX - 1, first.gridY - 1)
  end
  self.opening:start(self.play)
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
    notices.addBadges(self.keeper:save(self.play) or {})
    boosterButtons.forget(self)
  end
  unsaved, self.sinceSave = nil, 0
end

---A dialog is opening over it.
function PlayScreen:pause()
  self.controls:forget()
  self.focusedButton = nil
  queue.clear(self.play)
  self:save()
end

---@return Chapter?
function PlayScreen:chapter()
  return chapters.ofPlay(self.play)
end

---@return boolean
function PlayScreen:hasClock()
  return self.play.mode.hasClock or countdown.left(self.play) ~= nil
end

---The game's time runs as fast as a move is shown, so that no speed gains any on a clock.
---@param dt number
---@return number
function PlayScreen:gameTime(dt)
  return self.play:isAtRest() and dt or dt * settings.animationSpeed()
end

---@param game Game
---@return MenuItem[] all
---@return integer beside How many are not at the foot.
function PlayScreen:buttons(game)
  local items, beside, areInCorners = buttons.of(game, self.play, true), moveButtons.of(self, game)
  local foot = areInCorners and layout.tallFoot.middle or layout.areas().buttons
  for index, item in ipairs(items) do
    item.box = layout.part(foot, index, #items, 1, 12)
  end
  for _, item in ipairs(beside) do
    items[#items + 1] = item
  end
  local focused = self.focusedButton and moveButtons.walked(items)[self.focusedButton]
  if focused then
    focused.isOn, focused.prompt = true, prompts.onGamepad('confirm') or focused.prompt
  end
  return items, areInCorners and 0 or #beside
end

---Ticks each time that an urgent gauge changes, as the last seconds or moves go.
function PlayScreen:warn()
  local warning
  for _, gauge in ipairs(modes.gauges(self.play)) do
    warning = gauge.urgent and (warning or '') .. ' ' .. gauge.value or warning
  end
  if warning and warning ~= self.warning then
    sounds.play('tick')
  end
  self.warning = warning
end

---What goes on even behind a dialog, where a move in progress still finishes.
---@param dt number
function PlayScreen:keepUp(dt)
  local play = self.play
  -- A move may have taken a loss back.
  self.sinceResult = play.result and self.sinceResult
  if play.result and not self.sinceResult and play:isAtRest() then
    self.sinceResult = 0
    self:save()
    if finale.isDue(play) then
      finale.start(play)
    end
  elseif unsaved == play then
    self:save()
  end
  local score = play.score - heldFigures.heldBack(heldFigures.of(play, 'score'))
  local behind = score - (self.shownScore or score)
  self.shownScore = math.abs(behind) < 2 and score or score - behind * math.max(0, 1 - dt * 12)
end

---Waits for any finale, which a click or a key cuts short.
---@param dt number
---@param game Game
function PlayScreen:awaitResult(dt, game)
  local isPressed = input.wasMousePressed() or keys.wasPressed('confirm') or keys.wasPressed('back')
  self.sinceResult = self.sinceResult + dt
  local isSkipped = isPressed and self.sinceResult > DEAF_SECONDS and finale.isRunning(self.play)
  if isSkipped then
    cues.skip()
    self.sinceResult = SECONDS_BEFORE_RESULT
  end
  if self.sinceResult >= SECONDS_BEFORE_RESULT and not finale.isRunning(self.play) then
    self:showResult(game, isSkipped)
  end
end

---@param game Game
---@param isSkipped? boolean
function PlayScreen:showResult(game, isSkipped)
  game:open('result', isSkipped)
  if chapters.isEndedBy(self.play) then
    game:open('ending')
  end
end

---@param game Game
---@return boolean wasUsed
function PlayScreen:followButtons(game)
  local controls = self.controls
  if keys.wasPressed('back') and (controls.armed or controls:hand() or self.focusedButton) then
    controls:forget()
    self.focusedButton = nil
    return true
  end
  -- Unlike Escape, these pause whatever is in hand.
  local mustPause = keys.wasPressed('pause') or input.wasGamepadUnplugged()
  for _, button in ipairs((self:buttons(game))) do
    local isKeyed = keys.wasPressed(button.key) or mustPause and button.isPause
    if isKeyed or input.wasMousePressed() and layout.isPointerIn(button.box) then
      button.activate()
      return true
    end
  end
  return moveButtons.followKeys(self, game)
end

---@param dt number
---@param game Game
function PlayScreen:update(dt, game)
  local play = self.play
  self.opening:update(dt, play)
  if dialogs.openNext(play, game) then
    return
  elseif self.sinceResult then
    return self:awaitResult(dt, game)
  end
  local choice = play.canInput and moves.choices(play)[1]
  if choice then
    return game:open(assert(moves.gestureOf(registry.actions:get(choice.action)).dialog))
  elseif self:followButtons(game) then
    return
  end
  self.controls:update(play, dt)
  local isOpening = not self.opening:isOver()
  play:update(live.__playTime(isOpening and 0 or self:gameTime(dt)))
  self.controls:takeUpQueue(play)
  self.hint:update(isOpening and 0 or dt, play)
  pointing.update(play, dt, self.controls:hand() or boosterButtons.caution(self))
  self:warn()

  if self:hasClock() and window.hasFocus() then
    self.sinceSave = self.sinceSave + dt
    if self.sinceSave >= SECONDS_BETWEEN_SAVES then
      self:save()
    end
  end
end

---What the player should know before their next move.
---@return string?
function PlayScreen:caution()
  if finale.isRunning(self.play) then
    return prompts.howToSkip()
  elseif self.controls.armed then
    return boosterButtons.caution(self)
      or tr('Now use it on the board. %s puts it back.', prompts.of('back'))
  elseif self.keeper.sparesSave and not self.play.result and self.play.wave == 0 then
    return tr('Your next move replaces the saved game.')
  elseif self.play.rewound and modes.describePlay(self.play).record then
    return tr('This game was rewound, so it earns no stars.')
  end
end

---@param game Game
---@return Marks
function PlayScreen:marks(game)
  local marks, hint = self.controls:marks(self.play), self.hint:advice(self.play)
  marks.lesson = not hint and not self.controls.armed and self.opening:lesson(self.play) or nil
  marks.draw = marks.draw or boosterButtons.pointer(self)
  -- A pause stops the clock, and must not be time to think. A mod's own is known only by its name.
  for _, dialog in ipairs(self:hasClock() and game.dialogs or {}) do
    marks.hidesTiles = marks.hidesTiles or dialog.__hidesTiles or dialog.name == 'pause'
  end
  if hint and not marks.places and not marks.path then
    local action = registry.actions:get(hint.action)
    marks.hintArea = action.area and moves.areaOf(self.play, hint)
    local gesture = moves.gestureOf(action)
    marks.isHintAWay = gesture.showsWay
    marks.draw = marks.draw
      or gesture.drawHint
        and function()
          gesture.drawHint(self.play.board, unpack(hint))
        end
  end
  return marks
end

---@param game Game
function PlayScreen:draw(game)
  local play, items, beside = self.play, self:buttons(game)
  local summary = modes.describePlay(play)
  if boosterButtons.caution(self) then
    -- What a booster costs must be easy to read, so it takes the place of the level's note.
    summary = tables.fieldsOf(summary)
    summary.intro = nil
  end
  hud.draw(play, {
    summary = summary,
    score = self.shownScore or play.score,
    best = progress.highScore(play.mode),
    buttons = beside,
    caution = self:caution(),
  })
  for _, button in ipairs(items) do
    local isHovered = not game:topDialog()
      and not button.isDimmed
      and layout.isPointerIn(button.box)
    widgets.button(button, button.isOn or isHovered)
  end
  local marks = self:marks(game)
  boardView.draw(play, not marks.places and not marks.path and self.hint:move(play) or nil, marks)
  if not game:topDialog() then
    pointing.draw(play)
    self.opening:drawGoals(summary)
  end
  heldFigures.drawFlights()
  hud.drawOverlay(play)
end

return PlayScreen
