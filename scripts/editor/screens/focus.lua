-- Which of the editor's buttons a click or a key is for.

local arrows = require 'editor.screens.arrows'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local palette = require 'editor.screens.palette'

local focus = {}

local REPEATS = { z = true, y = true }

---@param editor Editor
---@param items MenuItem[]
---@return MenuItem?
function focus.itemPressed(editor, items)
  local hasCtrl = keys.isHeld('ctrl') or keys.isHeld('gui')
  local isRedo = hasCtrl and keys.isHeld('shift') and input.wasPressed('z', true)
  for index, item in ipairs(items) do
    local isClicked = input.wasMousePressed() and layout.isPointerIn(item.box)
    local isChosen = index == editor.selected and keys.wasPressed('confirm')
    local isKeyed = keys.wasPressed(item.key)
      or isRedo and item.shortcut == 'y'
      or not isRedo
        and hasCtrl
        and item.shortcut
        and input.wasPressed(item.shortcut, REPEATS[item.shortcut] or false)
    if index > 1 and (isClicked or isChosen or isKeyed) then
      return item
    end
  end
end

---@param editor Editor
---@param items MenuItem[]
function focus.followKeys(editor, items)
  local step, x, y = keys.isHeld('shift') and -1 or 1, keys.direction()
  if keys.wasPressed('nextButton', true) then
    repeat
      editor.selected = (editor.selected - 1 + step) % #items + 1
    until items[editor.selected].startsGroup
    editor.isPointing, editor.stroke = false, nil
  elseif editor.selected > 1 and (x ~= 0 or y ~= 0) then
    editor.isPointing = false
    arrows.navigate(editor, items, x, y)
  elseif keys.wasPressed('b', true) or keys.wasPressed('v', true) then
    palette.step(editor, input.wasPressed('b', true) and 'b' or 'v', step)
  end
end

return focus
