-- The buttons over the editor's board: the tool in hand, and Cut, Copy and Paste.

local areas = require 'editor.view.areas'
local layout = require 'view.layout'
local selecting = require 'editor.screens.selecting'

local tools = {}

---@alias EditorTool 'paint'|'fill'|'select'

local TOOLS = {
  {
    tool = 'paint',
    -- Translators: The three tools, and Cut, Copy and Paste, have room for about eight letters.
    label = tr.context('tool', 'Paint'),
    key = 'n',
    help = tr('Paints the cells that you drag over.'),
  },
  {
    tool = 'fill',
    label = tr.context('tool', 'Fill'),
    key = 'l',
    help = tr('Paints a whole patch of like cells, or the selection.'),
  },
  {
    tool = 'select',
    label = tr.context('tool', 'Select'),
    key = 'r',
    help = tr('Marks a rectangle, to move, copy, fill or clear.'),
  },
}

local CLIPBOARD = {
  {
    label = tr('Cut'),
    shortcut = 'x',
    help = tr('Copies the selection, and clears it.'),
    act = selecting.cut,
  },
  { label = tr('Copy'), shortcut = 'c', help = tr('Copies the selection.'), act = selecting.copy },
  {
    label = tr('Paste'),
    shortcut = 'v',
    help = tr('Picks up what was last copied, in any level.'),
    act = selecting.paste,
  },
}

---@param items MenuItem[] Is added to.
---@param editor Editor
function tools.addItems(items, editor)
  for index, entry in ipairs(TOOLS) do
    items[#items + 1] = {
      box = layout.part(areas.all().tools, index, #TOOLS, 1, 4),
      label = entry.label,
      help = entry.help,
      key = entry.key,
      isOn = editor.tool == entry.tool,
      startsGroup = index == 1,
      activate = function()
        editor:useTool(entry.tool)
      end,
    }
  end
  for index, entry in ipairs(CLIPBOARD) do
    items[#items + 1] = {
      box = layout.part(areas.all().clipboard, index, #CLIPBOARD, 1, 4),
      label = entry.label,
      help = entry.help,
      shortcut = entry.shortcut,
      isDimmed = entry.act ~= selecting.paste and not editor.selection,
      activate = function()
        entry.act(editor)
      end,
    }
  end
end

return tools
