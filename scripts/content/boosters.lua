-- The move that uses a booster, and the three boosters. Together they come one for every five stars.

local Catalog = require 'engine.catalog'
local Clearing = require 'engine.clearing'
local boosters = require 'engine.boosters'
local countdown = require 'engine.countdown'
local events = require 'events'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'

local MORE_MOVES = 3

events.define('boosterUsed')

registry.actions:register(boosters.ACTION, {
  gesture = 'booster',
  isUnlisted = true,
  followsLoss = true,

  allows = function(_, play, id, tile)
    local booster = registry.boosters.entries[id]
    return booster and boosters.allows(play, booster, tile)
  end,

  perform = function(play, name, tile)
    local booster, used = registry.boosters.entries[name], boosters.usedIn(play)
    local id = Catalog.idOf(booster)
    used[id] = (used[id] or 0) + 1
    play.__boosters, play.result = used, nil
    play.mostStars = math.min(levelGoals.mostStarsIn(play), boosters.MOST_STARS)
    events.emit('boosterUsed', play, booster, tile)
    booster.use(play, tile)
  end,
})

---@param play PlayState
---@param tile Tile
---@return Clearing
local function strike(play, tile)
  local clearing = Clearing(play.board)
  clearing:blast('boosterHammer', tile, { tile })
  return clearing
end

registry.boosters:register('hammer', {
  title = tr('Hammer'),
  help = tr('Hits one piece, as a blast would.'),
  image = 'assets/images/ui/hammer.svg',
  firstAt = 5,
  every = 15,
  order = 10,
  needsTile = true,
  allows = function(play, tile)
    local clearing = strike(play, assert(tile))
    return clearing.removed[1] or clearing.chipped[1]
  end,
  use = function(play, tile)
    play:clear(strike(play, assert(tile)))
  end,
})

registry.boosters:register('moreMoves', {
  title = tr.plural('%s more move', '%s more moves', MORE_MOVES),
  help = tr('Plays on when the moves have run out.'),
  image = 'assets/images/ui/more-moves.svg',
  firstAt = 10,
  every = 15,
  order = 30,
  followsLoss = true,
  allows = function(play)
    return play.stage and levelGoals.movesLeft(play) == 0 and countdown.left(play) ~= 0
  end,
  use = function(play)
    play:addMoves(MORE_MOVES)
  end,
})

registry.boosters:register('shuffle', {
  title = tr('Shuffle'),
  help = tr('Mixes the gems that can move.'),
  image = 'assets/images/ui/shuffle.svg',
  firstAt = 15,
  every = 15,
  order = 20,
  -- It takes two colours to make a difference.
  allows = function(play)
    local seen
    for _, tile in ipairs(play.board:tilesIn()) do
      if tile.color and not tile:isFixed() then
        if seen and seen ~= tile.color then
          return true
        end
        seen = tile.color
      end
    end
  end,
  use = function(play)
    play:shuffle()
  end,
})
