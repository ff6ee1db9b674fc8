local Menu = require 'screens.menu'
local PlayState = require 'playstate'
local areas = require 'editor.view.areas'
local brushes = require 'editor.model.brushes'
local canvas = require 'editor.screens.canvas'
local dials = require 'editor.screens.dials'
local drafts = require 'saves.drafts'
local focus = require 'editor.screens.focus'
local following = require 'editor.screens.following'
local forecast = require 'editor.model.forecast'
local geometry = require 'editor.model.geometry'
local goals = require 'editor.model.goals'
local grid = require 'editor.model.grid'
local keys = require 'screens.keys'
local lesson = require 'editor.model.lesson'
local palette = require 'editor.screens.palette'
local parts = require 'editor.view.parts'
local pointer = require 'screens.pointer'
local registry = require 'registry'
local saving = require 'editor.screens.saving'
local sketches = require 'editor.model.sketch'
local sounds = require 'view.sounds'
local starting = require 'editor.screens.starting'
local status = require 'editor.screens.status'
local tables = require 'engine.tables'
local toolbar = require 'editor.screens.toolbar'
local tools = require 'editor.screens.tools'
local wording = require 'engine.wording'

---What only the editor's items have.
---@class (partial) MenuItem
---@field help? string
---@field shortcut? string Its key, with Ctrl.
---@field startsGroup? boolean Tab stops at it.
---@field isForTheMouse? boolean The arrows pass it by.

---The level editor. Its first item is the board, and the keys paint while that is selected.
---@class Editor: Menu
---@field draft Draft
---@field way Way
---@field cursor Spot
---@field tool EditorTool
---@field brushName string
---@field choices table<string, integer> By brush: which of its forms is in hand.
---@field mirror Flip
---@field showsFlow boolean
---@field showsHeat boolean
---@field comparesBots? boolean
---@field isPointing? boolean The mouse was used since the keys were.
---@field stroke? Stroke
---@field anchor? Spot The first cell of a portal, a relic or a selection.
---@field selection? Relic
---@field load? Load
---@field news? News
---@field toldAt? number
---@overload fun(): Editor
local Editor = Class { __includes = Menu, __staysBehind = true }

local NEWS_SECONDS, LARGEST_SEED = 5, 2 ^ 31 - 1

local RESIZED = {
  row = { [1] = tr('Added a row.'), [-1] = tr('Took off a row.') },
  column = { [1] = tr('Added a column.'), [-1] = tr('Took off a column.') },
}

-- A dialog hands what was typed to one of these.
Editor.setFigure, Editor.setStar = dials.setFigure, dials.setStar
Editor.save, Editor.saveInNewPack = saving.save, saving.saveInNewPack

function Editor:init()
  Menu.init(self)
  self.cursor, self.brushName, self.choices, self.mirror = { x = 1, y = 1 }, 'floor ice', {}, {}
  self.tool, self.showsFlow, self.showsHeat = 'paint', true, true
end

---@param game Game
---@param key string That of a draft, or of a level's file.
---@param way? Way
function Editor:onShow(game, key, way)
  local draft = starting.open(key)
  if draft then
    self.draft, self.way = draft, way or { mod = draft.into }
  else
    game:show('myLevels', nil, way)
  end
end

---@return StartOptions
function Editor:__startOptions()
  return { screen = 'editor', subject = self.draft.key }
end

---@return Sketch
function Editor:sketch()
  return sketches.of(self.draft.level)
end

