-- The editor's level, played. Nothing of it is saved, so no game, star or record is touched.

local Keeper = require 'saves.keeper'
local PlayScreen = require 'screens.play'
local ResultDialog = require 'screens.result'
local keys = require 'screens.keys'
local prompts = require 'screens.prompts'
local registry = require 'registry'

---@class Playtest: PlayScreen
---@field editor Editor
---@overload fun(): Playtest
local Playtest = Class { __includes = PlayScreen }

---@class ForgetfulKeeper: Keeper
---@overload fun(): ForgetfulKeeper
local ForgetfulKeeper = Class { __includes = Keeper, savesNothing = true, save = function() end }

function ForgetfulKeeper.mayReplaceSave()
  return true
end

-- It gets its game in `onShow`.
function Playtest.init() end

---@param game Game
---@param key string That of the draft.
---@param editor? Editor
---@param play? PlayState
function Playtest:onShow(game, key, editor, play)
  if not editor then
    game:show('editor', key)
    editor = game.screen --[[@as Editor]]
  end
  play = play or editor.draft and editor:deal(game.firstSeed)
  game.screen, game.firstSeed = play and self or editor, nil
  if play then
    PlayScreen.init(self, play)
    self.editor, self.keeper = editor, ForgetfulKeeper()
    self:begin()
  end
end

---@return StartOptions
function Playtest:__startOptions()
  return {
    screen = 'playtest',
    subject = self.editor.draft.key,
    mode = 'levels',
    seed = self.play.seed,
  }
end

---It is in no chapter.
function Playtest.chapter() end

---@param game Game
function Playtest:leave(game)
  game:leaveScreen()
  game.screen = self.editor
end

---@param game Game
function Playtest:again(game)
  game:show('playtest', self.editor.draft.key, self.editor)
end

---@param game Game
---@param isSkipped? boolean
function Playtest:showResult(game, isSkipped)
  game:open('playtestResult', isSkipped)
end

---Edit stands in the place of Pause.
---@param game Game
---@return MenuItem[]
---@return integer
function Playtest:buttons(game)
  local items, beside = PlayScreen.buttons(self, game)
  for _, item in ipairs(items) do
    if item.isPause then
      item.label, item.icon = tr('Edit'), nil
      item.activate = function()
        self:leave(game)
      end
    end
  end
  return items, beside
end

---@return string?
function Playtest:caution()
  local hasKey = prompts.exists(keys.unlessTaken('p', 'board'))
  return PlayScreen.caution(self)
    or hasKey and tr('P or %s goes back to the editor.', prompts.of('back'))
    or tr('%s goes back to the editor.', prompts.of('back'))
end

---@param dt number
---@param game Game
function Playtest:update(dt, game)
  if keys.wasPressed(keys.unlessTaken('p', 'board')) then
    self:leave(game)
  else
    PlayScreen.update(self, dt, game)
  end
end

registry.screens:register('playtest', Playtest)

---@class PlaytestResult: ResultDialog
---@overload fun(followsASkip?: boolean): PlaytestResult
local PlaytestResult = Class { __includes = ResultDialog }

---@return string
function PlaytestResult.recordOf()
  return ''
end

---@param game Game
function PlaytestResult:back(game)
  local playtest = game.screen --[[@as Playtest]]
  playtest:leave(game)
end

---@param game Game
---@return MenuItem[]
function PlaytestResult:items(game)
  local playtest = game.screen --[[@as Playtest]]
  local function edit()
    self:back(game)
  end
  local function again()
    playtest:again(game)
  end
  return self.place(
    { { label = tr('Edit'), activate = edit }, { label = tr('Retry'), activate = again } },
    playtest.play
  )
end

---@param dt number
---@param game Game
function PlaytestResult:update(dt, game)
  if keys.wasPressed(keys.unlessTaken('p', 'menus')) then
    self:back(game)
  else
    ResultDialog.update(self, dt, game)
  end
end

registry.screens:register('playtestResult', PlaytestResult)
