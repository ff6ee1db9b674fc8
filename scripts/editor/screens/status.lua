-- The line under the editor's board, which says the one thing that matters most just now.

local areas = require 'editor.view.areas'
local forecast = require 'editor.model.forecast'
local layout = require 'view.layout'
local lesson = require 'editor.model.lesson'
local parts = require 'editor.view.parts'
local prompts = require 'screens.prompts'
local selecting = require 'editor.screens.selecting'
local symbols = require 'engine.legend.symbols'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

local status = {}

local ENDS = { ['.'] = true, ['?'] = true, ['。'] = true, ['？'] = true }

local HOW_TO = {
  paint = tr(
    'Click or drag to paint, and click again to take it off. '
      .. 'Or use the arrows and Enter, and Tab for the buttons.'
  ),
  fill = tr(
    'Click or press Enter to fill a patch of like cells, or the selection. '
      .. 'Do it again to take that off.'
  ),
  select = tr(
    'Drag over a rectangle, or press Enter at two corners. '
      .. 'Drag that, or press Enter in it, to move it. Delete clears it.'
  ),
}

---Gives a fault its full stop, unless it is a question or a mod has given it one.
---@param clause string
---@return string
function status.ended(clause)
  local last = clause:match(symbols.PATTERN .. '$')
  return ENDS[last] and clause or tr.context('the end of a sentence', '%s.', clause)
end

---@param faults Fault[]
---@param fault? Fault
---@return News?
local function newsOf(faults, fault)
  if not fault then
    return nil
  end
  local clause = status.ended(fault.words)
  -- Translators: %s says what is wrong, and has its full stop.
  local words = fault.x and tr('Row %d, column %d: %s', fault.y, fault.x, clause)
    or tr('In this level: %s', clause)
  -- Translators: %s is one fault, and %d is how many the level has.
  return {
    words = faults[2] and tr('%s (1 of %d)', words, #faults) or words,
    isProblem = fault.isFatal,
  }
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
---@return Fault?
local function faultUnderCursor(editor)
  for _, fault in ipairs(editor:sketch().faults) do
    if fault.x == editor.cursor.x and fault.y == editor.cursor.y then
      return fault
    end
  end
end

---What is wrong with the level, the gravest first.
---@param editor Editor
---@return News?
local function troubleOf(editor)
  local faults, problem = editor:sketch().faults, forecast.now().problem
  local doubt = forecast.doubtAbout(editor.draft.level, editor.draft.aim)
  local stale = not editor.stroke and lesson.doubtAbout(editor.draft.level)
  return newsOf(faults, faultUnderCursor(editor))
    or problem and { words = tr('The bot failed: %s', problem), isProblem = true }
    or stale and { words = stale }
    or newsOf(faults, faults[1])
    or doubt and { words = doubt }
end

---@param editor Editor
---@return string
local function helpOnTheBoard(editor)
  if input.isGamepadInUse() then
    return tr('The editor is made for mouse and keyboard. %s leaves it.', prompts.of('back'))
  end
  local heat =
    forecast.heatAt(forecast.limitOf(editor.draft.level), editor.cursor.x, editor.cursor.y)
  local words =
    tr('When the bot loses, this cell still has a goal on it %.0f%% of the time.', heat * 100)
  return editor.showsHeat and editor.tool == 'paint' and heat >= 0.005 and words
    or HOW_TO[editor.tool]
end

---@param item MenuItem
---@return string
local function helpOn(item)
  local key = item.shortcut and tr('Ctrl+%s', item.shortcut:upper())
    or item.key and item.key:upper()
  return key and tr.context('what a button does, and its key', '%s (%s)', item.help, key)
    or item.help
    or ''
end

---@param editor Editor
---@param items MenuItem[]
function status.draw(editor, items)
  local item, trouble = itemInView(editor, items), troubleOf(editor)
  -- A fault matters more than the help of the chart, or of a button that is already on.
  local isAsked = item and item.help and not (trouble and (item.isOn or item.isForTheMouse))
  local joins = editor.anchor and editor:brush().joins
  local prompt = selecting.prompt(editor)
    or joins and wording.sentences(joins.prompt, tr('Escape gives up.'))
  local news = prompt and { words = prompt } or editor.news or not isAsked and trouble
  local help = { words = item and isAsked and helpOn(item) or helpOnTheBoard(editor) }
  widgets.panel(areas.all().status)
  parts.note(news or help, areas.all().status, not news and theme.quiet or nil)
end

return status
