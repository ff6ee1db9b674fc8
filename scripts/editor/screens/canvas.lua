-- The editor's board, which is painted by mouse and by keys. A drag paints. A click on what the brush would
-- paint takes it off.

local areas = require 'editor.view.areas'
local brushes = require 'editor.model.brushes'
local filling = require 'editor.model.filling'
local forecast = require 'editor.model.forecast'
local goals = require 'editor.model.goals'
local grid = require 'editor.model.grid'
local keys = require 'screens.keys'
local overlays = require 'editor.view.overlays'
local painting = require 'editor.model.painting'
local pointer = require 'screens.pointer'
local registry = require 'registry'
local selecting = require 'editor.screens.selecting'
local sides = require 'engine.sides'
local sketchView = require 'editor.view.sketch'
local sketches = require 'editor.model.sketch'
local sounds = require 'view.sounds'
local tables = require 'engine.tables'

local canvas = {}

local LEFT_BUTTON, RIGHT_BUTTON = 1, 2

---From a press to its release. Undo takes back all of it.
---@class Stroke
---@field button? integer Nil for the keyboard's.
---@field first Spot
---@field last Spot
---@field isOnItsOwn? boolean It began on what it would paint, and has not left that cell.
---@field hasChanged? boolean

---@param editor Editor
---@param at Spot
---@return Dab
local function dabAt(editor, at)
  local brush, choice = editor:brush()
  local isErasing = editor.stroke and editor.stroke.button == RIGHT_BUTTON
  brush = isErasing and brushes.ERASER or brush
  return { brush = brush, choice = choice, at = at, mirror = editor.mirror }
end

---@param editor Editor
---@param dab Dab
local function paint(editor, dab)
  local old, stroke = editor.draft.level, editor.stroke or {}
  local level, news = goals.follow(old, (painting.paint(old, dab)))
  if not tables.same(level, old) then
    editor:change(level, stroke.hasChanged)
    stroke.hasChanged = true
    sounds.play('cursor')
  end
  if news then
    editor:tell(news)
  end
end

---@param editor Editor
---@param at Spot
local function finishJoin(editor, at)
  local dab = dabAt(editor, at)
  dab.from, editor.anchor = editor.anchor, nil
  local joins = dab.brush.joins
  if joins and joins.isArea or not tables.same(dab.from, at) then
    paint(editor, dab)
  end
end

---@param editor Editor
---@param dab Dab
local function fill(editor, dab)
  local level, lost, takes = filling.fill(editor.draft.level, dab, editor.selection)
  local isSame = tables.same(level, editor.draft.level)
  local words = (takes or dab.brush == brushes.ERASER) and tr.context('cells', 'Cleared.')
    or tr('Filled.')
  editor.anchor, editor.stroke = nil, nil
  editor:reshape(isSame and tr('That changes nothing here.') or words, level, lost)
  sounds.play('cursor')
end

---@param editor Editor
---@param at Spot
---@param button? integer
local function press(editor, at, button)
  editor.stroke = { button = button, first = at, last = at }
  local dab = dabAt(editor, at)
  if editor.tool == 'select' and button == RIGHT_BUTTON then
    editor.anchor, editor.load, editor.selection = nil, nil, nil
    return
  elseif editor.tool == 'select' then
    return selecting.press(editor)
  elseif editor.tool == 'fill' and not dab.brush.joins then
    return fill(editor, dab)
  end
  editor.stroke.isOnItsOwn = not editor.anchor
    and painting.isOn(grid.of(editor.draft.level), dab, at)
  if not dab.brush.joins then
    editor.anchor = nil
    paint(editor, dab)
  elseif editor.anchor then
    finishJoin(editor, at)
  else
    editor.anchor = at
  end
end

---A quick hand skips cells, so all on the way are painted.
---@param editor Editor
---@param to Spot
local function drag(editor, to)
  local stroke = assert(editor.stroke)
  local from = stroke.last
  local steps = math.max(math.abs(to.x - from.x), math.abs(to.y - from.y))
  local dab = dabAt(editor, to)
  dab.before = {}
  for step = 1, steps - 1 do
    local x, y = from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps
    dab.before[step] = { x = math.floor(x + 0.5), y = math.floor(y + 0.5) }
  end
  stroke.last, stroke.isOnItsOwn = to, stroke.isOnItsOwn and steps == 0
  if steps > 0 and not dab.brush.joins and editor.tool ~= 'select' then
    paint(editor, dab)
  end
end

