-- The line under the editor's board, which says the one thing that matters most just now.

local dials = require 'screens.editor.dials'
local forecast = require 'editor.forecast'
local layout = require 'view.layout'

local status = {}

local HOW_TO_PAINT = 'Click or drag to paint, and click again to take it off. '
  .. 'Or use the arrows and Enter, and Tab for the buttons.'

local SECOND_CELL = {
  portal = 'Now pick the cell where the gems come out. Escape gives up.',
  relic = 'Now pick its opposite corner. Escape gives up.',
}

---@param faults Fault[]
---@param fault? Fault
---@return News?
local function newsOf(faults, fault)
  local place = fault and fault.x and ('Row %d, column %d: '):format(fault.y, fault.x)
  local words = fault and (place and place .. fault.words:gsub('^%u', string.lower) or fault.words)
  local more = #faults > 1 and (' (1 of %d)'):format(#faults) or ''
  return fault and { words = words .. more, isProblem = fault.isFatal }
end

---@param editor Editor
---@param items MenuItem[]
---@return MenuItem?
local function itemInView(editor, items)
  for _, item in ipairs(editor.isPointing and items or {}) do
    if layout.isPointerIn(item.box) then
      return item
    end
  end
  return not editor.isPointing and items[editor.selected] or nil
end

---@param editor Editor
---@param items MenuItem[]
---@return News
---@return boolean? isHelp
function status.of(editor, items)
  local faults, item, problem =
    editor:sketch().faults, itemInView(editor, items), forecast.now().problem
  if editor.anchor then
    return { words = SECOND_CELL[editor:brush().joins] or '' }
  elseif editor.news then
    return editor.news
  elseif item and item.help and not (item.isOn and dials.shortfall(editor.draft)) then
    return { words = item.help }, true
  end
  local shown = faults[1]
  for index = #faults, 1, -1 do
    shown = faults[index].x == editor.cursor.x
        and faults[index].y == editor.cursor.y
        and faults[index]
      or shown
  end
  local shortfall = dials.shortfall(editor.draft)
  local news = newsOf(faults, shown)
    or problem and { words = 'The bot failed: ' .. problem, isProblem = true }
    or shortfall and { words = shortfall }
  return news or { words = HOW_TO_PAINT }, not news
end

return status
