local Menu = require 'screens.menu'
local Tile = require 'tile'
local clock = require 'view.clock'
local images = require 'view.images'
local layout = require 'view.layout'
local levels = require 'engine.levels'
local made = require 'engine.levels.made'
local memory = require 'screens.memory'
local menuItems = require 'screens.menuitems'
local modRow = require 'view.modrow'
local mods = require 'engine.mods'
local names = require 'saves.names'
local progress = require 'saves.progress'
local registry = require 'registry'
local savedGame = require 'saves.game'
local text = require 'view.text'
local theme = require 'view.theme'
local tiles = require 'view.tiles'
local wording = require 'engine.wording'

---@class TitleScreen: Menu
---@overload fun(): TitleScreen
local TitleScreen = Class { __includes = Menu, isWhole = true }

local GAP, ROW_HEIGHT, FOOTER_HEIGHT = 14, 76, 54

local NAMED_MODS = 3
local OWN_PROGRESS = tr('These rules have their own stars and saves. Your others are kept.')

-- The gems that float about the menu: x and y on a wide screen, then on a tall one, then size.
local FLOATERS = {
  { 72, 340, 84, 1216, 92 },
  { 1208, 410, 636, 1214, 96 },
  { 110, 170, 96, 150, 68 },
  { 1204, 570, 460, 1226, 64 },
  { 70, 530, 270, 1222, 70 },
  { 1204, 254, 330, 110, 60 },
}

---@param mode Mode
---@return { icon: string, label: string }?
function TitleScreen:badgeOf(mode)
  if levels.listOf(mode) then
    return { icon = images.STAR, label = progress.starCount(memory.ledger(self, mode)) }
  elseif made.isBy(mode) then
    local record =
      memory.recall(self, mode.name .. ' made', progress.madeRecords, mode)[made.next(mode)]
    return record and { icon = images.STAR, label = wording.outOf(record.stars, 3) }
  end
  local best = progress.highScore(mode)
  return best > 0 and { icon = images.TROPHY, label = text.number(best) } or nil
end

---@param saved SavedGame
---@return string
local function detailOf(saved)
  if saved.changedLevel then
    -- Translators: The level of a saved game.
    return tr('%s has changed', saved.title)
  elseif saved.problem then
    return tr('Unavailable: %s', saved.problem)
  end
  -- Translators: The title of a saved game, and its score.
  return tr.plural('%2$s: %1$s point', '%2$s: %1$s points', saved.score, saved.title)
end

---@param game Game
---@param label string
---@param saved SavedGame
---@return table item A MenuItem with no box yet.
local function savedItem(game, label, saved)
  return {
    label = label,
    detail = detailOf(saved),
    badge = saved.problem and not saved.changedLevel and { icon = images.LOCK, label = '' },
    activate = saved.problem and game:action('open', 'saved', saved.mode)
      or game:action('continue', saved.mode),
  }
end

---@param game Game
---@param mode Mode
---@param saved? SavedGame
---@return table item A MenuItem with no box yet.
function TitleScreen:modeItem(game, mode, saved)
  local detail = mode.help
  if saved and saved.changedLevel then
    detail = detailOf(saved)
  elseif saved and saved.problem then
    detail = tr('Saved game unavailable')
  elseif saved then
    detail = levels.areNumbered(mode) and tr('Saved: %s', saved.title)
      or tr.plural('Saved: %s point', 'Saved: %s points', saved.score)
  end
  return {
    label = tr(mode.title),
    detail = detail,
    badge = self:badgeOf(mode),
    activate = game:action('offer', mode.name),
  }
end

