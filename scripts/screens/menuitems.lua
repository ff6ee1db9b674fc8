-- What the title screen, the pause dialog and the result offer, beside the modes.

local levels = require 'engine.levels'
local memory = require 'screens.memory'
local registry = require 'registry'
local scoreTable = require 'saves.scoretable'

local menuItems = {}

local MENUS = { title = true, pause = true, both = true, result = true }

---@param entry MenuEntry
---@return string?
function registry.menuItems.validate(entry)
  if type(entry.title) ~= 'string' and type(entry.title) ~= 'function' then
    return '`title` must be a string, not ' .. type(entry.title)
  elseif not MENUS[entry.menu or 'title'] then
    return "`menu` must be 'title', 'pause', 'both' or 'result'"
  end
end

---@param menu 'title'|'pause'|'result'
---@param game Game
---@return MenuItem[]
function menuItems.of(menu, game)
  local items = {}
  for _, entry in ipairs(registry.menuItems:inOrder()) do
    local isOnIt = entry.menu == 'both' and menu ~= 'result' or (entry.menu or 'title') == menu
    if isOnIt and (not entry.isShown or entry.isShown(game)) then
      items[#items + 1] = {
        label = type(entry.title) == 'function' and entry.title(game) or entry.title,
        activate = function()
          -- A mod's item may change what is saved.
          memory.forget(game.screen)
          entry.activate(game)
        end,
      }
    end
  end
  return items
end

registry.menuItems:register('resume', {
  -- Translators: Goes on with a paused game.
  title = tr('Resume'),
  menu = 'pause',
  order = 10,
  activate = function(game)
    game:close()
  end,
})

registry.menuItems:register('restart', {
  title = tr('Start again'),
  menu = 'pause',
  order = 20,
  activate = function(game)
    game:offer(game:sameAgain())
  end,
})

registry.menuItems:register('games', {
  title = tr('More games'),
  order = 25,
  activate = function(game)
    game:open('games')
  end,
})

registry.menuItems:register('badges', {
  title = tr('Badges'),
  order = 27,
  isShown = function()
    return registry.badges.list[1] or registry.statistics.list[1]
  end,
  activate = function(game)
    game:open('badges')
  end,
})

registry.menuItems:register('scores', {
  title = tr('Best scores'),
  menu = 'both',
  order = 28,
  isShown = function(game)
    local play = game:currentPlay()
    if play then
      return play.mode.hasScoreTable
    end
    return scoreTable.modesWithScores()[1]
  end,
  activate = function(game)
    game:open('scores')
  end,
})

registry.menuItems:register('help', {
  title = tr('How to play'),
  menu = 'both',
  order = 30,
  activate = function(game)
    local play = game:currentPlay()
    game:open('help', play and play.mode.name)
  end,
})

registry.menuItems:register('editor', {
  title = tr('Level editor'),
  order = 35,
  activate = function(game)
    game:show('myLevels')
  end,
})

registry.menuItems:register('mods', {
  title = tr('Mods'),
  order = 40,
  activate = function(game)
    game:open('mods')
  end,
})

registry.menuItems:register('workbench', {
  -- Translators: The tools for those who write mods.
  title = tr('Workbench'),
  menu = 'both',
  order = 45,
  activate = function(game)
    -- The board is what the workbench is for, and the pause would hide it.
    game:close()
    __mods.openWorkbench()
  end,
})

registry.menuItems:register('settings', {
  title = tr('Settings'),
  menu = 'both',
  order = 60,
  activate = function(game)
    game:open('settings')
  end,
})

registry.menuItems:register('map', {
  title = function(game)
    return levels.mapTitleOf(assert(game:currentPlay()).mode) or tr('Map')
  end,
  menu = 'pause',
  order = 80,
  isShown = function(game)
    return levels.mapOf(assert(game:currentPlay()).mode)
  end,
  activate = function(game)
    game:showMap(game:sameAgain())
  end,
})

registry.menuItems:register('leave', {
  title = function(game)
    local screen = game.screen --[[@as PlayScreen]]
    return screen.keeper.sparesSave and tr('Leave') or tr('Save and leave')
  end,
  menu = 'pause',
  order = 90,
  activate = function(game)
    game:showTitle()
  end,
})

registry.menuItems:register('quit', { title = tr('Quit'), order = 90, activate = window.close })

return menuItems
