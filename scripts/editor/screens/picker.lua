local Catalog = require 'engine.catalog'
local Shelf = require 'editor.screens.shelf'
local card = require 'editor.view.card'
local levels = require 'engine.levels'
local memory = require 'screens.memory'
local registry = require 'registry'
local starting = require 'editor.screens.starting'
local wording = require 'engine.wording'

---Every level that there is, to start from a copy of one.
---@class LevelPicker: Shelf
---@field way Way
---@overload fun(way: Way): LevelPicker
local LevelPicker = Class {
  __includes = Shelf,
  heading = tr('Copy a level'),
  about = tr('The original stays as it is.'),
}

---@param way Way
function LevelPicker:init(way)
  Shelf.init(self)
  self.way = way
end

---@return LevelRow[]
local function look()
  local rows, isSeen = {}, {}
  for _, mode in ipairs { registry.modes:get('levels'), unpack(registry.modes.list) } do
    local catalog = not mode.boardClass and levels.listOf(mode)
    for number, level in ipairs(catalog and not isSeen[catalog] and catalog.list or {}) do
      local _, pack = Catalog.modOf(level)
      rows[#rows + 1] = {
        level = level,
        title = wording.levelTitle(level),
        detail = pack and tr(pack) or tr('Level %d', number),
      }
    end
    isSeen[catalog or mode] = true
  end
  return rows
end

---@return LevelRow[]
---@return integer
function LevelPicker:rows()
  return memory.recall(self, 'rows', look), Shelf.PER_PAGE
end

---@param game Game
---@return MenuItem[]
function LevelPicker:items(game)
  local items = {}
  for index, row in ipairs(self:rowsInView()) do
    items[index] = card.item(Shelf.cardBox(index), row)
    items[index].activate = function()
      starting.startCopy(game, row.level, self.way)
    end
  end
  self:addFoot(items, { { label = tr('Back'), activate = game:action('close') } })
  return items
end

return registry.screens:register('pickLevel', LevelPicker)
