-- Loads the game. The host makes one Game, then calls its `update` and `draw` each frame.

local Catalog = require 'engine.catalog'
local PlayScreen = require 'screens.play'
local PlayState = require 'playstate'
local bindings = require 'saves.bindings'
local captions = require 'view.captions'
local clock = require 'view.clock'
local contrast = require 'view.contrast'
local cues = require 'view.cues'
local curves = require 'view.curves'
local effects = require 'view.effects'
local fade = require 'view.fade'
local layout = require 'view.layout'
local levels = require 'engine.levels'
local made = require 'engine.levels.made'
local modeScenery = require 'view.modescenery'
local music = require 'view.music'
local notices = require 'view.notices'
local particles = require 'view.particles'
local phases = require 'engine.move.phases'
local pointer = require 'screens.pointer'
local progress = require 'saves.progress'
local registry = require 'registry'
local savedGame = require 'saves.game'
local scenery = require 'view.scenery'
local settings = require 'saves.settings'
local sky = require 'view.sky'
local sounds = require 'view.sounds'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

require 'content'
require 'screens.copyresult'
require 'screens.firstwin'
require 'screens.menu'
require 'screens.menuitems'
require 'view.hammer'
require 'view.looks'
require 'view.patterns'
require 'view.reactions'
require 'screens.later'

gSounds = sounds.load()

function effects.isMotionReduced()
  return settings.get('reducedMotion')
end

---@class StartOptions
---@field mode? string Goes straight to a board of this mode.
---@field level? integer The default is the first that is not yet won.
---@field levelName? string Counts in place of `level`.
---@field seed? integer Of the first game.
---@field isSeedRandom? boolean The command line gave no seed, so a made level's own is used.
---@field screen? string Shows this entry of `registry.screens`, whatever the mode.
---@field subject? string For its `onShow`.

---One screen, with any dialogs that are open over it.
---@class Game
---@field screen? Screen
---@field dialogs Menu[] The last one has the input.
---@field firstSeed? integer
---@overload fun(): Game
local Game = Class {}

local LARGEST_SEED = 2 ^ 31 - 1
local DIALOG_DARKNESS, DIALOG_SECONDS = 0.69, 0.2
local MOST_HURRIED_STEPS = 500

function Game:init()
  self.dialogs = {}
  -- The timers that run by now are the scripts' own, and outlive each game.
  Timer.__keepAll()
end

---The view follows the window and the settings, which may change at any time.
local function adaptView()
  layout.fitWindow()
  theme.hasLargerText = settings.get('largerText')
  contrast.follow(settings.get('highContrast'))
end

---@param options StartOptions
function Game:start(options)
  adaptView()
  settings.applyAll()
  self.firstSeed = options.seed
  if options.screen then
    self:show(options.screen, options.subject)
  elseif options.mode or options.level then
    local mode = registry.modes:get(options.mode or 'levels')
    local level = options.levelName and levels.numberOf(options.levelName, mode) or options.level
    if options.isSeedRandom and made.isBy(mode) then
      self:showTitle()
      self:enter(assert(mode.name), level or made.next(mode))
    else
      self:begin(options.mode or 'levels', level)
    end
  else
    self:showTitle()
  end
end

---@return PlayState?
function Game:currentPlay()
  return self.screen and self.screen.play
end

---Whether the screen is still drawn behind a dialog, and told to `keepUp`. Private.
---@return any
function Game:keepsScreenBehind()
  return self:currentPlay() or self.screen and self.screen.__staysBehind
end

---@return Tile?
function Game:tileUnderPointer()
  local play = self:currentPlay()
  if play then
    local x, y = layout.cellUnderPointer(play.board)
    return x and y and play.board:tileAt(x, y)
  end
end

---Saves the game on screen as it is left: for another screen, for other mods, or because the window
---closes. A move in progress is hurried to its end, and counts.
function Game:quit()
  local play = self:currentPlay()
  if not play then
    return
  end
  phases.runToRest(play, MOST_HURRIED_STEPS, function()
    Timer.update(1)
  end)
  local screen = self.screen --[[@as PlayScreen]]
  screen:save()
