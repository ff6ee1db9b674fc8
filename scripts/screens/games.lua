local Catalog = require 'engine.catalog'
local PagedMenu = require 'screens.paged'
local gameCard = require 'view.gamecard'
local images = require 'view.images'
local layout = require 'view.layout'
local memory = require 'screens.memory'
local mods = require 'engine.mods'
local progress = require 'saves.progress'
local registry = require 'registry'
local savedGame = require 'saves.game'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---The shelf: each mod that only adds modes, whether it is on or not.
---@class GamesScreen: PagedMenu
---@overload fun(): GamesScreen
local GamesScreen = Class { __includes = PagedMenu, isWhole = true }

local GAP, NOTE_HEIGHT = 12, 28
local ABOUT = tr('Each has its own records, and leaves your other stars and saved games alone.')

---@return ShelvedGame[]
local function look()
  local games = {}
  for _, mod in ipairs(__mods.list()) do
    if mod.isGame then
      local stars, best = progress.earnedIn(mod)
      games[#games + 1] = {
        mod = mod,
        picture = __mods.picture(mod.name),
        isSaved = next(savedGame.ofMod(mod)) ~= nil,
        badge = stars > 0 and { icon = images.STAR, label = text.number(stars) }
          or best > 0 and { icon = images.TROPHY, label = text.number(best) }
          or nil,
      }
    end
  end
  table.sort(games, function(a, b)
    return a.mod.title:lower() < b.mod.title:lower()
  end)
  return games
end

---Goes to the mode of a game that is on. If it has several, the title screen has them all.
---@param game Game
---@param modName string
function GamesScreen.enter(game, modName)
  local modes = {}
  for _, mode in ipairs(registry.modes.list) do
    modes[#modes + 1] = Catalog.modOf(mode) == modName and mode.name or nil
  end
  if #modes == 1 then
    game:offer(modes[1])
  else
    game:showTitle()
  end
end

---@param game Game
---@param mod ListedMod
local function play(game, mod)
  local isAlone = mod.isOn
  for _, other in ipairs(mods.running) do
    isAlone = isAlone and (not other.isGame or other.name == mod.name)
  end
  if isAlone then
    GamesScreen.enter(game, mod.name)
  else
    __mods.play(mod.name)
  end
end

---@return ShelvedGame[]
---@return integer
function GamesScreen:rows()
  return memory.recall(self, 'games', look), PagedMenu.cardsPerPage()
end

---@return integer
function GamesScreen.columns()
  return layout.isTall() and 2 or PagedMenu.cardsPerPage() / 2
end

---@param game Game
---@return MenuItem[]
function GamesScreen:items(game)
  local _, grid, _, foot = PagedMenu.arrangeWhole(NOTE_HEIGHT)
  local items, columns = {}, self:columns()
  for index, shelved in ipairs(self:rowsInView()) do
    local box = layout.part(grid, index, columns, PagedMenu.cardsPerPage() / columns, GAP)
    items[index] = {
      box = box,
      label = shelved.mod.title,
      isDimmed = shelved.mod.problem ~= nil,
      draw = function(_, isSelected)
        gameCard.draw(shelved, box, isSelected)
      end,
      activate = function()
        play(game, shelved.mod)
      end,
    }
  end
  self:addButtons(items, { { label = tr('Back'), activate = game:action('close') } }, foot, 240)
  return items
end

GamesScreen.navigate = PagedMenu.navigateGrid

function GamesScreen:drawBackdrop()
  local panel, _, note = PagedMenu.arrangeWhole(NOTE_HEIGHT)
  widgets.dialog(panel, tr('More games'))
  self:drawDotsOver(note)
  local other = mods.changingRules()
  local about = other
      and tr('%s changes the rules, so these have other records while it is on.', tr(other.title))
    or ABOUT
  text.paragraph(about, note, { size = 20, color = theme.quiet })
end

return registry.screens:register('games', GamesScreen)
