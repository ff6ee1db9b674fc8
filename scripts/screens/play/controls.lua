local early = require 'screens.play.early'
local events = require 'events'
local gestures = require 'screens.play.gestures'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local moves = require 'engine.search.moves'
local pointer = require 'screens.pointer'
local queue = require 'screens.play.queue'
local registry = require 'registry'
local rules = require 'rules'
local sounds = require 'view.sounds'
local tables = require 'engine.tables'
local toolbox = require 'screens.play.toolbox'

---A press of the mouse on the board, which will turn out to be a click or a drag.
---@class Press
---@field column integer
---@field row integer
---@field x number Where the pointer was.
---@field y number
---@field across number How far it has gone since, in cells.
---@field down number
---@field isUsed? boolean The press itself did what a click does.
---@field isDrag? boolean The gesture wants the release.
---@field trail? Sighting[] The cells that it has been through, while a move is in progress.

---What one of the gestures that drag does with the keys and the mouse.
---@class GestureHandler
---@field pick? fun(controls: Controls, play: PlayState, action: Action, tile: Tile, isClick?: boolean) Enter or a click.
---@field press? fun(controls: Controls, play: PlayState, action: Action, tile: Tile): boolean Whether it picked.
---@field drag? fun(controls: Controls, play: PlayState, action: Action, from: Tile, x: number, y: number)
---@field release? fun(controls: Controls, play: PlayState, action: Action, from: Tile) After a drag.
---@field step? fun(controls: Controls, play: PlayState, action: Action, tile?: Tile): any The keys moved the cursor.
---@field push? fun(controls: Controls, play: PlayState, action: Action, from: Tile, x: number, y: number) Shift and an arrow key.
---@field aim? fun(board: Board, from: Tile, x: number, y: number): Spot? The second cell of a move, once a drag has gone far enough.
---@field joins? fun(board: Board, from: Tile, to: Tile): boolean Whether two picks are meant as one move.
---@field moveOf? fun(play: PlayState, action: Action, tiles: Tile[]): Move? That of a whole gesture.
---@field mark? fun(controls: Controls, play: PlayState, marks: Marks)
---@field [string] any

---Turns keys and the mouse into moves.
---@class Controls
---@field press? Press
---@field lastTile? Tile The first of the last move.
---@field isEarly? boolean A move has been in progress, and what was done meanwhile is still to be taken up.
---@field path? Tile[] The one that is being drawn.
---@field armed? { action: string, words: any[] } The button whose move the board makes next.
---@overload fun(): Controls
local Controls = Class {}

---The tap that each game's cursor was last asked about, since the answer can take a while.
---@type table<PlayState, { tile: Tile, armed: any, area: Tile[] }>
local hovered = setmetatable({}, { __mode = 'k' })

events.__onSeen('rest', function(play)
  hovered[play] = nil
end)

function Controls:init() end

---Drops whatever the player was in the middle of.
function Controls:forget()
  self.press, self.path, self.armed = nil, nil, nil
end

---Ends a gesture.
---@param play PlayState
---@param move? Move Nil if it was no legal one.
function Controls:make(play, move)
  -- The gesture is forgotten before the move, or a rewind to that move would bring it back.
  self.press, self.path, play.highlightedTile = nil, nil, nil
  if move then
    self.armed, self.lastTile = nil, moves.tilesOf(move)[1]
    play:perform(move.action, unpack(move))
  else
    events.emit('refuse', play)
  end
end

---@param tool Tool
---@return boolean
function Controls:isArmedWith(tool)
  local words = tool.move and toolbox.wordsOf(tool.move) or {}
  return tables.same(self.armed, { action = tool.action.name, words = words })
end

---What a button does: its move or, if that needs the board, the next gesture there.
---@param play PlayState
---@param tool Tool
function Controls:use(play, tool)
  local wasArmed, move = self:isArmedWith(tool), tool.move
  self:forget()
  if not tool.isReady or move and not moves.tilesOf(move)[1] then
    self:make(play, move)
  elseif not wasArmed then
    self.armed = { action = assert(tool.action.name), words = move and toolbox.wordsOf(move) or {} }
    play.highlightedTile = nil
    sounds.play('click')
  end
