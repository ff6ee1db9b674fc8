-- Loads the game. The host makes one Game, then calls its `update` and `draw` each frame.

local MapScreen = require 'screens.map'
local PlayScreen = require 'screens.play'
local PlayState = require 'playstate'
local TitleScreen = require 'screens.title'
local captions = require 'view.captions'
local clock = require 'view.clock'
local curves = require 'view.curves'
local effects = require 'view.effects'
local fade = require 'view.fade'
local layout = require 'view.layout'
local particles = require 'view.particles'
local pointer = require 'screens.pointer'
local progress = require 'saves.progress'
local registry = require 'registry'
local savedGame = require 'saves.game'
local settings = require 'saves.settings'
local sky = require 'view.sky'
local sounds = require 'view.sounds'
local text = require 'view.text'
local widgets = require 'view.widgets'

require 'content'
require 'view.reactions'

gSounds = sounds.load()

---@class StartOptions
---@field mode? string Goes straight to a board of this mode.
---@field level? integer The default is the first that is not yet won.
---@field seed? integer Of the first game.

---One screen, with any dialogs that are open over it.
---@class Game
---@field screen? Screen
---@field dialogs Menu[] The last one has the input.
---@field firstSeed? integer
---@overload fun(): Game
local Game = Class {}

local LARGEST_SEED = 2 ^ 31 - 1
local DIALOG_DARKNESS, DIALOG_SECONDS = 0.6, 0.2
local MOST_HURRIED_STEPS = 500

function Game:init()
  self.dialogs = {}
end

---@param options StartOptions
function Game:start(options)
  layout.fitWindow()
  settings.applyAll()
  self.firstSeed = options.seed
  if options.mode or options.level then
    self:begin(options.mode or 'levels', options.level)
  else
    self:showTitle()
  end
end

---@return PlayState?
function Game:currentPlay()
  return self.screen and self.screen.play
end

---@return Tile?
function Game:tileUnderPointer()
  local play = self:currentPlay()
  if play then
    local x, y = layout.cellUnderPointer(play.board)
    return x and y and play.board:tileAt(x, y)
  end
end

---Saves the game on screen, if there is one. A move in flight is hurried to its end, and counts.
function Game:quit()
  local play = self:currentPlay()
  if not play then
    return
  end
  for _ = 1, MOST_HURRIED_STEPS do
    if play:isAtRest() then
      break
    end
    Timer.update(1)
  end
  local screen = self.screen --[[@as PlayScreen]]
  screen:save()
end

---Ends all that belongs to the screen, before the next one is made.
function Game:leaveScreen()
  if self:currentPlay() then
    self:quit()
    Timer.clear()
  end
  if self.screen then
    fade.from(self.screen, self:topDialog() and DIALOG_DARKNESS or 0)
  end
  live.forgetMoves()
  effects.update(math.huge)
  particles.update(math.huge)
  clock.wake()
  self.dialogs = {}
end

function Game:showTitle()
  self:leaveScreen()
  local saved = savedGame.summary()
  self.screen =
    TitleScreen(saved and ('%s: %s points'):format(saved.title, text.number(saved.score)))
end

---@param mode string
---@param level? integer
function Game:showMap(mode, level)
  self:leaveScreen()
  self.screen = MapScreen(mode, level or progress.nextLevel())
end

---Starts a new game.
---@param mode string
---@param level? integer
function Game:begin(mode, level)
  self:leaveScreen()
  local seed = self.firstSeed or math.effectRandom(0, LARGEST_SEED)
  level = level or registry.modes:get(mode).hasLevels and progress.nextLevel() or nil
  -- Reading the save also sets a damaged one aside, before this game can write over it.
  local hasSave = savedGame.summary() ~= nil
  local play = PlayState { mode = mode, level = level, seed = seed }
  local screen = PlayScreen(play)
  screen.sparesSave = hasSave
  self.screen, self.firstSeed = screen, nil
  -- The corner of a shaped board may be a hole, which is no place for the cursor.
  local first = play.board:tilesIn()[1]
  if first then
    play:moveCursorTo(first.gridX - 1, first.gridY - 1)
  end
  local warning = hasSave and 'Your first move replaces the saved game.' or nil
  if play.stage then
    captions.banner('Level ' .. play.level, warning or play.stage.title)
  else
    captions.banner(play.mode.title, warning or play.mode.help or '')
  end
end

function Game:restart()
  local play = assert(self:currentPlay())
  self:begin(play.mode.name, play.mode.hasLevels and play.level or nil)
end

---Goes back to the saved game.
function Game:continue()
  self:leaveScreen()
  local play = savedGame.read()
  if play then
    self.screen = PlayScreen(play)
    -- The rules may have been edited since the save.
    play:settle(true)
  else
    self:showTitle()
  end
end

---@param dialog Menu
function Game:openDialog(dialog)
  table.insert(self.dialogs, dialog)
end

function Game:closeDialog()
  table.remove(self.dialogs)
end

---@return Menu?
function Game:topDialog()
  return self.dialogs[#self.dialogs]
end

---A call of one of these methods, for a button to make later.
---@param method string
---@param first? any
---@param second? any
---@return fun()
function Game:action(method, first, second)
  return function()
    self[method](self, first, second)
  end
end

---@param dt number
function Game:update(dt)
  layout.fitWindow()
  pointer.update()
  clock.update(dt, self:topDialog() ~= nil)
  fade.update(dt)
  effects.update(dt)
  particles.update(dt)
  Timer.update(dt)

  if self:currentPlay() then
    local screen = self.screen --[[@as PlayScreen]]
    screen:keepUp(dt)
  end
  local focus = self:topDialog() or self.screen
  if focus then
    focus:update(dt, self)
  end
end

---@param dialog Menu
function Game:drawDialog(dialog)
  local opened = curves.slowing(dialog.elapsed / DIALOG_SECONDS)
  if self:currentPlay() then
    self.screen:draw(self)
    widgets.veil(DIALOG_DARKNESS * (#self.dialogs > 1 and 1 or opened))
  end
  graphics.push()
  graphics.translate(0, 24 * (1 - opened))
  dialog:draw(self)
  graphics.pop()
end

function Game:draw()
  layout.fitWindow()
  sky.draw()
  local dialog, screen = self:topDialog(), fade.leavingScreen() or self.screen
  if dialog then
    self:drawDialog(dialog)
  elseif screen then
    screen:draw(self)
  end
  fade.draw()
end

return Game