---@param brush Brush
---@return integer
function Editor:choiceOf(brush)
  return math.min(self.choices[brush.name] or brush.span and 3 or 1, #brush.choices)
end

---@return Brush
---@return any choice
function Editor:brush()
  local brush = brushes.named(self.brushName)
  return brush, brush.choices[self:choiceOf(brush)]
end

---@param name string
function Editor:takeUp(name)
  self.brushName, self.anchor, self.stroke, self.load = name, nil, nil, nil
  self.tool = self.tool == 'select' and 'paint' or self.tool
end

---The keys go back to the board, where the tool is used.
---@param tool EditorTool
function Editor:useTool(tool)
  self.tool, self.selected, self.news = tool, 1, nil
  self.anchor, self.stroke, self.load = nil, nil, nil
end

---@param words string
---@param isProblem? boolean
---@param savedName? string The level has just been saved under this name.
function Editor:tell(words, isProblem, savedName)
  self.news, self.toldAt = { words = words, isProblem = isProblem }, self.elapsed
  if isProblem then
    sounds.play('error')
  elseif savedName then
    saving.noteSaved(self, savedName)
  end
end

---Call it when the draft has changed. What was half done may be on cells that have gone.
function Editor:keep()
  local board = self:sketch().board
  ---@param spot? Spot|Relic
  ---@return boolean
  local function isOff(spot)
    return spot ~= nil and not grid.has(board, spot)
  end
  if isOff(self.anchor) or self.stroke and isOff(self.stroke.last) then
    self.anchor, self.stroke = nil, nil
  end
  self.selection, self.load = not isOff(self.selection) and self.selection or nil, nil
  self.cursor =
    { x = math.min(self.cursor.x, board.columns), y = math.min(self.cursor.y, board.rows) }
  drafts.write(self.draft)
end

---The level's fields, to change and hand to `change`.
---@return Level
function Editor:copy()
  return tables.fieldsOf(self.draft.level)
end

---Moves or stars that are set by hand no longer follow the bot.
---@param level Level
---@param isSameStep? boolean Undo takes it back with the change before.
function Editor:change(level, isSameStep)
  local draft = self.draft
  local isByHand = level.moves ~= draft.level.moves or level.stars ~= draft.level.stars
  if isSameStep then
    draft.level = level
  else
    draft:change(level, not isByHand and draft.aim or nil)
    self.news = nil
  end
  self:keep()
end

---Changes many cells as one step, and says what went with them.
---@param words string What was done.
---@param level Level
---@param lost? string
function Editor:reshape(words, level, lost)
  local new, news = goals.follow(self.draft.level, level)
  -- Translators: %s lists the pieces that a change has taken off the board, such as "boulder, ice ×3".
  local gone = lost and tr('Gone: %s.', lost)
  self:change(new)
  self:tell(wording.sentences(words, gone, news, lesson.doubtAbout(new)))
end

---@param field string
---@param value any
function Editor:set(field, value)
  local level = self:copy()
  level[field] = value
  self:change(level)
end

---@param title string
function Editor:setTitle(title)
  self:set('title', title ~= '' and title or self.draft.level.title)
end

---@param intro string
function Editor:setIntro(intro)
  self:set('intro', intro ~= '' and intro or nil)
end

---@param count integer
---@param number integer
function Editor:setGoalCount(count, number)
  local level = self.draft.level
  local goal = level.goals[number] and goals.counting(level.goals[number], level, count)
  self:change(goal and goals.with(level, number, goal) or level)
end

---@param side Side
---@param step integer
function Editor:resize(side, step)
  local words = RESIZED[side.x == 0 and 'row' or 'column'][step]
  self.anchor, self.selection = nil, nil
  self:reshape(words, geometry.resize(self.draft.level, side, step))
end

---@param rate number
function Editor:aimAt(rate)
  self.draft:change(forecast.tuned(self.draft.level, rate), rate)
  self.draft.isSettled = nil
  self:keep()
end

function Editor:undo()
  self.draft:undo()
  self.stroke, self.news = nil, nil
  self:keep()
end

function Editor:redo()
  self.draft:redo()
  self.stroke, self.news = nil, nil
  self:keep()
end

---A game on the level. If there can be none, the player is told why.
---@param seed? integer
---@return PlayState?
function Editor:deal(seed)
  local fault = sketches.fatalFault(self:sketch())
  local problem = fault and fault.words
  if not problem then
    seed = seed or math.effectRandom(0, LARGEST_SEED)
    local options = { mode = 'levels', level = tables.copy(self.draft.level), seed = seed }
    local isDealt, answer = pcall(PlayState --[[@as function]], options)
    if isDealt then
      return answer
    end
    problem = tostring(answer)
  end
  -- Translators: %s says what is wrong, and has its full stop.
  self:tell(tr('First mend this: %s', status.ended(problem)), true)
end

---@param game Game
function Editor:playtest(game)
  local play = self:deal()
  if play then
    self.stroke, self.news = nil, nil
    game:show('playtest', self.draft.key, self, play)
  end
end

---@param game Game
function Editor:leave(game)
  forecast.stop()
  if self.draft.isFresh then
    drafts.remove(self.draft.key)
  end
  game:show('myLevels', self.way.mod, self.way, self.draft.key)
end

---@param game Game
function Editor:back(game)
  if self.anchor or self.load or self.selected > 1 then
    self.anchor, self.load, self.selected = nil, nil, 1
  elseif self.selection then
    self.selection = nil
  else
    self:leave(game)
  end
end

---@param game Game
---@return MenuItem[]
function Editor:items(game)
  local nothing = function() end
  local items = {
    {
      box = areas.all().board,
      label = tr('Board'),
      isForTheMouse = true,
      startsGroup = true,
      activate = nothing,
      draw = nothing,
    },
  }
  palette.addItems(items, self)
  tools.addItems(items, self)
  dials.addItems(items, self, game)
  toolbar.addItems(items, self, game)
  for _, item in ipairs(items) do
    item.draw = item.draw or parts.button
  end
  return items
end

---What goes on even behind a dialog.
---@param dt number
function Editor:keepUp(dt)
  local draft = self.draft
  following.stored(self)
  following.file(self)
  local aim = not draft.isSettled and draft.aim or nil
  forecast.follow(
    not sketches.fatalFault(self:sketch()) and draft.level or nil,
    dt,
    draft.aim ~= nil,
    self.comparesBots
  )
  local tuned = aim and forecast.tuned(draft.level, aim) or draft.level
  if tuned ~= draft.level then
    draft.level = tuned
    drafts.write(draft)
  end
end

---@param dt number
---@param game Game
function Editor:update(dt, game)
  local items = self:layOut(game)
  self.elapsed, self.selected = self.elapsed + dt, math.min(self.selected, #items)
  self.isPointing = self.isPointing or pointer.isActive()
  if self.news and self.elapsed > self.toldAt + NEWS_SECONDS * (self.news.isProblem and 3 or 1) then
    self.news = nil
  end
  local item, hasBoard = focus.itemPressed(self, items), self.selected == 1
  if item then
    sounds.play(item.isDimmed and 'error' or 'click')
    self.stroke = nil
    return not item.isDimmed and item.activate(game)
  elseif keys.wasPressed('back') then
    return self:back(game)
  end
  focus.followKeys(self, items)
  canvas.update(self, hasBoard)
end

---The moon would glare between the buttons, so it goes behind a panel.
---@return { x: number, y: number, size: number }
function Editor.__orb()
  local panel = areas.all().dials
  return { x = panel.x + panel.width / 2, y = panel.y + 200, size = 200 }
end

---@param game Game
function Editor:draw(game)
  local items = self:layOut(game)
  palette.drawBackdrop(self)
  dials.drawBackdrop(self)
  canvas.draw(self)
  for index, item in ipairs(items) do
    assert(item.draw)(item, index == self.selected)
  end
  status.draw(self, items)
end

return registry.screens:register('editor', Editor)