end

---The actions that a drag and a tap now stand for.
---@param play PlayState
---@return Action? drag
---@return Action? tap
function Controls:actions(play)
  local armed = self.armed
    and moves.isInMode(play.mode, self.armed.action)
    and registry.actions:get(self.armed.action)
  if not armed then
    local held = toolbox.inHand(play.mode)
    return held.drag, held.tap
  elseif gestures.of(armed).handler then
    return armed, nil
  end
  return nil, armed
end

---That of the action that a drag now stands for.
---@param play PlayState
---@return GestureHandler?
function Controls:gesture(play)
  local drag = self:actions(play)
  return drag and gestures.of(drag).handler
end

---The legal move, if any, that a tap on this tile is.
---@param play PlayState
---@param action Action
---@param tile Tile
---@return Move?
function Controls:tapOn(play, action, tile)
  local words = action.gesture == 'button' and self.armed and self.armed.words
  local alone = { action = action.name, tile }
  if not words and action.allows then
    return moves.allows(play, alone) and alone or nil
  end
  for _, move in ipairs(moves.of(play, action)) do
    local listed = moves.tilesOf(move)[1]
    if
      (listed == tile or listed and action.allows)
      and (not words or tables.same(toolbox.wordsOf(move), words))
    then
      for index, argument in ipairs(move) do
        move[index] = argument == listed and tile or argument
      end
      return (listed == tile or moves.allows(play, move)) and move or nil
    end
  end
end

---@param play PlayState
---@return Tile?
local function tileAtCursor(play)
  return play.board:tileAt(play.boardHighlightX + 1, play.boardHighlightY + 1)
end

---What Enter, or a click that is over, does at the cursor.
---@param play PlayState
---@param click? Press
function Controls:pick(play, click)
  local tile, drag, tap = tileAtCursor(play), self:actions(play)
  if not tile then
    return
  end
  -- Where both are possible, a tap is a tile that is picked and then picked again, or clicked.
  local isPicked = play.highlightedTile == tile
    or self.path and #self.path == 1 and self.path[1] == tile
  local move = tap
      and (isPicked or not drag or tile:isFixed() and not play.highlightedTile)
      and self:tapOn(play, tap, tile)
    or nil
  if move or tap and not drag then
    self:make(play, move)
  elseif drag and not (click and click.isUsed) then
    self:gesture(play).pick(self, play, drag, tile, click ~= nil)
  end
end

---The same on a tile that the cursor may since have left.
---@param play PlayState
---@param tile Tile
function Controls:pickAt(play, tile)
  local x, y = play.boardHighlightX, play.boardHighlightY
  play:moveCursorTo(tile.gridX - 1, tile.gridY - 1)
  self:pick(play)
  play:moveCursorTo(x, y)
end

---Selects the first tile of a swap, as the press of a drag does. A mod's `select` may turn it down.
---@param play PlayState
---@param tile Tile
---@return boolean isHeld
function Controls:takeHold(play, tile)
  if play.highlightedTile ~= tile then
    play.highlightedTile = nil
    self:pickAt(play, tile)
  end
  return play.highlightedTile == tile
end

---@param play PlayState
function Controls:followPress(play)
  local press, drag = assert(self.press), self:actions(play)
  local from, gesture = play.board:tileAt(press.column, press.row), self:gesture(play)
  local x, y = input.getMousePosition()
  local _, _, cellSize = layout.placeBoard(play.board)
  x, y = (x - press.x) / cellSize, (y - press.y) / cellSize
  if not from or not input.isMouseDown() and not input.wasMouseReleased() then
    self.press = nil
    return
  elseif drag and gesture then
    gesture.drag(self, play, drag, from, x, y)
  end
  press.across, press.down = x, y
  if self.press and input.wasMouseReleased() then
    if drag and gesture and press.isDrag then
      gesture.release(self, play, drag, from)
    else
      self.press = nil
      play:moveCursorTo(press.column - 1, press.row - 1)
      self:pick(play, press)
    end
    self.press = nil
  end
