local Hand = require 'screens.play.hand'
local events = require 'events'
local expect = require 'engine.checks.expect'
local inputs = require 'screens.play.inputs'
local moves = require 'engine.search.moves'
local queue = require 'screens.play.queue'
local registry = require 'registry'
local rules = require 'rules'
local seating = require 'engine.seating'
local selecting = require 'engine.move.selecting'
local sounds = require 'view.sounds'
local tables = require 'engine.tables'
local toolbox = require 'screens.play.toolbox'

require 'screens.play.gestures'

---Gives what the keys and the mouse do to the gestures of the mode, and makes their moves.
---@class Controls
---@field lastTile? Tile The first of the last move.
---@field isEarly? boolean A move has been in progress, and what was done meanwhile is still to be taken up.
---@field armed? { action: string, words: any[] } The button whose move the board makes next.
---@overload fun(): Controls
local Controls = Class {}

---Kept out of checkpoints, so that a rewind brings back no half of a gesture.
---@type Hand?
local inUse

---The tap that each game's cursor was last asked about, since the answer can take a while.
---@type table<PlayState, { tile: Tile, armed: any, area: Tile[] }>
local hovered = setmetatable({}, { __mode = 'k' })

events.__onSeen('rest', function(play)
  hovered[play] = nil
end)

function Controls:init() end

---The gesture that the player is in the middle of.
---@return Hand?
function Controls:hand()
  local hand = inUse and inUse.__controls == self and inUse or nil
  return hand and not hand.__isOver and hand.board == hand.play.board and hand or nil
end

---Drops whatever the player was in the middle of.
function Controls:forget()
  inUse, self.armed = nil, nil
end