---A click near a cell's edge puts a wall on that edge, whichever form was in hand.
---@param editor Editor
---@param side? Side
local function faceEdge(editor, side)
  local brush = editor:brush()
  local feature = registry.features.entries[brush.feature]
  for number, choice in ipairs(side and feature and feature.blocks and brush.choices or {}) do
    editor.choices[brush.name] = sides.named[choice] == side and number
      or editor.choices[brush.name]
  end
end

---@param editor Editor
local function release(editor)
  local stroke = assert(editor.stroke)
  if editor.tool == 'select' then
    selecting.release(editor, stroke)
  elseif stroke.isOnItsOwn then
    local dab = dabAt(editor, stroke.last)
    dab.takes, editor.anchor = true, nil
    paint(editor, dab)
  elseif editor.anchor and not tables.same(editor.anchor, stroke.last) then
    finishJoin(editor, stroke.last)
  end
  editor.stroke = nil
end

---@param stroke Stroke
---@return boolean
local function isHeld(stroke)
  if stroke.button then
    return input.isMouseDown(stroke.button)
  end
  return keys.isHeld('confirm') or input.isDown('return')
end

---Backspace does what a right click does, but clears a selection that the Select tool has.
---@param editor Editor
local function erase(editor)
  local dab = { brush = brushes.ERASER, at = editor.cursor, mirror = editor.mirror }
  if editor.tool == 'select' and editor.selection then
    selecting.clear(editor)
  elseif editor.tool == 'fill' then
    fill(editor, dab)
  else
    paint(editor, dab)
  end
end

---@param editor Editor
---@param board Board
local function followKeys(editor, board)
  local x, y = keys.direction()
  if keys.wasPressed('confirm') then
    press(editor, editor.cursor)
  elseif keys.wasPressed('backspace', true) or keys.wasPressed('delete', true) then
    erase(editor)
  elseif input.wasPressed('a') and (keys.isHeld('ctrl') or keys.isHeld('gui')) then
    selecting.all(editor)
  elseif x ~= 0 or y ~= 0 then
    editor.cursor = {
      x = math.max(1, math.min(editor.cursor.x + x, board.columns)),
      y = math.max(1, math.min(editor.cursor.y + y, board.rows)),
    }
    editor.isPointing = false
    if editor.stroke then
      drag(editor, editor.cursor)
    end
  end
end

---@param editor Editor
---@param hasKeys boolean
function canvas.update(editor, hasKeys)
  local board = editor:sketch().board
  local spot = areas.cellUnderPointer(board)
  local button = input.wasMousePressed(LEFT_BUTTON) and LEFT_BUTTON
    or input.wasMousePressed(RIGHT_BUTTON) and RIGHT_BUTTON
  if spot and (button or pointer.isActive()) then
    editor.cursor = spot
  end
  if spot and button then
    editor.selected = 1
    faceEdge(editor, editor.tool == 'paint' and areas.edgeUnderPointer(board, spot) or nil)
    press(editor, spot, button)
  elseif spot and editor.stroke and editor.stroke.button then
    drag(editor, spot)
  elseif hasKeys then
    followKeys(editor, board)
  end
  if editor.stroke and not isHeld(editor.stroke) then
    release(editor)
  end
end

---@param editor Editor
---@param board Board
---@param landing? Landing
local function drawHand(editor, board, landing)
  local joins, anchor = editor:brush().joins, editor.anchor
  local selection = landing and landing.area or editor.selection
  if selection then
    overlays.area(board, selection)
  end
  if anchor and (editor.tool == 'select' or joins and joins.isArea) then
    overlays.area(board, grid.around { anchor, editor.cursor })
  elseif anchor then
    overlays.joining(board, anchor, editor.cursor)
  end
  if
    editor.isPointing and areas.cellUnderPointer(board)
    or not editor.isPointing and editor.selected == 1
  then
    overlays.cursor(board, editor.cursor)
  end
end

---While something is carried, the board is drawn as it would be.
---@param editor Editor
function canvas.draw(editor)
  local landing = selecting.preview(editor)
  local sketch = landing and sketches.of(landing.level) or editor:sketch()
  local board = sketch.board
  sketchView.draw(board, areas.all().board, function()
    overlays.holes(board)
    if editor.showsHeat and not landing then
      overlays.heat(board, forecast.limitOf(editor.draft.level))
    end
    if editor.showsFlow then
      overlays.flow(board, sketch.flow)
    end
    overlays.mirror(board, editor.mirror)
    overlays.faults(board, sketch.faults)
    drawHand(editor, board, landing)
  end)
end

return canvas