end

---Ends all that belongs to the screen, before the next one is made.
function Game:leaveScreen()
  if self:currentPlay() then
    self:quit()
    Timer.__clearUnkept()
  end
  if self.screen then
    fade.from(self.screen, self:topDialog() and DIALOG_DARKNESS or 0)
  end
  live.forgetMoves()
  cues.skip()
  effects.update(math.huge)
  particles.update(math.huge)
  clock.wake()
  self.dialogs = {}
end

---Puts an entry of `registry.screens` in the place of the screen.
---@param name string
---@param ... any For its `onShow`.
function Game:show(name, ...)
  local class = registry.screens.entries[name] or error(registry.screens:unknown(name), 2)
  self:leaveScreen()
  local screen = class()
  -- It is not on screen until it is ready, and may send the player elsewhere.
  self.screen = nil
  if screen.onShow then
    screen:onShow(self, ...)
  end
  self.screen = self.screen or screen
end

function Game:showTitle()
  self:leaveScreen()
  local screen = registry.screens:get('title')()
  -- This reads the saves, and an error in that belongs to the screen before.
  screen:layOut(self)
  self.screen = screen
end

---@param mode string
---@param level? integer
function Game:showMap(mode, level)
  self:leaveScreen()
  local entry = registry.modes:get(mode)
  level = level or made.isBy(entry) and made.next(entry) or progress.levelInFocus(entry)
  self.screen = registry.screens:get(levels.mapOf(entry) or 'map')(mode, level)
end

---Starts a new game.
---@param mode string
---@param level? integer
function Game:begin(mode, level)
  self:leaveScreen()
  local seed = self.firstSeed or math.effectRandom(0, LARGEST_SEED)
  local entry, levelName, stage = registry.modes:get(mode), nil, nil
  if levels.listOf(entry) then
    level = level or progress.nextLevel(entry)
    levelName = Catalog.idOf(levels.numbered(level, entry))
  elseif made.isBy(entry) then
    level = level or made.next(entry)
    stage = made.await(entry, level)
    seed = self.firstSeed or stage.seed or seed
  end
  -- Looking at the save keeps a copy of a damaged one, before this game can write over it.
  savedGame.summary(mode)
  local play =
    PlayState { mode = mode, level = level, levelName = levelName, seed = seed, __stage = stage }
  local screen = PlayScreen(play)
  self.screen, self.firstSeed = screen, nil
  screen:begin()
end

---What a menu does for a mode or a level: it asks first, if there is a saved game in that mode.
---@param mode string
---@param level? integer Without one, a mode that has levels shows its map.
function Game:offer(mode, level)
  local saved = savedGame.summary(mode)
  if saved and saved.isPlayed then
    self:open('saved', mode, level)
  else
    self:enter(mode, level)
  end
end

---The same, without asking.
---@param mode string
---@param level? integer
function Game:enter(mode, level)
  local entry = registry.modes:get(mode)
  if levels.mapOf(entry) and not level then
    self:showMap(mode)
  elseif made.isBy(entry) then
    self.firstSeed = nil
    level = level or made.next(entry)
    if made.peek(entry, level) then
      return self:begin(mode, level)
    end
    self:open('making', mode, level)
  else
    self:begin(mode, level)
  end
end

---The mode and level with which to start the game on screen again.
---@return string mode
---@return integer? level
function Game:sameAgain()
  local play = assert(self:currentPlay())
  return play.mode.name, levels.areNumbered(play.mode) and play.level or nil
end

function Game:restart()
  self:begin(self:sameAgain())
end

