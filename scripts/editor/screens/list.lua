local Catalog = require 'engine.catalog'
local Shelf = require 'editor.screens.shelf'
local card = require 'editor.view.card'
local drafts = require 'saves.drafts'
local files = require 'editor.model.files'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local made = require 'engine.levels.made'
local memory = require 'screens.memory'
local packs = require 'engine.levels.packs'
local parts = require 'editor.view.parts'
local registry = require 'registry'
local reordering = require 'editor.screens.reordering'
local starting = require 'editor.screens.starting'

require 'editor.screens.editor'
require 'editor.screens.goals'
require 'editor.screens.pack'
require 'editor.screens.picker'
require 'editor.screens.playtest'
require 'editor.screens.questions'
require 'editor.screens.surprise'
require 'editor.screens.typing'

---The way into the editor: the player's own levels and drafts.
---@class LevelList: Shelf
---@field way Way
---@field held? integer The place of the card that the mouse has.
---@field moved? string The level to select, once the host has moved it.
---@overload fun(): LevelList
local LevelList = Class {
  __includes = Shelf,
  heading = tr('Level editor'),
  about = tr(
    'These are your drafts, and the levels of your mods that are on. '
      .. 'To move a level in its pack, drag it, or press Shift and an arrow.'
  ),
}

---@class LevelRow
---@field level Level
---@field title? string What is shown, if not the level's own.
---@field detail string
---@field listed? Level As the game has it. A draft has none.
---@field number? integer In its pack.
---@field key? string Nil if it can only be copied.
---@field isUnsaved? boolean
---@field path? string That of its file, if the editor may change that.

---The levels of the player's own mods, in the order of the map, and then the drafts.
---@return LevelRow[]
local function look()
  local rows, titleOf, isListed = {}, {}, {}
  for _, folder in ipairs(__mods.folders()) do
    titleOf[folder.name] = folder.title
  end
  local numbers = packs.numbers(registry.levels.list)
  for place, level in ipairs(registry.levels.list) do
    local file = files.of(level)
    local key = file and (drafts.find(files.keyOf(file)) or files.keyOf(file))
    local title, stored =
      titleOf[file and file.mod or Catalog.modOf(level)], key and drafts.read(key)
    if key or title then
      isListed[key or ''] = true
      rows[#rows + 1] = {
        level = stored and stored.level or level,
        detail = stored and tr('Unsaved changes') or title or file and file.mod,
        listed = level,
        number = numbers[place],
        key = key,
        isUnsaved = stored ~= nil,
        path = file and file.path,
      }
    end
  end
  for _, key in ipairs(drafts.keys()) do
    local stored = not isListed[key] and drafts.read(key)
    rows[#rows + 1] = stored
        and {
          level = stored.level,
          -- Translators: Under a second set of unsaved changes to one level.
          detail = stored.base and tr('Other changes') or tr('Draft'),
          key = key,
          isUnsaved = true,
        }
      or nil
  end
  return rows
end

---@param _ Game
---@param mod? string New levels go into this one.
---@param way? Way
---@param key? string That of the level to select.
function LevelList:onShow(_, mod, way, key)
  self.way = way or { mod = mod }
  if mod and not files.folder(mod) then
    self:tell(
      tr(
        "'%s' is not a folder of yours, so nothing can be added to it. Its levels can be copied.",
        mod
      )
    )
  end
  for place, row in ipairs((self:rows())) do
    if key and row.key and drafts.stemOf(row.key) == drafts.stemOf(key) then
      self:selectRow(place)
    end
  end
end

---@return StartOptions
function LevelList:__startOptions()
  return { screen = 'myLevels', subject = self.way.mod }
end

---@return LevelRow[]
---@return integer
function LevelList:rows()
  return memory.recall(self, 'rows', look), Shelf.PER_PAGE
end

---@param words string
---@param isProblem? boolean
function LevelList:tell(words, isProblem)
  self.news = { words = words, isProblem = isProblem }
  memory.forget(self)
  for place, row in ipairs((self:rows())) do
    if row.listed and Catalog.idOf(row.listed) == self.moved then
      self:selectRow(place)
    end
  end
  self.moved = nil
end

---@param game Game
function LevelList:back(game)
  if registry.modes.entries[self.way.mode] then
    game:showMap(assert(self.way.mode), self.way.level)
  else
    game:showTitle()
  end
end

---A button lies on its card, and the first item under the pointer would have the click.
---@param items MenuItem[]
---@return boolean
function LevelList:followMouse(items)
  for index = #self:rowsInView() + 1, input.wasMousePressed() and #items or 0 do
    if layout.isPointerIn(items[index].box) then
      self:select(index)
      return true
    end
  end
  return Shelf.followMouse(self, items)
end

---Unsaved changes go first, and then the level itself.
---@param game Game
---@param row LevelRow
local function discard(game, row)
  if row.isUnsaved then
    game:open('discard', row.key, row.level.title, row.path ~= nil)
  else
    game:open('removeLevel', row.path, row.level.title)
  end
end

---@param dt number
---@param game Game
function LevelList:update(dt, game)
  local row = self:rowsInView()[self.selected]
  if row and row.key and keys.wasPressed('remove') then
    discard(game, row)
  elseif not reordering.update(self, game) then
    Shelf.update(self, dt, game)
  end
end

function LevelList:drawBackdrop()
  Shelf.drawBackdrop(self)
  reordering.draw(self)
end

---A call, for a button to make later.
---@param work function
---@param ... any
---@return fun()
local function doing(work, ...)
  local arguments = { ... }
  return function()
    work(unpack(arguments))
  end
end

---@param game Game
---@return MenuItem[]
function LevelList:items(game)
  local items, rows = {}, self:rowsInView()
  for index, row in ipairs(rows) do
    items[index] = card.item(Shelf.cardBox(index), row)
    items[index].drag = doing(reordering.pickUp, self)
    items[index].activate = row.key and game:action('show', 'editor', row.key, self.way)
      or doing(starting.edit, game, row.level, self.way)
  end
  local foot = {
    { label = tr('New level'), activate = doing(starting.startBlank, game, self.way) },
    { label = tr('Copy a level'), activate = game:action('open', 'pickLevel', self.way) },
    { label = tr('Share'), activate = game:action('open', 'share') },
    { label = tr('Back'), activate = doing(self.back, self, game) },
  }
  if made.isBy(registry.modes.entries.daily) then
    table.insert(
      foot,
      3,
      -- Translators: A button, which makes a level by chance.
      { label = tr('Surprise me'), activate = game:action('open', 'surprise', self.way) }
    )
  end
  self:addFoot(items, foot)
  local panel, folders = Shelf.arrangeWhole(0), __mods.folders()
  items[#items + 1] = {
    box = layout.box(panel.x + panel.width - 186, panel.y + 28, 160, 48),
    label = tr('Title and sky'),
    activate = #folders == 1 and game:action('show', 'pack', folders[1].name, self.way)
      or game:action('open', 'packChoice', self.way),
  }
  for index, row in ipairs(rows) do
    local box = Shelf.cardBox(index)
    items[#items + 1] = row.key
        and {
          box = layout.box(box.x + box.width - 34, box.y + 4, 30, 30),
          label = '×',
          activate = doing(discard, game, row),
          draw = parts.button,
        }
      or nil
  end
  return items
end

return registry.screens:register('myLevels', LevelList)
