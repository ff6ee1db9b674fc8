-- Small buttons in a grid, within a screen that has other things too. Where they don't all fit, the last
-- button turns the page.

local layout = require 'view.layout'
local parts = require 'editor.view.parts'

local tray = {}

---@class Tray
---@field room Box
---@field columns integer
---@field rows integer
---@field gap number
---@field count integer
---@field shown integer The page is the one that has this button.
---@field itemOf fun(number: integer, box: Box): MenuItem
---@field turnTo fun(number: integer) Gets the first button of the next page.

---@param items MenuItem[] Is added to.
---@param list Tray
function tray.addItems(items, list)
  local places = list.columns * list.rows
  local size = list.count > places and places - 1 or places
  local before = list.shown <= list.count and list.shown - 1 - (list.shown - 1) % size or 0
  for number = before + 1, math.min(before + size, list.count) do
    local box = layout.part(list.room, number - before, list.columns, list.rows, list.gap)
    items[#items + 1] = list.itemOf(number, box)
  end
  if list.count > size then
    items[#items + 1] = {
      box = layout.part(list.room, places, list.columns, list.rows, list.gap),
      label = tr.context('next page', 'More'),
      draw = parts.button,
      activate = function()
        list.turnTo(before + size < list.count and before + size + 1 or 1)
      end,
    }
  end
end

return tray
