local Game = require 'main'
local invariants = require 'tools.invariants'
local layout = require 'view.layout'
local phases = require 'engine.move.phases'
local savedGame = require 'saves.game'

---For tests: sits at a whole Game and plays it with simulated keys and clicks.
---@class Player
---@field game Game
---@overload fun(options?: StartOptions): Player
local Player = Class {}

-- Longer than a real frame, to keep tests quick, and short enough to see every animation.
local FRAME, PATIENCE = 1 / 20, 2000

---@param options? StartOptions
function Player:init(options)
  self.game = Game()
  self.game:start(options or {})
end

---Quits, and starts on the title screen with the same saves and settings.
function Player:restart()
  self.game:leaveScreen()
  self:init()
end

---Removes all stars, high scores and saved games.
function Player.forgetSaves()
  for _, key in ipairs { 'game', 'levels', 'highScores', '__bests', '__totals' } do
    storage.set(key, nil)
  end
  for _, saved in ipairs(savedGame.summaries()) do
    savedGame.remove(saved.mode)
  end
end

---One update and one draw.
---@param event? InputEvent
---@param dt? number
function Player:frame(event, dt)
  input.simulate(event)
  self.game:update(dt or FRAME)
  graphics.clear(0, 0, 0)
  self.game:draw()
  input.simulate()
end

---@param seconds number
function Player:wait(seconds)
  for _ = 1, math.floor(seconds / FRAME + 0.5) do
    self:frame()
  end
end

---@param ... string Keys, in order.
function Player:press(...)
  for _, key in ipairs { ... } do
    self:frame { key = key }
  end
end

---@param ... GamepadButton In order.
function Player:pressButton(...)
  for _, button in ipairs { ... } do
    self:frame { button = button }
  end
end

---@param x number
---@param y number
function Player:click(x, y)
  self:frame { x = x, y = y, mouse = 'press' }
  self:frame { mouse = 'release' }
end

---@return PlayState
function Player:play()
  return self.game:currentPlay() or error('no board is on screen', 2)
end

---@param x integer
---@param y integer
function Player:clickCell(x, y)
  self:click(layout.cellCenter(self:play().board, x, y))
end

---Drags through cells.
---@param ... integer A column and a row for each.
function Player:drag(...)
  local cells = { ... }
  for index = 1, #cells, 2 do
    local x, y = layout.cellCenter(self:play().board, cells[index], cells[index + 1])
    self:frame { x = x, y = y, mouse = index == 1 and 'press' or nil }
  end
  self:frame { mouse = 'release' }
end

---Walks the cursor to a cell with the arrow keys, and presses Enter.
---@param x integer
---@param y integer
function Player:enterCell(x, y)
  local across, down = x - 1 - self:play().boardHighlightX, y - 1 - self:play().boardHighlightY
  for _ = 1, math.abs(across) do
    self:press(across > 0 and 'right' or 'left')
  end
  for _ = 1, math.abs(down) do
    self:press(down > 0 and 'down' or 'up')
  end
  -- The arrows jump over holes, so those steps may have led elsewhere.
  if table.concat(self:play().board:toRows()):find('#') then
    self:play():moveCursorTo(x - 1, y - 1)
  end
  self:press('return')
end

---Runs frames until the board is at rest, and checks that it is whole.
function Player:finishMove()
  local play = self:play()
  phases.runToRest(play, PATIENCE, function()
    self:frame()
  end)
  local problem = invariants.problemWith(play)
  if problem then
    error(problem, 2)
  end
end

---Makes the first legal move, and waits for rest.
---@param pick? fun(player: Player, x: integer, y: integer) The default is `Player.clickCell`.
function Player:makeMove(pick)
  local move = self:play().board:findMoves(1)[1]
  for _, tile in ipairs(move) do
    (pick or self.clickCell)(self, tile.gridX, tile.gridY)
  end
  self:finishMove()
end

---The dialog or screen that has the input.
---@return any
function Player:focus()
  return self.game:topDialog() or self.game.screen
end

---@param label string
---@return MenuItem item
---@return integer index
function Player:find(label)
  local focus, labels = self:focus(), {}
  for index, item in ipairs(((focus.layOut or focus.buttons)(focus, self.game))) do
    if item.label == label then
      return item, index
    end
    labels[#labels + 1] = item.label
  end
  error(("there is no '%s' on screen, only %s"):format(label, table.concat(labels, ', ')), 2)
end

---@param box Box
function Player:clickBox(box)
  self:click(box.x + box.width / 2, box.y + box.height / 2)
end

---@param label string
function Player:clickOn(label)
  self:clickBox(self:find(label).box)
end

---Goes to an item with the down key, and presses Enter.
---@param label string
function Player:enterOn(label)
  local _, index = self:find(label)
  for _ = 1, PATIENCE do
    if self:focus().selected == index then
      return self:press('return')
    end
    self:press('down')
  end
  error(("the keys never reach '%s'"):format(label), 2)
end

---Draws a frame, and gives all the text in it, a line for each piece.
---@return string
function Player:read()
  local pieces, print, printf = {}, graphics.print, graphics.printf
  ---@param words string|number
  local function note(words)
    pieces[#pieces + 1] = words
  end
  rawset(graphics, 'print', note)
  rawset(graphics, 'printf', note)
  self.game:draw()
  rawset(graphics, 'print', print)
  rawset(graphics, 'printf', printf)
  return table.concat(pieces, '\n')
end

---Fails unless some text is on screen, once any fade is over.
---@param words string
function Player:sees(words)
  self:wait(0.15)
  local shown = self:read()
  if not shown:find(words, 1, true) then
    error(("expected to see '%s', but the screen says:\n%s"):format(words, shown), 2)
  end
end

return Player
