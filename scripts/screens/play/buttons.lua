-- The buttons beside the board that are no move.

local images = require 'view.images'
local keys = require 'screens.keys'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'

local buttons = {}

---@param game Game
---@param play PlayState
---@param atFoot boolean
---@return MenuItem[] items With no boxes yet.
function buttons.of(game, play, atFoot)
  local items = {}
  for _, entry in ipairs(registry.buttons:inOrder()) do
    if (entry.atFoot or false) == atFoot and (not entry.isShown or entry.isShown(play)) then
      local isReady = (atFoot or play.canInput) and (not entry.isReady or entry.isReady(play))
      local key = keys.unlessTaken(entry.key, 'board')
      items[#items + 1] = {
        label = entry.title,
        detail = not atFoot and entry.help or nil,
        icon = entry.image,
        key = key,
        prompt = (atFoot and prompts.onGamepad or prompts.onButton)(key),
        isAtFoot = atFoot,
        isPause = entry.name == 'pause' or key == 'back',
        isDimmed = not isReady,
        activate = function()
          if isReady then
            entry.activate(game, play)
          end
        end,
      }
    end
  end
  return items
end

registry.buttons:register('hint', {
  title = tr('Hint'),
  image = images.HINT,
  key = 'hint',
  atFoot = true,
  order = 10,
  activate = function(game, play)
    local screen = game.screen --[[@as PlayScreen]]
    screen.hint:ask(play)
  end,
})

registry.buttons:register('pause', {
  title = tr('Pause'),
  image = images.PAUSE,
  key = 'back',
  atFoot = true,
  order = 90,
  activate = function(game)
    sounds.play('click')
    game:open('pause')
  end,
})

return buttons