end

---Brings the cursor to the pointer.
---@param play PlayState
---@return Press? press One that has just begun.
function Controls:followPointer(play)
  local column, row = layout.cellUnderPointer(play.board)
  if not column or not row or play.board.cells[row][column].hole then
    return nil
  elseif pointer.isActive() then
    play:moveCursorTo(column - 1, row - 1)
  end
  local x, y = input.getMousePosition()
  return input.wasMousePressed()
      and { column = column, row = row, x = x, y = y, across = 0, down = 0 }
    or nil
end

---@param play PlayState
---@param press Press
function Controls:startPress(play, press)
  local tile, drag, tap = play.board:tileAt(press.column, press.row), self:actions(play)
  if tile then
    local canOnlyTap = not drag or tap and tile:isFixed()
    play:moveCursorTo(press.column - 1, press.row - 1)
    press.isUsed = drag and not canOnlyTap and self:gesture(play).press(self, play, drag, tile)
    self.press = (canOnlyTap or play.highlightedTile or self.path) and press or nil
  end
end

---@param play PlayState
---@param stepX integer
---@param stepY integer
function Controls:stepCursor(play, stepX, stepY)
  play:moveCursorTo(play.boardHighlightX + stepX, play.boardHighlightY + stepY)
  sounds.play('cursor')
end

---@param play PlayState
---@param stepX integer
---@param stepY integer
function Controls:followArrows(play, stepX, stepY)
  local drag, gesture, from = self:actions(play), self:gesture(play), tileAtCursor(play)
  if drag and gesture and gesture.push and from and rules.assists and keys.isHeld('shift') then
    return self:takeHold(play, from) and gesture.push(self, play, drag, from, stepX, stepY)
  end
  self:stepCursor(play, stepX, stepY)
  if drag and gesture and gesture.step then
    gesture.step(self, play, drag, tileAtCursor(play))
  end
end

---@param play PlayState
function Controls:update(play)
  if input.wasMousePressed(2) or not play.canInput and (play.result or not rules.assists) then
    self:forget()
    queue.set(play, nil)
  elseif input.wasMousePressed() then
    self.press = nil
  end
  if not play.canInput then
    self.path, self.armed, self.isEarly = nil, nil, rules.assists and not play.result
  end
  local stepX, stepY = keys.direction()
  if self.isEarly then
    early.update(self, play)
  elseif stepX ~= 0 or stepY ~= 0 then
    self:followArrows(play, stepX, stepY)
  elseif keys.wasPressed('confirm') and play.canInput then
    self.press = nil
    self:pick(play)
  elseif self.press then
    self:followPress(play)
  else
    local press = self:followPointer(play)
    if press and play.canInput then
      self:startPress(play, press)
    end
  end
end

---Call it after the game's own update, which may find that the time is up.
---@param play PlayState
function Controls:takeUpQueue(play)
  if self.isEarly and play.canInput then
    self.isEarly = nil
    early.resume(self, play)
  end
end

---What the board should show of the gesture in hand.
---@param play PlayState
---@return Marks
function Controls:marks(play)
  local marks, tile, gesture = {}, tileAtCursor(play), self:gesture(play)
  local _, tap = self:actions(play)
  if not play.canInput then
    marks.queued = self.press and self.press.trail or queue.of(play)
  elseif gesture and gesture.mark then
    gesture.mark(self, play, marks)
  elseif tap and tile then
    local last = hovered[play]
    if not last or last.tile ~= tile or last.armed ~= self.armed then
      local move = self:tapOn(play, tap, tile)
      last = { tile = tile, armed = self.armed, area = move and moves.areaOf(play, move) or {} }
    end
    hovered[play], marks.lit = last, last.area
  end
  return marks
end

return Controls
