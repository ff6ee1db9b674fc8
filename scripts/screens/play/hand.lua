local Tile = require 'tile'
local aim = require 'screens.play.aim'
local blame = require 'engine.checks.blame'
local events = require 'events'
local expect = require 'engine.checks.expect'
local moves = require 'engine.search.moves'
local places = require 'engine.places'
local queue = require 'screens.play.queue'
local selecting = require 'engine.move.selecting'

---One use of a gesture, from its press to its move. No reload, rewind or save keeps it.
---@class Hand
---@field play PlayState
---@field board Board
---@field action Action
---@field from Spot The cell of the last press.
---@field x number Where the pointer or the cursor is, as a column. It is whole in the middle of a cell.
---@field y number
---@field across number How far it has gone on the screen since the press, in units of `Tile.SIZE`.
---@field down number
---@field isHeld boolean From a press to its release.
---@field isDrag boolean It has left the cell of the press. If not, the release is a `pick`.
---@field isByKeys boolean
---@field isQueued boolean It was made during a move, and is being made again at rest.
---@field words? any[] For the tile of a button: the plain data of that button's moves.
---@field __controls Controls
---@field __press Input
---@field __last Input
---@field __hasMoved? boolean It has been on more than one cell.
---@field __hasPicked? boolean Since the last press.
---@field __isKept? any What its last `pick` returned.
---@field __isOver? boolean
---@field [string] any The gesture's own.
---@overload fun(controls: Controls, play: PlayState, action: Action?, at: Input): Hand
local Hand = Class {}

local SIZE, HALF = Tile.SIZE, Tile.SIZE / 2

local PREVIEW = { places = 'table', lit = 'table', path = 'table', draw = 'function' }

-- A quick drag jumps cells, so the way between two places is walked in steps of this many board units.
local STRIDE, MOST_STRIDES = 6, 200

---@param controls Controls
---@param play PlayState
---@param action Action With none, it waits for a click.
---@param at Input
function Hand:init(controls, play, action, at)
  self.__controls, self.play, self.board, self.action = controls, play, play.board, action
  self.isHeld, self.isQueued = false, queue.isReplaying()
  self:__begin(at)
end

---@return Gesture
function Hand:__gesture()
  return self.action and moves.gestureOf(self.action) or {}
end

---@param at Input
function Hand:__pointAt(at)
  local cell, from = at.cell, self.from
  self.x, self.y = places.spotAt(self.board, at.x - HALF, at.y - HALF, cell.x, cell.y)
  self.across, self.down = (at.x - self.__press.x) / SIZE, (at.y - self.__press.y) / SIZE
  self.isDrag = self.isDrag or cell.x ~= from.x or cell.y ~= from.y
  self.__last, self.__hasMoved = at, self.__hasMoved or self.isDrag
end

---@param at Input A press, or Enter.
function Hand:__begin(at)
  local from = self.from or at.cell
  self.__hasMoved = self.__hasMoved or from.x ~= at.cell.x or from.y ~= at.cell.y
  self.__press, self.from, self.isDrag, self.__hasPicked = at, at.cell, false, false
  self.isByKeys = at.kind == 'enter'
  self:__pointAt(at)
end

---Calls the gesture's `drag` all along the way to a place.
---@param to Input
function Hand:__dragTo(to)
  local last, drag = self.__last, self:__gesture().drag
  local wayX, wayY = to.x - last.x, to.y - last.y
  local length = to.kind == 'step' and 0 or math.sqrt(wayX ^ 2 + wayY ^ 2)
  local strides = math.max(1, math.min(math.ceil(length / STRIDE), MOST_STRIDES))
  for stride = 1, strides do
    local x, y = last.x + wayX * stride / strides, last.y + wayY * stride / strides
    local cell = stride == strides and to.cell or places.nearest(self.board, x, y)
    self:__pointAt { kind = to.kind, cell = cell, x = x, y = y }
    if not self.board.cells[cell.y][cell.x].hole then
      self.play:moveCursorTo(cell.x - 1, cell.y - 1)
    end
    if drag then
      drag(self, cell)
    end
    if self.__isOver then
      return
    end
  end
end