---Goes back to a saved game.
---@param mode? string The default is that of the latest.
function Game:continue(mode)
  self:leaveScreen()
  local screen = PlayScreen.fromSave(mode)
  if screen then
    self.screen = screen
    -- The rules may have been edited since the save.
    screen.play:settle(true)
    -- F5 can't show a dialog, so a level that the mode makes must be ready by then.
    made.peek(screen.play.mode, screen.play.level)
  else
    self:showTitle()
  end
end

---Opens an entry of `registry.screens` over whatever is on screen.
---@param name string
---@param ... any For its `init`.
function Game:open(name, ...)
  local class = registry.screens.entries[name] or error(registry.screens:unknown(name), 2)
  if self:currentPlay() then
    local screen = self.screen --[[@as PlayScreen]]
    screen:pause()
  end
  self:openDialog(class(...))
end

---@param dialog Menu
function Game:openDialog(dialog)
  -- Captions are drawn last, and would lie over it.
  effects.update(math.huge)
  table.insert(self.dialogs, dialog)
end

---Closes what was opened last.
function Game:close()
  table.remove(self.dialogs)
end

---@return Menu?
function Game:topDialog()
  return self.dialogs[#self.dialogs]
end

---A call of one of these methods, for a button to make later.
---@param method string
---@param ... any
---@return fun()
function Game:action(method, ...)
  local count, arguments = select('#', ...), { ... }
  return function()
    self[method](self, unpack(arguments, 1, count))
  end
end

---Moves all that is only seen or heard. Private.
---@param dt number
---@return number shown The time that has passed for a move's effects.
function Game:updateView(dt)
  local dialog = self:topDialog()
  clock.update(dt, dialog ~= nil and not dialog.isWhole)
  music.update(dt, self:currentPlay(), dialog and dialog.music)
  captions.isBoardCovered = dialog ~= nil
  modeScenery.announce(self:currentPlay())
  scenery.update(dt)
  fade.update(dt)
  notices.update(dt)
  local shown = self:currentPlay() and dt * settings.animationSpeed() or dt
  effects.update(shown)
  particles.update(shown)
  cues.update(shown)
  return shown
end

---@param dt number
function Game:update(dt)
  adaptView()
  pointer.update()
  bindings.update()
  if __mods.dropped() and getmetatable(self:topDialog()) ~= registry.screens:get('install') then
    self:open('install')
  end
  local shown = self:updateView(dt)

  local screen = self.screen --[[@as PlayScreen]]
  Timer.update(self:currentPlay() and live.__timerTime(screen:gameTime(dt)) or dt)
  if self:keepsScreenBehind() then
    screen = self.screen --[[@as PlayScreen]]
    screen:keepUp(shown)
  end
  local focus = self:topDialog() or self.screen
  if focus then
    focus:update(dt, self)
  end
end

---@param dialog Menu
function Game:drawDialog(dialog)
  local opened = curves.slowing(dialog.elapsed / DIALOG_SECONDS)
  if self:keepsScreenBehind() and not dialog.isWhole then
    self.screen:draw(self)
    widgets.veil(DIALOG_DARKNESS * (#self.dialogs > 1 and 1 or opened))
    if dialog.drawUnveiled then
      dialog:drawUnveiled(self)
    end
  end
  graphics.push()
  graphics.translate(0, 24 * (1 - opened))
  dialog:draw(self)
  graphics.pop()
end

function Game:draw()
  adaptView()
  local dialog, screen = self:topDialog(), fade.leavingScreen() or self.screen
  local chapter = screen and screen.chapter and screen:chapter()
  scenery.show(modeScenery.of(screen and screen.play).sky or chapter and chapter.sky)
  scenery.orb = dialog and dialog.orb and dialog:orb() or screen and screen.__orb and screen:__orb()
  if theme.hasHighContrast then
    sky.drawPlain(dialog and dialog.orb and scenery.orb)
  else
    sky.draw()
  end
  if dialog then
    self:drawDialog(dialog)
  elseif screen then
    screen:draw(self)
  end
  effects.draw('screen')
  particles.draw('screen')
  fade.draw()
  notices.draw()
end

return Game
