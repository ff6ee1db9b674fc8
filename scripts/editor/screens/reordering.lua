-- Moves a level within its pack, in the editor's list: by a drag, or with Shift and an arrow.

local Catalog = require 'engine.catalog'
local Shelf = require 'editor.screens.shelf'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local sounds = require 'view.sounds'
local theme = require 'view.theme'

local reordering = {}

---The place among all the rows of a card in view.
---@param list LevelList
---@param index integer
---@return integer
local function placeOf(list, index)
  return (list:pageInView() - 1) * Shelf.PER_PAGE + index
end

---@param list LevelList
---@return integer? index That of the card under the pointer.
local function cardUnderPointer(list)
  for index in ipairs(list:rowsInView()) do
    if layout.isPointerIn(Shelf.cardBox(index)) then
      return index
    end
  end
end

---@param list LevelList
---@param from integer
---@param to integer
local function move(list, from, to)
  local rows = list:rows()
  local level, other = (rows[from] or {}).listed, (rows[to] or {}).listed
  if not level or not Catalog.modOf(level) then
    list:tell(tr('Only a level that has been saved into a pack can be moved.'), true)
  elseif not other or Catalog.modOf(other) ~= Catalog.modOf(level) then
    list:tell(tr('A level moves only among those of its own pack.'), true)
  else
    list.moved = Catalog.idOf(level)
    __mods.moveLevel(Catalog.fileOf(level) or '', Catalog.fileOf(other) or '')
  end
end

---A card that is let go where it was picked up has been clicked. On a page's arrow, it goes to that page.
---@param list LevelList
---@param game Game
---@param held integer
local function letGo(list, game, held)
  local index, items = cardUnderPointer(list), list:layOut(game)
  if index and placeOf(list, index) == held then
    sounds.play('click')
    items[index].activate(game)
  elseif index then
    move(list, held, placeOf(list, index))
  end
  for _, item in ipairs(items) do
    if item.pageStep and layout.isPointerIn(item.box) then
      move(list, held, placeOf(list, item.pageStep > 0 and Shelf.PER_PAGE + 1 or 0))
    end
  end
end

---@param list LevelList
function reordering.pickUp(list)
  list.held = list.held or placeOf(list, list.selected)
end

---@param list LevelList
---@param game Game
---@return boolean hasTakenInput
function reordering.update(list, game)
  local held, x, y = list.held, keys.direction()
  if held and not input.isMouseDown() then
    list.held, list.isDragging = nil, false
    -- The button also counts as up once another window has the focus.
    if input.wasMouseReleased() then
      letGo(list, game, held)
    end
    return true
  elseif keys.isHeld('shift') and (x ~= 0 or y ~= 0) and list:rowsInView()[list.selected] then
    local place = placeOf(list, list.selected)
    move(list, place, place + x + y * Shelf.columns())
    return true
  end
  return false
end

---Marks where the card that is held would go.
---@param list LevelList
function reordering.draw(list)
  local index = list.held and cardUnderPointer(list)
  if index and placeOf(list, index) ~= list.held then
    local box = Shelf.cardBox(index)
    local x = placeOf(list, index) < list.held and box.x - 6 or box.x + box.width + 6
    graphics.setColor(theme.gold)
    graphics.rectangle('fill', x - 3, box.y, 6, box.height, 3)
  end
end

return reordering