---The saved games, but for those of games that are off. The shelf has these.
---@return SavedGame[]
local function savesOffTheShelf()
  local saves, installed = {}, nil
  for _, saved in ipairs(savedGame.summaries()) do
    local isShelved = false
    if not registry.modes.entries[saved.mode] then
      installed = installed or __mods.list()
      for _, mod in ipairs(installed) do
        isShelved = isShelved or mod.isGame and not mod.isOn and names.isOf(mod, saved.mode)
      end
    end
    saves[#saves + 1] = not isShelved and saved or nil
  end
  return saves
end

---@param game Game
---@return MenuItem[]
function TitleScreen:gameItems(game)
  local saves, byMode = memory.recall(self, 'saves', savesOffTheShelf), {}
  local items = { saves[1] and savedItem(game, tr('Continue'), saves[1]) }
  for _, saved in ipairs(saves) do
    byMode[saved.mode] = saved.isPlayed and saved or nil
  end
  for _, mode in ipairs(registry.modes.list) do
    items[#items + 1] = self:modeItem(game, mode, byMode[mode.name])
  end
  -- A saved game whose mode is missing has no button to be offered on.
  for index = 2, #saves do
    if not registry.modes.entries[saves[index].mode] then
      items[#items + 1] = savedItem(game, saves[index].title, saves[index])
    end
  end
  return items
end

---Gives the small buttons their boxes, in even rows that start at the top of the screen.
---@param items MenuItem[]
---@param width number
---@return number height
local function placeFooter(items, width)
  local down = math.max(1, math.ceil(#items / (layout.isTall() and 3 or 5)))
  local height = math.min(down * (FOOTER_HEIGHT + GAP) - GAP, layout.isTall() and 300 or 160)
  local footer, placed = layout.centered(width, height), 0
  footer.y = 0
  for row = 1, down do
    local strip = layout.part(footer, row, 1, down, GAP)
    local across = math.floor((#items - placed) / (down - row + 1))
    for column = 1, across do
      items[placed + column].box = layout.part(strip, column, across, 1, GAP)
    end
    placed = placed + across
  end
  return height
end

---@param game Game
---@return MenuItem[]
function TitleScreen:items(game)
  local items, isTall = self:gameItems(game), layout.isTall()
  local columns, others = isTall and 1 or 2, menuItems.of('title', game)
  local rows, width = math.ceil(#items / columns), isTall and 640 or 1000
  local below = placeFooter(others, width) + 22
  -- Mods add modes, and then the rows are lower.
  local height = math.min(rows * (ROW_HEIGHT + GAP) - GAP, (isTall and 740 or 452) - below)
  local list, gap = layout.centered(width, height), math.min(GAP, 60 / rows)
  list.y = (isTall and 790 or 450) - (height + below) / 2
  -- They run down each column, as the keys do. Of an odd number, the first has a row to itself.
  local whole = rows * columns - #items
  for index, item in ipairs(items) do
    local strip = layout.part(list, index > rows and index - rows + whole or index, 1, rows, gap)
    item.box = index <= whole and strip
      or layout.part(strip, index > rows and 2 or 1, columns, 1, gap)
  end
  for _, item in ipairs(others) do
    item.box.y, items[#items + 1] = item.box.y + list.y + height + 22, item
  end
  return items
end

---Left and right keep to a row, if it has more than one button.
---@param items MenuItem[]
---@param x integer
---@param y integer
function TitleScreen:navigate(items, x, y)
  for steps = 1, x ~= 0 and #items - 1 or 0 do
    local index = (self.selected - 1 + steps * x) % #items + 1
    if items[index].box.y == items[self.selected].box.y then
      return self:select(index)
    end
  end
  Menu.navigate(self, items, x, y)
end

---Escape leads nowhere from here.
function TitleScreen:back() end

local function drawFloaters()
  local isTall = layout.isTall()
  tiles.pixel = 0.4
  for color, floater in ipairs(FLOATERS) do
    local x, y = floater[isTall and 3 or 1], floater[isTall and 4 or 2]
    local size, bob = floater[5], clock.pulse(4 + color / 2, color / 3)
    graphics.push()
    graphics.translate(x, y + 16 * bob)
    graphics.rotate((color % 2 - 0.5) * 0.5 + 0.12 * (bob - 0.5))
    images.shine(0, 0, size * 2.6, theme.gems[color], 0.48)
    tiles.drawAt(0, 0, size, tiles.drawGem, Tile(1, 1, color))
    graphics.pop()
  end
end

---Under other rules the stars and Continue are others too, which must not look like a loss.
local function drawMods()
  if mods.running[1] then
    local box = layout.isTall() and layout.box(30, 368, 660, 50) or layout.box(40, 686, 1200, 28)
    -- Translators: The mods that are on.
    local with = tr('With %s.', modRow.titlesOf(mods.running, NAMED_MODS))
    local words = wording.sentences(with, mods.changingRules() and OWN_PROGRESS)
    text.paragraph(words, box, { size = 19, color = theme.gold })
  end
end

function TitleScreen:drawBackdrop()
  local isTall, width = layout.isTall(), graphics.getDimensions()
  drawFloaters()
  images.icon('assets/images/ui/logo.svg', width / 2, isTall and 310 or 128, isTall and 670 or 740)
  drawMods()
end

return registry.screens:register('title', TitleScreen)