function Hand:__hold()
  local gesture, answer = self:__gesture(), false
  local function press()
    answer = gesture.press(self, self.from)
  end
  self.isHeld = true
  if gesture.press and gesture.pick then
    press()
  elseif gesture.press then
    self:select(self.from, press)
  end
  if gesture.press and answer == false then
    self:drop()
  end
end

function Hand:__letGo()
  local release = self:__gesture().release
  self.isHeld = false
  if release then
    release(self, self.__last.cell)
  end
  self:drop()
end

---@param hook? function Its gesture's `preview` or `hover`.
---@return Preview
function Hand:__preview(hook)
  local shown = hook and hook(self, self.__last.cell) or {}
  expect.fields(shown, hook, 'nil or a table, such as { lit = { tile } }', PREVIEW)
  local moved = { shown.lifted }
  for tile, spot in pairs(shown.places or {}) do
    if type(spot) ~= 'table' or type(spot.x) ~= 'number' or type(spot.y) ~= 'number' then
      blame(
        hook,
        'must give each of its `places` an x and a y, as in { [tile] = { x = 2, y = 3 } }'
      )
    end
    moved[#moved + 1] = tile
  end
  for field, tiles in pairs { lit = shown.lit, path = shown.path, places = moved } do
    expect.tiles(tiles, hook, ('tiles in `%s`'):format(field))
  end
  -- In real time, a wave may take a tile out of the player's hand.
  if not self:__areOnBoard(moved) then
    self:drop()
    return {}
  end
  return shown
end

---@param cell Spot
---@return Tile?
function Hand:tileAt(cell)
  return self.board:tileAt(cell.x, cell.y)
end

---The neighbour of a cell that lies toward the pointer.
---@param cell Spot
---@return Spot neighbour It may be a hole, or off the board.
function Hand:toward(cell)
  local x, y = places.middle(self.board, cell.x, cell.y)
  return (aim(self.board, cell, self.__last.x - x, self.__last.y - y))
end

---@param tiles Tile[]
---@return boolean
function Hand:__areOnBoard(tiles)
  for _, tile in ipairs(tiles) do
    if self.board:tileAt(tile.gridX, tile.gridY) ~= tile then
      return false
    end
  end
  return true
end

---Whether the action takes a move with these arguments.
---@param ... any
---@return boolean
function Hand:allows(...)
  local move = { action = self.action.name, ... }
  if not self:__areOnBoard(moves.tilesOf(move)) then
    return false
  elseif self.isQueued then
    return queue.areAsSeen(moves.tilesOf(move)) and moves.isLegal(self.play, move)
  end
  return moves.allows(self.play, move)
end

---Ends the hand, with no move.
function Hand:drop()
  self.__isOver = true
end

---The same, and shows the player that it was no move.
function Hand:refuse()
  self.__isOver, self.play.highlightedTile = true, nil
  if not self.isQueued then
    events.emit('refuse', self.play)
  end
end

---Makes the move with these arguments, or refuses it. Either ends the hand.
---@param ... any
---@return boolean wasAllowed
function Hand:submit(...)
  if not self.play.canInput or not self:allows(...) then
    self:refuse()
    return false
  end
  self.__controls:make(self.play, { action = self.action.name, ... }, self)
  self.__isOver = not (self:__gesture().keepsHold and self.play.canInput)
  return true
end

---Calls `play:select()` with the cursor on a cell, so that a mod which wraps that has its say.
---@param cell Spot
---@param instead? fun() What the game's own `select` then does, in place of selecting and swapping.
function Hand:select(cell, instead)
  local play = self.play
  local x, y = play.boardHighlightX, play.boardHighlightY
  play:moveCursorTo(cell.x - 1, cell.y - 1)
  selecting.call(play, instead)
  -- A mod's `select` may have moved the cursor on purpose.
  if play.boardHighlightX == cell.x - 1 and play.boardHighlightY == cell.y - 1 then
    play:moveCursorTo(x, y)
  end
end

---Does what a click does. From a `press`, that is not done again at the release.
---@param cell Spot
function Hand:pick(cell)
  local gesture = self:__gesture()
  local function pick()
    self.__isKept = gesture.pick(self, cell)
  end
  self.__hasPicked = true
  if gesture.selects then
    pick()
  else
    self:select(cell, pick)
  end
end

return Hand
