-- The Select tool: marks a rectangle, and carries it or what was copied across the board.

local drafts = require 'saves.drafts'
local grid = require 'editor.model.grid'
local rectangles = require 'editor.model.rectangles'
local sketches = require 'editor.model.sketch'
local tables = require 'engine.tables'
local wholes = require 'editor.model.wholes'
local wording = require 'engine.wording'

local selecting = {}

---A rectangle that follows the cursor. The level changes only when it is put down.
---@class Load
---@field area Relic Where it comes from.
---@field grip Spot Which of its cells is under the cursor, from 0.
---@field clip? Clip Without one, it is being moved.

---What putting a load down would do.
---@class Landing
---@field area Relic
---@field level Level
---@field lost? string
---@field leftOut? string
---@field reason? table All that it was worked out from.

---@type table<Load, Landing?>
local landings = setmetatable({}, { __mode = 'k' })

---@param editor Editor
---@param area Relic
local function select(editor, area)
  editor.selection = wholes.around(wholes.gridOf(editor.draft.level), area)
end

---Painting may have put a boulder across the selection's edge.
---@param editor Editor
---@return Relic
local function wholeSelection(editor)
  select(editor, assert(editor.selection))
  return editor.selection
end

---@param editor Editor
---@param load Load
---@return Landing
local function landingOf(editor, load)
  local level, cursor = editor.draft.level, editor.cursor
  local corner = { x = cursor.x - load.grip.x, y = cursor.y - load.grip.y }
  local area = rectangles.placed(sketches.of(level).board, load.area, corner)
  if load.clip then
    local new, lost, leftOut = rectangles.paste(level, load.clip, area, editor.mirror)
    return { area = area, level = new, lost = lost, leftOut = leftOut }
  end
  local new, lost = rectangles.move(level, load.area, area, editor.mirror)
  return { area = area, level = new, lost = lost }
end

---For the picture of the board, while something is carried.
---@param editor Editor
---@return Landing?
function selecting.preview(editor)
  local load, reason = editor.load, { editor.cursor, editor.mirror }
  if load and not tables.same((landings[load] or {}).reason, reason) then
    landings[load] = landingOf(editor, load)
    landings[load].reason = reason
  end
  return load and landings[load]
end

---@param editor Editor
local function putDown(editor)
  local load = assert(editor.load)
  local landing = landingOf(editor, load)
  -- Translators: %s lists the pieces that could not be pasted.
  local leftOut = landing.leftOut and tr('Left out: %s.', landing.leftOut)
  local done = load.clip and tr('Pasted.') or tr('Moved.')
  editor:reshape(wording.sentences(done, leftOut), landing.level, landing.lost)
  editor.selection = landing.area
end

---@param editor Editor
local function finishCorners(editor)
  select(editor, grid.around { editor.anchor, editor.cursor })
  editor.anchor = nil
end

---A click or Enter, at the cursor.
---@param editor Editor
function selecting.press(editor)
  local cursor = editor.cursor
  if editor.load then
    putDown(editor)
  elseif editor.anchor then
    finishCorners(editor)
  elseif editor.selection and grid.overlap(editor.selection, cursor) then
    local area = wholeSelection(editor)
    editor.load = { area = area, grip = { x = cursor.x - area.x, y = cursor.y - area.y } }
  else
    editor.selection, editor.anchor = nil, cursor
  end
end

---A drag ends here. What a tap of Enter has begun waits for a second.
---@param editor Editor
---@param stroke Stroke
function selecting.release(editor, stroke)
  local hasMoved = not tables.same(stroke.first, editor.cursor)
  if editor.anchor and (hasMoved or stroke.button) then
    finishCorners(editor)
  elseif editor.load and hasMoved then
    putDown(editor)
  elseif stroke.button then
    editor.load = nil
  end
end

---@param editor Editor
function selecting.all(editor)
  local board = editor:sketch().board
  editor:useTool('select')
  editor.selection = { x = 1, y = 1, width = board.columns, height = board.rows }
end

---@param editor Editor
---@param words? string
function selecting.clear(editor, words)
  local level, area = editor.draft.level, wholeSelection(editor)
  editor:reshape(
    words or tr.context('cells', 'Cleared.'),
    rectangles.clear(level, area, editor.mirror)
  )
end

---@param editor Editor
function selecting.copy(editor)
  drafts.setClip { level = editor.draft.level, area = wholeSelection(editor) }
  editor:tell(tr('Copied. It can be pasted here, or in another level.'))
end

---@param editor Editor
function selecting.cut(editor)
  selecting.copy(editor)
  -- Translators: The selection has been cut to the clipboard.
  selecting.clear(editor, tr('Cut.'))
end

---@param editor Editor
function selecting.paste(editor)
  local clip = drafts.clip()
  if clip then
    editor:useTool('select')
    editor.load = { area = clip.area, grip = { x = 0, y = 0 }, clip = clip }
  else
    editor:tell(tr('Nothing has been copied yet. Select a rectangle, and copy that.'))
  end
end

---What to do next, while something is half done.
---@param editor Editor
---@return string?
function selecting.prompt(editor)
  local landing = selecting.preview(editor)
  if landing then
    -- Translators: "It" is a rectangle of cells that is being moved. %s lists pieces.
    local lost = landing.lost and tr('Here it would take off: %s.', landing.lost)
    return wording.sentences(
      tr('Put it down with the mouse or Enter.'),
      tr('Escape gives up.'),
      lost
    )
  end
  return editor.tool == 'select'
      and editor.anchor
      and wording.sentences(tr('Now pick the opposite corner.'), tr('Escape gives up.'))
    or nil
end

return selecting
