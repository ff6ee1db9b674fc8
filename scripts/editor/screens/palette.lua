-- The editor's left panel: the brushes, the forms of the one in hand, and the tools for the whole board.

local areas = require 'editor.view.areas'
local brushes = require 'editor.model.brushes'
local geometry = require 'editor.model.geometry'
local icons = require 'view.icons'
local layout = require 'view.layout'
local parts = require 'editor.view.parts'
local registry = require 'registry'
local sides = require 'engine.sides'
local sketchView = require 'editor.view.sketch'
local sketches = require 'editor.model.sketch'
local tables = require 'engine.tables'
local text = require 'view.text'
local theme = require 'view.theme'
local tray = require 'editor.screens.tray'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

local palette = {}

local COLUMNS, BRUSH_ROWS, CHOICE_ROWS = 5, 5, 2

local MIRRORS = {
  { label = tr('Mirror: off'), flip = {} },
  { label = tr('Mirror: left and right'), flip = { across = true } },
  { label = tr('Mirror: top and bottom'), flip = { upright = true } },
  { label = tr('Mirror: both ways'), flip = { across = true, upright = true } },
}

local EDGE_HELP = {
  row = { [1] = tr('Adds a row on this side.'), [-1] = tr('Takes off a row on this side.') },
  column = {
    [1] = tr('Adds a column on this side.'),
    [-1] = tr('Takes off a column on this side.'),
  },
}

---@type table<Brush, Board[]>
local samples = {}

---@param brush Brush
---@param number integer
---@param box Box
local function drawSample(brush, number, box)
  local feature = brush.joins and registry.features.entries[brush.feature]
  if feature and feature.image then
    return icons.draw(feature.image, box.x + box.width / 2, box.y + box.height / 2, box.height - 12)
  end
  samples[brush] = samples[brush] or {}
  if not samples[brush][number] then
    local holds = {}
    brush.put(holds, brush.choices[number])
    samples[brush][number] = sketches.sample(holds)
  end
  sketchView.drawSample(samples[brush][number], box)
end

---Buttons of which one is chosen. The page follows that one.
---@param items MenuItem[] Is added to.
---@param room Box
---@param rows integer
---@param list { count: integer, chosen: integer, choose: fun(number: integer), itemOf: fun(number: integer, box: Box): table }
local function addChoices(items, room, rows, list)
  tray.addItems(items, {
    room = room,
    columns = COLUMNS,
    rows = rows,
    gap = 4,
    count = list.count,
    shown = list.chosen,
    turnTo = list.choose,
    itemOf = function(number, box)
      local item = list.itemOf(number, box)
      item.isOn, item.startsGroup = number == list.chosen, number == list.chosen
      item.activate = function()
        list.choose(number)
      end
      return item
    end,
  })
end

---@param brush Brush
---@param number integer
---@param box Box
---@param figure? number
---@return table
local function sampleItem(brush, number, box, figure)
  return {
    box = box,
    draw = function(item, hasFocus)
      parts.face(item, hasFocus, item.isOn and theme.buttonShine or theme.inset)
      drawSample(brush, number, box)
      if figure then
        widgets.fill(layout.box(box.x + 3, box.y + 3, 20, 17), theme.night, 6)
        text.line(figure, box.x + 3, box.y + 11.5, 20, { size = 14, bold = true })
      end
    end,
  }
end

---@param items MenuItem[]
---@param editor Editor
local function addBrushes(items, editor)
  local panel, all = areas.all().palette, brushes.all()
  local inHand, chosen = brushes.named(editor.brushName)
  addChoices(items, areas.strip(panel, 12, 266), BRUSH_ROWS, {
    count = #all,
    chosen = chosen,
    choose = function(number)
      editor:takeUp(all[number].name)
    end,
    itemOf = function(number, box)
      local item = sampleItem(all[number], editor:choiceOf(all[number]), box)
      item.label = all[number].title
      -- Translators: %s is the name of a brush.
      item.help = tr('%s. The key B takes the next brush.', item.label)
      return item
    end,
  })
  addChoices(items, areas.strip(panel, 384, 104), CHOICE_ROWS, {
    count = #inHand.choices > 1 and #inHand.choices or 0,
    chosen = editor:choiceOf(inHand),
    choose = function(number)
      editor.choices[inHand.name] = number
    end,
    itemOf = function(number, box)
      local choice = inHand.choices[number]
      local item = sampleItem(inHand, number, box, type(choice) == 'number' and choice or nil)
      item.label =
        tr.context('a brush, and its form', '%s: %s', inHand.title, brushes.titleOfChoice(choice))
      -- Translators: %s is a brush and its form, such as "Colour: red" or "Ice: 2".
      item.help = tr('%s. The key V takes its next form.', item.label)
      return item
    end,
  })
