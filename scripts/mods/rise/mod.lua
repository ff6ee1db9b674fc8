-- A stack that climbs in real time. Nothing locks the board, so you can swap while it clears.

local Clearing = require 'engine.clearing'
local Stack = require 'stack'
local motion = require 'engine.motion'
local registry = require 'registry'
local screen = require 'screen'

-- Time passes in ticks, so that a game goes the same at any frame rate. The others are in ticks.
local TICK, HANG, GRACE, EACH_SPEED = 0.05, 14, 50, 400

---Clears a wave. The gems above it hang for a moment, and what they then match is a chain's next link.
---@param play PlayState
---@param clearing Clearing
local function clear(play, clearing)
  if not clearing.groups[1] then
    return
  end
  local link = 1
  for _, tile in ipairs(clearing.removed) do
    link = math.max(link, tile.link or 1)
  end
  local hang = HANG + math.ceil(play:applyWave(clearing, link) / TICK)
  for _, gone in ipairs(clearing.removed) do
    for _, tile in ipairs(play.board:tilesIn(gone.gridX, 1, gone.gridX, gone.gridY)) do
      tile.link, tile.hang = link + 1, hang
    end
  end
  -- Chains and large clears stop the stack for longer.
  play.pause = math.max(play.pause, hang + 20 * (link - 1) + 4 * (#clearing.removed - 3))
  play.longestChain = math.max(play.longestChain, link)
end

---@param play PlayState
local function tick(play)
  local board = play.board --[[@as Stack]]
  board:drop()
  clear(play, Clearing.ofWave(board))
  play.ticks, play.pause = play.ticks + 1, math.max(0, play.pause - 1)
  play.level = 1 + math.floor(play.ticks / EACH_SPEED)
  if board:tilesIn(1, 1, board.columns, 1)[1] then
    play.grace, play.isRaising = play.grace - (play.pause == 0 and 1 / GRACE or 0), nil
  elseif play.isRaising or play.pause == 0 then
    play.grace = 1
    board.lift = board.lift + (play.isRaising and 0.125 or 0.004 + 0.0012 * play.level)
  end
  if play.grace <= 0 then
    play:finish('lost')
  elseif board.lift >= 1 then
    board:climb()
    play.isRaising, play.boardHighlightY = nil, math.max(0, play.boardHighlightY - 1)
  end
end

---@param board Board
---@param tile Tile
---@param step integer -1 or 1
---@return Clearing
local function plan(board, tile, step)
  local x, y, other = tile.gridX, tile.gridY, board:tileAt(tile.gridX + step, tile.gridY)
  return Clearing.after(board, function()
    board:exchange(x, y, x + step, y)
  end, other and { tile, other })
end

registry.actions:register('shove', {
  title = tr('Shove'),
  help = tr('Move a gem sideways, past others or into a gap.'),
  gesture = 'shove',
  plan = plan,
  worth = require 'advice',
  area = function(board, tile, step)
    return { tile, board:tileAt(tile.gridX + step, tile.gridY) }
  end,
  moves = function(board)
    local moves = {}
    for _, tile in ipairs(board:tilesIn()) do
      moves[#moves + 1] = tile.gridX > 1 and { tile, -1 } or nil
      moves[#moves + 1] = tile.gridX < board.columns and { tile, 1 } or nil
    end
    return moves
  end,
  perform = function(play, tile, step)
    local clearing, other =
      plan(play.board, tile, step), play.board:tileAt(tile.gridX + step, tile.gridY)
    play.board:exchange(tile.gridX, tile.gridY, tile.gridX + step, tile.gridY)
    play.movesMade = play.movesMade + 1
    motion.glide { tile, other }
    clear(play, clearing)
  end,
})

-- Its button makes it. It is listed only for a low stack, so an empty board is not a dead one.
registry.actions:register('raise', {
  gesture = false,
  allows = function()
    return true
  end,
  moves = function(board)
    return board:tilesIn(1, 1, board.columns, board.rows - 3)[1] and {} or { {} }
  end,
  worth = function()
    return 0.9
  end,
  perform = function(play)
    play.isRaising = true
  end,
})

registry.modes:register('rise', {
  -- Translators: The name of a game.
  title = tr.mark('Rise'),
  help = tr('Keep a climbing stack from the top.'),
  actions = { 'shove', 'raise' },
  boardClass = Stack,
  matches = false,
  guide = require 'guide',
  gauges = screen.gauges,
  describePlay = screen.describePlay,
  describeResult = screen.describeResult,
  start = function(play)
    play.ticks, play.spare, play.pause, play.grace, play.longestChain = 0, 0, 0, 1, 1
  end,
  shape = function()
    return 'stack'
  end,
  deal = function()
    local board = Stack(6, 11, 5)
    for _ = 1, 6 do
      board:climb()
    end
    return board
  end,
  update = function(play, dt)
    -- The window is unfocused while someone edits, and that must not cost them the game.
    play.spare = play.spare + (window.hasFocus() and dt or 0)
    while play.spare >= TICK and not play.result do
      play.spare = play.spare - TICK
      tick(play)
    end
  end,
})
