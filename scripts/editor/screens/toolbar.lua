-- The row of buttons along the top of the editor.

local areas = require 'editor.view.areas'
local layout = require 'view.layout'
local parts = require 'editor.view.parts'

local toolbar = {}

local WIDE, TALL = { 110, 0, 110, 110, 110, 130, 130 }, { 74, 0, 74, 84, 84, 74, 88 }

---@param items MenuItem[] Is added to.
---@param editor Editor
---@param game Game
function toolbar.addItems(items, editor, game)
  local draft, boxes = editor.draft, areas.cut(areas.all().bar, layout.isTall() and TALL or WIDE)
  local intro = type(draft.level.intro) == 'string' and draft.level.intro or nil
  ---@param method string
  ---@return fun()
  local function calling(method)
    return function()
      editor[method](editor, game)
    end
  end
  for index, item in ipairs {
    {
      label = tr('Back'),
      help = tr('What you have not saved is kept as a draft.'),
      activate = calling 'leave',
    },
    {
      label = parts.shortened(draft.level.title, layout.isTall() and 20 or 48),
      help = tr('Changes the title.'),
      key = 't',
      activate = game:action('open', 'typing', tr.mark('Title'), draft.level.title, 'setTitle'),
    },
    {
      label = tr('Intro'),
      help = intro or tr('A line for the player to read as the level opens.'),
      key = 'i',
      activate = game:action('open', 'typing', tr.mark('Intro'), intro or '', 'setIntro'),
    },
    {
      -- Translators: The buttons of the top row have room for about nine letters.
      label = tr('Undo'),
      help = tr('Takes back the last change.'),
      shortcut = 'z',
      isDimmed = not draft.past[1],
      activate = calling 'undo',
    },
    {
      label = tr('Redo'),
      -- Translators: What Redo does with the change that was undone.
      help = tr('Makes it again.'),
      shortcut = 'y',
      isDimmed = not draft.future[1],
      activate = calling 'redo',
    },
    {
      label = tr.context('try out a level', 'Play'),
      help = tr('Plays the level. The same key brings you back.'),
      key = 'p',
      activate = calling 'playtest',
    },
    {
      label = draft:isSaved() and tr('Saved') or tr('Save'),
      help = tr('Writes the level into your mod, and puts it on the map.'),
      shortcut = 's',
      activate = calling 'save',
    },
  } do
    item.box, item.startsGroup = boxes[index], index == 1
    items[#items + 1] = item
  end
end

return toolbar
