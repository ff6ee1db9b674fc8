-- The swap, which is the one kind of move that the game ships with.

local Clearing = require 'engine.clearing'
local moves = require 'engine.search.moves'
local registry = require 'registry'
local search = require 'engine.search'

local swap = registry.actions:register('swap', {
  title = tr('Swap'),
  gesture = 'swap',
  slidesBack = true,

  moves = function(board)
    return search.listed(board)
  end,

  allows = function(board, _, a, b)
    return board:canSwap(a, b)
  end,

  plan = function(board, a, b)
    return Clearing.after(board, function()
      board:swap(a, b, true)
    end, { a, b })
  end,

  perform = function(play, a, b)
    play:swap(a, b)
    -- If input is still open, the swap was turned down.
    return not play.canInput
  end,
})

-- Listing every swap costs a scan of the board for each, where one swap is often enough.
moves.shortcuts[assert(swap.moves)] = {
  any = search.hint,
  has = search.isLegal,
  random = search.randomSwap,
  search = search.hasMove,
  list = search.listedSlowly,
}
