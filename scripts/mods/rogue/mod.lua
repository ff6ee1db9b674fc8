-- A run of rounds, each with a higher goal than the last. Between them you choose a perk, and keep it.

local PlayState = require 'playstate'
local perks = require 'perks'
local registry = require 'registry'
local scaled = require 'engine.scaled'
local wording = require 'engine.wording'

require 'held'

local GOALS = { 1500, 3000, 4500, 6500, 9000, 12000 }
local MOVES, CARDS = 9, 3

---@param play PlayState
---@return integer
local function movesLeft(play)
  return play.lastMove + play:addMoves(0) - play.movesMade
end

---@param play PlayState
local function beginRound(play)
  play.roundStart, play.lastMove = play.score, play.movesMade + MOVES - play:addMoves(0)
  for _, name in ipairs(play.perks) do
    local prepare = perks[name].prepare
    if prepare then
      prepare(play)
    end
  end
end

---Some perks, all different. One that is taken again counts twice.
---@return string[]
local function drawOffer()
  local deck, offer = {}, {}
  for name in pairs(perks) do
    table.insert(deck, name)
  end
  -- The order of `pairs` differs between runs, and the same seed must give the same cards.
  table.sort(deck)
  for card = 1, CARDS do
    offer[card] = table.remove(deck, math.random(#deck))
  end
  return offer
end

---@param play PlayState
---@param name string
---@return boolean
local function isOwned(play, name)
  for _, owned in ipairs(play.perks) do
    if owned == name then
      return true
    end
  end
  return false
end

registry.actions:register('perk', {
  title = tr('Choose a perk'),
  gesture = 'choice',
  moves = function(_, play)
    local moves = {}
    for index, name in ipairs(play.offer) do
      moves[index] = { name }
    end
    return moves
  end,
  describe = function(play, name)
    local perk = perks[name]
    local note = isOwned(play, name) and tr('It adds to what you have.')
    return { title = perk.title, help = wording.sentences(perk.help, note), image = perk.image }
  end,
  worth = function(_, name)
    return perks[name].worth
  end,
  perform = function(play, name)
    if not play.offer[1] then
      return false
    end
    table.insert(play.perks, name)
    play.level, play.offer = play.level + 1, {}
    beginRound(play)
  end,
})

local rogue = registry.modes:register('rogue', {
  -- Translators: The name of a game.
  title = tr.mark('Rogue'),
  help = tr('%d rounds, and a perk after each.', #GOALS),
  actions = { 'swap', 'perk' },
  guide = require 'guide',
  canWin = true,

  start = function(play)
    play.perks, play.offer = {}, {}
    beginRound(play)
  end,

  atRest = function(play)
    local isReached = play.score - play.roundStart >= scaled(GOALS[play.level] or 0)
    if isReached and play.level >= #GOALS then
      play:finish('won')
    elseif isReached then
      play.offer = play.offer[1] and play.offer or drawOffer()
    elseif movesLeft(play) <= 0 then
      play:finish('lost')
    end
  end,

  gauges = function(play)
    local points, goal = play.score - play.roundStart, scaled(GOALS[play.level] or 1)
    return {
      { label = tr('Moves'), value = movesLeft(play), urgent = movesLeft(play) <= 2 },
      {
        label = tr('Points to go'),
        value = math.max(0, math.ceil(goal - points)),
        share = points / goal,
      },
    }
  end,

  describePlay = function(play)
    return {
      label = tr('Rogue'),
      title = tr('Round %d of %d', play.level, #GOALS),
      intro = not play.perks[1] and tr('Score the points within the moves, and choose a perk.')
        or nil,
      movesLeft = movesLeft(play),
    }
  end,

  describeResult = function(play)
    return {
      heading = play.result == 'lost' and tr('The run is over') or nil,
      image = play.result ~= 'won' and 'assets/images/sky/moon.svg' or nil,
      -- Translators: It stands under the score of a game that is over.
      detail = tr('in round %d of %d', play.level, #GOALS),
    }
  end,
})

local pointsFor = PlayState.pointsFor

---@param tile Tile
---@return number
function PlayState:pointsFor(tile)
  local points = pointsFor(self, tile)
  for _, name in ipairs(self.mode == rogue and self.perks or {}) do
    local factor = perks[name].factor
    points = points * (factor and factor(self, tile) or 1)
  end
  return points
end
