-- The row of buttons along the top of the editor.

local areas = require 'view.editor.areas'
local layout = require 'view.layout'

local toolbar = {}

local WIDE, TALL = { 110, 0, 110, 110, 110, 130, 130 }, { 70, 0, 70, 70, 70, 70, 80 }

---@param items MenuItem[] Is added to.
---@param editor Editor
---@param game Game
function toolbar.addItems(items, editor, game)
  local draft, boxes = editor.draft, areas.cut(areas.all().bar, layout.isTall() and TALL or WIDE)
  ---@param method string
  ---@return fun()
  local function calling(method)
    return function()
      editor[method](editor, game)
    end
  end
  for index, item in ipairs {
    {
      label = 'Back',
      help = 'Escape. What you have not saved is kept as a draft.',
      activate = calling 'leave',
    },
    {
      label = draft.level.title,
      help = 'T. Changes the title.',
      key = 't',
      activate = game:action('open', 'typing', 'Title', draft.level.title, 'setTitle'),
    },
    {
      label = 'Intro',
      help = 'I. ' .. (draft.level.intro or 'A line for the player to read as the level opens.'),
      key = 'i',
      activate = game:action('open', 'typing', 'Intro', draft.level.intro or '', 'setIntro'),
    },
    {
      label = 'Undo',
      help = 'Ctrl+Z',
      shortcut = 'z',
      isDimmed = not draft.past[1],
      activate = calling 'undo',
    },
    {
      label = 'Redo',
      help = 'Ctrl+Y',
      shortcut = 'y',
      isDimmed = not draft.future[1],
      activate = calling 'redo',
    },
    {
      label = 'Play',
      help = 'P plays the level, and P brings you back.',
      key = 'p',
      activate = calling 'playtest',
    },
    {
      label = draft:isSaved() and 'Saved' or 'Save',
      help = 'Ctrl+S. Writes the level into your mod, and puts it on the map.',
      shortcut = 's',
      activate = calling 'save',
    },
  } do
    item.box, item.startsGroup = boxes[index], index == 1
    items[#items + 1] = item
  end
end

return toolbar
