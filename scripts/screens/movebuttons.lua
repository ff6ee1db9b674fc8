-- The buttons of a mode's moves, beside the board. Each has a number key, and Tab walks through them.

local keys = require 'screens.keys'
local layout = require 'view.layout'
local plain = require 'engine.plain'
local sounds = require 'view.sounds'
local toolbox = require 'screens.toolbox'

local moveButtons = {}

---@param tool Tool
---@param hint? Move
---@return boolean
local function isHinted(tool, hint)
  return hint ~= nil
    and hint.action == tool.action.name
    and (not tool.move or plain.same(toolbox.wordsOf(tool.move), toolbox.wordsOf(hint)))
end

---@param screen PlayScreen
---@return MenuItem[]
function moveButtons.of(screen)
  local play, controls, items = screen.play, screen.controls, {}
  local tools = toolbox.of(play)
  local boxes, hint = layout.moveButtons(#tools), tools[1] and screen.hint:advice(play)
  for index, tool in ipairs(tools) do
    items[index] = {
      box = boxes[index],
      label = tool.title,
      detail = tool.help,
      icon = tool.image,
      digit = index <= 9 and tostring(index) or nil,
      isDimmed = not tool.isReady or not play.canInput,
      isOn = controls:isArmedWith(tool) or index == screen.focusedButton,
      isHinted = isHinted(tool, hint),
      activate = function()
        if play.canInput then
          screen.focusedButton = nil
          controls:use(play, tool)
        end
      end,
    }
  end
  return items
end

---Takes Tab, and Enter while a button has the focus. Any other key hands that back to the board.
---@param screen PlayScreen
---@return boolean wasUsed
function moveButtons.followKeys(screen)
  local focus, stepX, stepY = screen.focusedButton, keys.direction()
  if keys.wasPressed('nextButton') then
    focus = (focus or 0) + 1
    screen.focusedButton = moveButtons.of(screen)[focus] and focus
    sounds.play('cursor')
    return true
  elseif focus and keys.wasPressed('confirm') then
    local item = moveButtons.of(screen)[focus]
    screen.focusedButton = nil
    if item then
      item.activate()
    end
    return true
  elseif stepX ~= 0 or stepY ~= 0 or input.wasMousePressed() then
    screen.focusedButton = nil
  end
  return false
end

return moveButtons