end

---@param editor Editor
---@return MenuItem
local function mirrorItem(editor)
  local number = 1
  for index, mirror in ipairs(MIRRORS) do
    number = tables.same(mirror.flip, editor.mirror) and index or number
  end
  return {
    box = areas.strip(areas.all().palette, 498, 36),
    label = MIRRORS[number].label,
    help = tr('What you paint is also painted in the mirror.'),
    key = 'm',
    isOn = number > 1,
    startsGroup = true,
    activate = function()
      editor.mirror = tables.copy(MIRRORS[number % #MIRRORS + 1].flip)
    end,
  }
end

---@param items MenuItem[]
---@param editor Editor
local function addTools(items, editor)
  local level = editor.draft.level
  ---@param flip Flip
  ---@return fun()
  local function flipping(flip)
    return function()
      local area = editor.selection
      editor.selection = area and geometry.imageOfArea(editor:sketch().board, area, flip)
      editor:change(geometry.flip(level, flip))
    end
  end
  items[#items + 1] = mirrorItem(editor)
  for index, item in ipairs {
    {
      label = tr('Flip ↔'),
      help = tr('Turns the board left for right.'),
      activate = flipping { across = true },
    },
    {
      label = tr('Flip ↕'),
      help = tr('Turns the board upside down.'),
      activate = flipping { upright = true },
    },
    {
      -- Translators: A switch: gems slide diagonally round what blocks their fall.
      label = tr('Gems slide'),
      help = tr('With this on, crates and chains stop a fall, and gems slide round them.'),
      isOn = level.slide == true,
      activate = function()
        editor:set('slide', level.slide ~= true or nil)
      end,
    },
    {
      label = tr('Show flow'),
      help = tr(
        'Green marks where new gems come in, blue where they fall, and gold where they slide.'
      ),
      key = 'f',
      isOn = editor.showsFlow,
      activate = function()
        editor.showsFlow = not editor.showsFlow
      end,
    },
  } do
    item.box = layout.part(areas.strip(areas.all().palette, 542, 80), index, 2, 2, 8)
    items[#items + 1] = item
  end
end

---The buttons round the board, which add a row or column on their side, or take one off.
---@param items MenuItem[]
---@param editor Editor
local function addEdges(items, editor)
  local board = editor:sketch().board
  -- Translators: Its columns, and then its rows.
  local size = tr('The board is %d by %d.', board.columns, board.rows)
  for _, side in ipairs { sides.named.up, sides.named.left, sides.named.right, sides.named.down } do
    for step = -1, 1, 2 do
      items[#items + 1] = {
        box = areas.edgeButton(side, step),
        label = step > 0 and '+' or '−',
        help = wording.sentences(EDGE_HELP[side.x == 0 and 'row' or 'column'][step], size),
        isDimmed = not geometry.mayResize(board, side, step),
        startsGroup = side == sides.named.up and step < 0,
        activate = function()
          editor:resize(side, step)
        end,
      }
    end
  end
end

---@param items MenuItem[] Is added to.
---@param editor Editor
function palette.addItems(items, editor)
  addBrushes(items, editor)
  addTools(items, editor)
  addEdges(items, editor)
end

---B and V go through the brushes and their forms, and back with Shift.
---@param editor Editor
---@param key 'b'|'v'
---@param step integer
function palette.step(editor, key, step)
  local brush, number = brushes.named(editor.brushName)
  if key == 'b' then
    editor:takeUp(brushes.all()[(number - 1 + step) % #brushes.all() + 1].name)
  else
    editor.choices[brush.name] = (editor:choiceOf(brush) - 1 + step) % #brush.choices + 1
  end
end

---@param editor Editor
function palette.drawBackdrop(editor)
  local panel, brush = areas.all().palette, editor:brush()
  local title = areas.strip(panel, 284, 30)
  widgets.panel(panel)
  text.line(
    brush.title,
    title.x,
    title.y + 15,
    title.width,
    { size = 22, bold = true, color = theme.gold }
  )
  local help = wording.sentences(brush.help, brush.joins and brush.joins.howTo)
  text.paragraph(help, areas.strip(panel, 312, 68), { size = 16, color = theme.quiet })
end

return palette
