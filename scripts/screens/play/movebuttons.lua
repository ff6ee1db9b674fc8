-- The buttons of a mode's moves, each with a number key, and after them those that mods have added,
-- and the boosters. Tab, or a gamepad's shoulders, walk through them.

local boosterButtons = require 'screens.play.boosters'
local buttons = require 'screens.play.buttons'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'
local tables = require 'engine.tables'
local toolbox = require 'screens.play.toolbox'

local moveButtons = {}

---@param tool Tool
---@param hint? Move
---@return boolean
local function isHinted(tool, hint)
  return hint ~= nil
    and hint.action == tool.action.name
    and (not tool.move or tables.same(toolbox.wordsOf(tool.move), toolbox.wordsOf(hint)))
end

---@param item MenuItem
---@param place integer Among the buttons of moves and boosters.
local function giveKey(item, place)
  item.key = registry.controls.entries['button' .. place] and 'button' .. place
  item.prompt = prompts.onButton(item.key)
end

---@param screen PlayScreen
---@param game Game
---@return MenuItem[]
---@return boolean areInCorners Two boosters fit there on a tall screen, and leave the notes their room.
function moveButtons.of(screen, game)
  local play, controls, items = screen.play, screen.controls, {}
  local tools = toolbox.of(play)
  local hint = tools[1] and screen.hint:advice(play)
  for index, tool in ipairs(tools) do
    items[index] = {
      label = tool.title,
      detail = tool.help,
      icon = tool.image,
      isDimmed = not tool.isReady or not play.canInput,
      isOn = controls:isArmedWith(tool),
      isHinted = isHinted(tool, hint),
      activate = function()
        if play.canInput then
          screen.focusedButton = nil
          controls:use(play, tool)
        end
      end,
    }
    giveKey(items[index], index)
  end
  for _, item in ipairs(buttons.of(game, play, false)) do
    items[#items + 1] = item
  end
  local boosters = boosterButtons.of(screen, game)
  local areInCorners = layout.isTall() and #items == 0 and #boosters > 0 and #boosters <= 2
  for index, item in ipairs(boosters) do
    giveKey(item, #tools + index)
    items[#items + 1] = item
  end
  local boxes = areInCorners and layout.tallFoot.corners or layout.moveButtons(#items)
  for index, item in ipairs(items) do
    item.box = boxes[index]
  end
  return items, areInCorners
end

---Those that Tab walks through: all but any at the foot that have a key of their own on this device.
---@param all MenuItem[]
---@return MenuItem[]
function moveButtons.walked(all)
  local beside, atFoot = {}, {}
  for _, item in ipairs(all) do
    if not (item.isAtFoot and prompts.exists(item.key)) then
      table.insert(item.isAtFoot and atFoot or beside, item)
    end
  end
  for _, item in ipairs(atFoot) do
    beside[#beside + 1] = item
  end
  return beside
end

---Takes Tab, and Enter while a button has the focus. Any other key hands that back to the board.
---@param screen PlayScreen
---@param game Game
---@return boolean wasUsed
function moveButtons.followKeys(screen, game)
  local focus, stepX, stepY = screen.focusedButton, keys.direction()
  local step = keys.step('previousButton', 'nextButton')
  if step ~= 0 then
    -- The board is a stop on the way round, as number 0.
    focus = ((focus or 0) + step) % (#moveButtons.walked((screen:buttons(game))) + 1)
    screen.focusedButton = focus > 0 and focus or nil
    sounds.play('cursor')
    return true
  elseif focus and keys.wasPressed('confirm') then
    local item = moveButtons.walked((screen:buttons(game)))[focus]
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
