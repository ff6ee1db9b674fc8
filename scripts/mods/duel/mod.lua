-- Take turns with a witch on one board. Red gems strike, and three other colours give the mana for
-- spells. Both sides play by the same rules, and the witch takes the game's own hint.

local Board = require 'board'
local PlayState = require 'playstate'
local dealer = require 'engine.dealer'
local fighters = require 'fighters'
local registry = require 'registry'
local spells = require 'spells'
local theme = require 'view.theme'
local wording = require 'engine.wording'

require 'portraits'

local SIDE, COLORS, RED = 8, 6, 1
local LONG_MATCH = 4

-- To a bot, in gems.
local WORTH_OF_A_STRIKE, WORTH_OF_MANA, WORTH_OF_A_TURN = 1.2, 0.6, 5

---@param clearing Clearing
---@return boolean
local function earnsATurn(clearing)
  for _, match in ipairs(clearing.matches) do
    if #match >= LONG_MATCH then
      return true
    end
  end
  return false
end

---What the last turn and this one have done, and what the witch could cast.
---@param play PlayState
---@return string
local function news(play)
  local own, other = fighters.inTurn(play)
  local ready = {}
  for _, spell in ipairs(spells) do
    ready[#ready + 1] = play.witch.mana[spell.color] >= spell.cost and spell.title or nil
  end
  -- Translators: A list of spells.
  local warning = ready[1] and tr('The witch has the mana for %s.', wording.list(ready))
  local words = wording.sentences(fighters.report(play, other), fighters.report(play, own), warning)
  return words ~= '' and words or tr('Red gems strike. A match of four earns another turn.')
end

local duel = registry.modes:register('duel', {
  -- Translators: The name of a game.
  title = tr.mark('Duel'),
  help = tr('Take turns with a witch, and cast spells.'),
  actions = { 'swap', 'moonbeam', 'mend', 'meteor' },
  guide = require 'guide',
  canWin = true,

  start = function(play)
    play.you, play.witch = fighters.new(60), fighters.new(45)
    play.isWitchsTurn, play.keepsTurn, play.isExtraTurn = false, false, false
  end,

  deal = function()
    return dealer.fill(Board(SIDE, SIDE, COLORS))
  end,

  shape = function()
    return SIDE .. ' ' .. COLORS
  end,

  wave = function(play, clearing)
    local own = fighters.inTurn(play)
    for _, tile in ipairs(clearing.removed) do
      if tile.color == RED then
        fighters.strike(play, 1)
      elseif own.mana[tile.color] then
        own.mana[tile.color] = math.min(own.mana[tile.color] + 1, fighters.MOST_MANA)
      end
    end
    play.keepsTurn = play.keepsTurn or earnsATurn(clearing)
  end,

  worth = function(play, clearing)
    local own, worth = fighters.inTurn(play), earnsATurn(clearing) and WORTH_OF_A_TURN or 0
    for _, tile in ipairs(clearing.removed) do
      local hasRoom = (own.mana[tile.color] or math.huge) < fighters.MOST_MANA
      worth = worth + (tile.color == RED and WORTH_OF_A_STRIKE or hasRoom and WORTH_OF_MANA or 0)
    end
    return worth
  end,

  atRest = function(play)
    if play.witch.health == 0 or play.you.health == 0 then
      play:finish(play.witch.health == 0 and 'won' or 'lost')
    end
  end,

  -- This is asked once after each move, so it is also where the turn passes.
  opponent = function(play)
    play.isExtraTurn, play.keepsTurn = play.keepsTurn, false
    if not play.isExtraTurn then
      play.isWitchsTurn = not play.isWitchsTurn
      fighters.inTurn(play).deeds = { damage = 0 }
    end
    return play.isWitchsTurn and play:hint() or nil
  end,

  gauges = function(play)
    local gauges = {}
    for index, spell in ipairs(spells) do
      local mana = play.you.mana[spell.color]
      gauges[index] = {
        label = tr('Mana for %s', spell.title),
        value = wording.outOf(mana, spell.cost),
        share = mana / spell.cost,
        icon = spell.image,
        color = theme.gems[spell.color],
      }
    end
    return gauges
  end,

  describePlay = function(play)
    local first = play.isWitchsTurn and tr("The witch's turn") or tr('Your turn')
    local again = play.isWitchsTurn and tr("The witch's turn again") or tr('Your turn again')
    return {
      label = tr('Duel'),
      title = play.isExtraTurn and again or first,
      intro = news(play),
    }
  end,

  describeResult = function(play)
    return {
      heading = play.result == 'lost' and tr('The witch wins') or nil,
      -- Translators: It stands under the score: the player's health, and the witch's.
      detail = tr('with %d health to her %d', play.you.health, play.witch.health),
      image = play.result == 'lost' and 'witch.svg' or nil,
    }
  end,
})

local pointsFor = PlayState.pointsFor

---The score is the player's alone.
---@param tile Tile
---@return number
function PlayState:pointsFor(tile)
  return self.mode == duel and self.isWitchsTurn and 0 or pointsFor(self, tile)
end