---@param play PlayState
---@param move Move
---@param hand? Hand
function Controls:make(play, move, hand)
  -- A queued hand has shown nothing.
  local gesture, cells = hand and not hand.isQueued and hand:__gesture(), {}
  local shown = hand and gesture and hand:__preview(gesture.preview or gesture.hover) or {}
  for tile in pairs(shown.places or {}) do
    cells[tile] = { tile.gridX, tile.gridY }
  end
  self.armed, self.lastTile, play.highlightedTile = nil, moves.tilesOf(move)[1], nil
  play:perform(move.action, unpack(move))
  -- What has been seen to move does not start again from where it was.
  local moved = {}
  for tile, cell in pairs(cells) do
    moved[#moved + 1] = (tile.gridX ~= cell[1] or tile.gridY ~= cell[2]) and tile or nil
  end
  seating.seat(play.board, moved)
end

---@param tool Tool
---@return boolean
function Controls:isArmedWith(tool)
  local words = tool.move and toolbox.wordsOf(tool.move) or {}
  return tables.same(self.armed, { action = tool.action.name, words = words })
end

---Has the next gesture on the board make an action, or puts that back if it is in hand already.
---@param play PlayState
---@param action Action
---@param words any[] All that its move has beside the tiles.
function Controls:arm(play, action, words)
  local armed = { action = assert(action.name), words = words }
  local wasArmed = tables.same(self.armed, armed)
  self:forget()
  play.highlightedTile = nil
  if not wasArmed then
    self.armed = armed
    sounds.play('click')
  end
end

---What a button does: its move or, if that needs the board, the next gesture there.
---@param play PlayState
---@param tool Tool
function Controls:use(play, tool)
  local move = tool.move
  if tool.isReady and (not move or moves.tilesOf(move)[1]) then
    return self:arm(play, tool.action, move and toolbox.wordsOf(move) or {})
  end
  self:forget()
  play.highlightedTile = nil
  if tool.isReady and move then
    self:make(play, move)
  else
    events.emit('refuse', play)
  end
end

---The actions that a drag and a tap now stand for.
---@param play PlayState
---@return Action? drag
---@return Action? tap
function Controls:actions(play)
  local armed = self.armed and registry.actions.entries[self.armed.action]
  if not armed or not armed.isUnlisted and not moves.isInMode(play.mode, assert(armed.name)) then
    local held = toolbox.inHand(play.mode)
    return held.drag, held.tap
  elseif moves.gestureOf(armed).moveAt then
    return nil, armed
  end
  return armed, nil
end

---The legal move, if any, that a tap on a cell is.
---@param play PlayState
---@param tap Action
---@param at Input
---@return Move?
---@return Hand
function Controls:tapAt(play, tap, at)
  local hand, moveAt = Hand(self, play, tap, at), assert(moves.gestureOf(tap).moveAt)
  hand.words = self.armed and self.armed.words
  -- The second half of a double click must not tap the gem that is falling in, or a special that was left.
  local isMeant = not hand.isQueued or queue.wasStill() and hand:tileAt(at.cell) ~= self.lastTile
  local move = isMeant and moveAt(hand, at.cell)
  local wanted = 'nil or the arguments of a move, such as { tile }'
  return move and hand:allows(unpack(expect.table(move, moveAt, wanted))) and move or nil, hand
end

---The hand for a new press: the one that the last `pick` has kept, or else a new one.
---@param play PlayState
---@param at Input
---@return Hand
function Controls:reach(play, at)
  local hand = self:hand()
  if hand and not hand.isHeld then
    hand:__begin(at)
    return hand
  end
  inUse = Hand(self, play, (self:actions(play)), at)
  return inUse
end

---@param hand Hand
function Controls:press(hand)
  local tile, _, tap = hand:tileAt(hand.from), self:actions(hand.play)
  if hand.__hasMoved or not (tap and tile and tile:isFixed()) then
    hand:__hold()
  end
  -- A cell that can't be dragged may still be tapped. The gesture hears no more of this press.
  if tap and (not hand.isHeld or hand.__isOver and not hand.__hasPicked) then
    inUse = Hand(self, hand.play, nil, hand.__press)
    inUse.isHeld = true
  end
end

---What Enter, or a click that is over, does.
---@param hand Hand
---@param isNew? boolean Enter has begun the hand.
function Controls:click(hand, isNew)
  local play, cell, gesture = hand.play, hand.from, hand:__gesture()
  local tile, _, tap = hand:tileAt(cell), self:actions(play)
  -- Where both are possible, a tap is a cell that is picked and then picked again, or clicked.
  local isAgain = not hand.__hasMoved and (not isNew or tile and tile:isFixed())
  if play.highlightedTile then
    isAgain = play.highlightedTile == tile
  end
  local move, tapping
  if tap and (isAgain or not hand.action) then
    move, tapping = self:tapAt(play, tap, hand.__press)
  end
  local function useTap()
    if move then
      tapping:submit(unpack(move))
    elseif tap and tile then
      tapping:refuse()
    end
  end
  play:moveCursorTo(cell.x - 1, cell.y - 1)
  if move and (hand.__hasPicked or gesture.press and not gesture.pick and not isNew) then
    -- Its press has been through `select` already.
    useTap()
  elseif move or not hand.action then
    hand:select(cell, useTap)
  elseif not gesture.pick and isNew then
    return hand:__hold()
  elseif not gesture.pick then
    hand:__letGo()
  elseif not hand.__hasPicked then
    hand:pick(cell)
  end
  hand.isHeld = false
  if move or not hand.__isKept then
    hand:drop()
  end
end

---Enter ends the drag that it began. With no step between, the two are a click.
---@param hand Hand
---@param cell Spot
function Controls:enterAgain(hand, cell)
  hand:select(cell, function()
    if hand.__hasMoved then
      hand:__letGo()
    else
      self:click(hand)
    end
  end)
end

---@param play PlayState
---@param at Input
function Controls:handle(play, at)
  local hand = self:hand()
  if at.kind == 'press' then
    self:press(self:reach(play, at))
  elseif at.kind == 'enter' and hand and hand.isHeld and hand.isByKeys then
    self:enterAgain(hand, at.cell)
  elseif at.kind == 'enter' then
    local reached = self:reach(play, at)
    self:click(reached, reached ~= hand)
  elseif hand and (hand.isHeld or at.kind == 'step') then
    self:follow(hand, at)
  end
end

---@param hand Hand
---@param at Input What comes after a press.
function Controls:follow(hand, at)
  if at.kind == 'lost' then
    hand:drop()
  elseif at.kind ~= 'release' then
    hand:__dragTo(at)
  elseif hand.isDrag and hand:__gesture().release then
    hand:__letGo()
  else
    self:click(hand)
  end
end

---@param dt number
function Controls:pass(dt)
  local hand = self:hand()
  local update = hand and hand:__gesture().update
  if hand and update then
    update(hand, dt)
  end
end

---@param play PlayState
---@param dt number
function Controls:update(play, dt)
  if input.wasMousePressed(2) or not play.canInput and (play.result or not rules.assists) then
    self:forget()
    queue.clear(play)
  end
  if not play.canInput then
    self:forget()
    self.isEarly = rules.assists and not play.result
  end
  local hand, drag = self:hand(), self:actions(play)
  local gesture = drag and moves.gestureOf(drag)
  -- A mod that calls `select` itself gets what Enter does.
  selecting.divert(play, not (gesture and gesture.selects) and function()
    self:handle(play, inputs.atCursor(play, 'enter'))
  end or nil)

  local holder = hand and hand.isHeld and (hand.isByKeys and 'keys' or 'mouse')
    or queue.isHeld(play) and 'mouse'
  local mayPush = gesture and gesture.drag and not hand
  for _, at in ipairs(inputs.read(play, holder or nil, mayPush)) do
    if self.isEarly then
      queue.add(play, at, gesture)
    elseif play.canInput then
      self:handle(play, at)
    end
  end
  queue.pass(play, dt)
  self:pass(dt)
end

---Goes on at rest with what was begun before it. Call it after the game's own update, which may find
---that the time is up.
---@param play PlayState
function Controls:takeUpQueue(play)
  if not self.isEarly or not play.canInput then
    return
  end
  queue.replay(play, function(stroke, isOpen)
    local x, y = play.boardHighlightX, play.boardHighlightY
    for _, at in ipairs(stroke) do
      if play.canInput then
        self:handle(play, at)
        self:pass(at.seconds or 0)
      end
    end
    play:moveCursorTo(x, y)
    if inUse and (isOpen or stroke.isHalf) then
      inUse.isQueued = false
    elseif not isOpen then
      inUse, play.highlightedTile = nil, nil
    end
  end)
  self.isEarly = not play.canInput or nil
end

---What the board should show of the gesture in hand.
---@param play PlayState
---@return Marks
function Controls:marks(play)
  if not play.canInput then
    local drag = self:actions(play)
    return { queued = queue.cells(play, drag and moves.gestureOf(drag)) }
  end
  local hand, at, drag, tap = self:hand(), inputs.atCursor(play, 'step'), self:actions(play)
  local gesture = drag and moves.gestureOf(drag) or {}
  local shown = hand and hand:__preview(hand:__gesture().preview)
    or gesture.hover and Hand(self, play, drag, at):__preview(gesture.hover)
  local marks, tile = tables.fieldsOf(shown or {}), play.board:tileAt(at.cell.x, at.cell.y)
  if tap and tile and not next(marks) then
    local last = hovered[play]
    if not last or last.tile ~= tile or last.armed ~= self.armed then
      local move = self:tapAt(play, tap, at)
      local area = move and moves.areaOf(play, { action = tap.name, unpack(move) })
      last = { tile = tile, armed = self.armed, area = area or {} }
    end
    hovered[play], marks.lit = last, last.area
  end
  return marks
end

return Controls
