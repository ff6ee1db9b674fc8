-- How the mode is played and shown: its gesture, its button, its figures and the row to come.

local boardView = require 'view.board'
local captions = require 'view.captions'
local events = require 'events'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local screen = {}

---@param play PlayState
---@return boolean
local function isRise(play)
  return play.mode.name == 'rise'
end

---@param hand Hand
---@return boolean
local function isStillHeld(hand)
  local tile = hand.tile
  return hand.board:tileAt(tile.gridX, tile.gridY) == tile and tile.gridY <= hand.row
end

---@param board Board
---@param tile Tile
---@param step integer
local function drawArrow(board, tile, step)
  if board.cells[tile.gridY][tile.gridX + step] then
    local x, y = tile.x + 16 + 17 * step, tile.y + 16
    graphics.setColor(theme.night)
    graphics.polygon('fill', x - step, y - 9, x - step, y + 9, x + 11 * step, y)
    graphics.setColor(theme.goldShine)
    graphics.polygon('fill', x, y - 6.5, x, y + 6.5, x + 8.5 * step, y)
  end
end

registry.gestures:register('shove', {
  help = function()
    local confirm, push = prompts.of('confirm'), prompts.of('push')
    return input.isGamepadInUse() and tr('Press %s or hold %s, and move it.', confirm, push)
      or tr('Drag it. Or press %s or hold %s, and move it.', confirm, push)
  end,
  keepsHold = true,
  press = function(hand, cell)
    hand.tile, hand.row = hand:tileAt(cell), cell.y
    return hand.tile ~= nil
  end,
  -- Each cell of the way is a move. The gem is let go once it clears or falls.
  drag = function(hand, cell)
    local tile = hand.tile
    if isStillHeld(hand) and cell.x ~= tile.gridX then
      hand:submit(tile, cell.x > tile.gridX and 1 or -1)
      gSounds.swap:play()
    end
    if hand.isByKeys and cell.y ~= tile.gridY then
      hand:drop()
    end
  end,
  update = function(hand)
    if not isStillHeld(hand) then
      hand:drop()
    end
  end,
  preview = function(hand)
    local function drawWays()
      drawArrow(hand.board, hand.tile, -1)
      drawArrow(hand.board, hand.tile, 1)
    end
    return { lifted = hand.tile, lit = { hand.tile }, draw = drawWays }
  end,
  drawHint = drawArrow,
})

registry.controls:register('rise.raise', {
  title = tr('Raise the stack'),
  key = 'r',
  otherKey = 'pageup',
  button = 'righttrigger',
  where = 'board',
})

registry.buttons:register('raise', {
  -- Translators: A button that lifts the stack.
  title = tr('Raise'),
  help = tr('One row, at once'),
  key = 'rise.raise',
  isShown = isRise,
  activate = function(_, play)
    play:perform('raise')
  end,
})

---@param play PlayState
---@return Gauge[]
function screen.gauges(play)
  local isInDanger = play.board:tilesIn(1, 1, play.board.columns, 1)[1] ~= nil
  return {
    { label = tr('Speed'), value = play.level },
    { label = tr('Longest chain'), value = play.longestChain },
    isInDanger and {
      label = tr('At the top!'),
      value = math.ceil(math.max(0, play.grace) * 5),
      share = play.grace,
      urgent = true,
    } or nil,
  }
end

---@return PlaySummary
function screen.describePlay()
  return { intro = tr('Push gems sideways into lines. What falls and matches again is a chain.') }
end

---@param play PlayState
---@return ResultSummary
function screen.describeResult(play)
  local detail = tr('Speed %d, longest chain %d', play.level, play.longestChain)
  -- Translators: The stack has reached the top, and the game is lost.
  return { heading = tr('Over the top!'), detail = detail }
end

events.on('wave', function(play)
  if isRise(play) and play.wave > 1 then
    captions.callOut(tr('Chain x%d!', play.wave), 36)
  end
end)

local drawOverlay = boardView.drawOverlay

function boardView.drawOverlay(play)
  drawOverlay(play)
  if not isRise(play) then
    return
  end
  local board = play.board
  local _, top = board:cellPosition(1, board.rows + 1)
  for x, tile in ipairs(board.coming) do
    graphics.push()
    graphics.translate(board:cellPosition(x, board.rows + 1))
    tiles.draw(tile)
    graphics.pop()
  end
  graphics.setColor(theme.night, 0.56)
  graphics.rectangle('fill', 0, top, board.viewport.width, 32)
  -- The top glows redder as the stack nears it.
  local highest = board:tilesIn()[1]
  local nearness = highest and math.max(0, 5 - highest.gridY) / 4 or 0
  for band = 1, 8 do
    graphics.setColor(theme.urgent, 0.11 * nearness)
    graphics.rectangle('fill', 0, 0, board.viewport.width, band * band * 0.5)
  end
end

return screen
