-- The gesture 'swap': drag a tile onto its neighbour, or pick one and then the other.

local aim = require 'screens.play.aim'
local events = require 'events'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local rules = require 'rules'

---@type Gesture
local swap = {
  help = function()
    return input.isGamepadInUse() and tr('Press %s on each gem.', prompts.of('confirm'))
      or tr('Drag a gem onto another, or press %s on each.', prompts.of('confirm'))
  end,
  gives = { least = 2, most = 2, words = 'two tiles' },
  selects = true,
  flick = 0.45,
}

---@param hand Hand
---@param from? Tile
---@param to? Tile
---@return Tile[]? pair In whichever order the action allows.
local function pairOf(hand, from, to)
  if from and to and from ~= to then
    return hand:allows(from, to) and { from, to } or hand:allows(to, from) and { to, from } or nil
  end
end

---@param hand Hand
---@param pair? Tile[]
local function finish(hand, pair)
  if pair then
    hand:submit(unpack(pair))
  else
    hand:refuse()
  end
end

function swap.joins(board, from, to)
  return board:areNeighbours(from, to) or board:canSwap(from, to)
end

---Selects a tile, or makes the move of the selected one and this.
function swap.pick(hand, cell)
  local play, tile = hand.play, hand:tileAt(cell)
  local selected = play.highlightedTile ~= tile and play.highlightedTile or nil
  local pair, isGames = pairOf(hand, selected, tile), hand.action.name == 'swap'
  local isFar = selected and tile and not pair and not hand.board:areNeighbours(selected, tile)
  if tile and isFar and not tile:isFixed() and not hand.isByKeys and rules.assists then
    -- A mod's `select` may have a use for the two. If not, the player has changed their mind.
    local isRefused = not isGames
      or events.__intercept('refuse', function()
        hand:select(cell)
      end)
    if isRefused then
      play.highlightedTile = nil
      hand:select(cell)
    end
  elseif
    not tile
    or (pair or not tile:isFixed()) and (not selected or isGames and (pair or not hand.isQueued))
  then
    hand:select(cell)
  else
    hand:select(cell, function()
      finish(hand, pair)
    end)
  end
end

function swap.press(hand, cell)
  -- With a tile selected, this press may be its partner or a fresh drag. The release tells.
  if not hand.play.highlightedTile then
    hand:pick(cell)
  end
  return hand.play.highlightedTile ~= nil
end

---@param hand Hand
---@param cell Spot
local function swapWith(hand, cell)
  local play, board, from = hand.play, hand.board, hand:tileAt(hand.from)
  if from and play.highlightedTile ~= from then
    play.highlightedTile = nil
    hand:pick(hand.from)
  end
  if not from or play.highlightedTile ~= from then
    return hand:drop()
  end
  -- Off one edge lies the other, for rules that make the two neighbours.
  local x, y = (cell.x - 1) % board.columns + 1, (cell.y - 1) % board.rows + 1
  local to = board:tileAt(x, y)
  local isReached = hand:tileAt(cell) or to and board:areNeighbours(from, to)
  local pair = isReached and pairOf(hand, from, to) or nil
  local shown = pair and { x = x, y = y } or hand.from
  play:moveCursorTo(shown.x - 1, shown.y - 1)
  finish(hand, pair)
end

function swap.drag(hand)
  -- A click may wander over the edge of its cell.
  hand.isDrag = hand.across ^ 2 + hand.down ^ 2 >= swap.flick ^ 2
  if hand.isDrag then
    local partner, isSure = aim(hand.board, hand.from, hand.across, hand.down)
    if isSure then
      swapWith(hand, partner)
    end
  end
end

---Where a tile may swap with one that is further off, the release says which is meant.
function swap.release(hand, cell)
  local from, to = hand:tileAt(hand.from), hand:tileAt(cell)
  local isPartner = from and to and from ~= to and swap.joins(hand.board, from, to)
  swapWith(hand, isPartner and cell or aim(hand.board, hand.from, hand.across, hand.down))
end

return registry.gestures:register('swap', swap)
