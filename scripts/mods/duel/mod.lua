-- Take turns with a witch on one board. Red gems strike, and three other colours give the mana for
-- spells. Both sides play by the same rules, and the witch takes the game's own hint.

local Board = require 'board'
local PlayState = require 'playstate'
local dealer = require 'engine.dealer'
local fighters = require 'fighters'
local registry = require 'registry'
local spells = require 'spells'
local theme = require 'view.theme'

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
  local lines, ready = { fighters.report(other) }, {}
  lines[#lines + 1] = fighters.report(own)
  for _, spell in ipairs(spells) do
    ready[#ready + 1] = play.witch.mana[spell.color] >= spell.cost and spell.title or nil
  end
  lines[#lines + 1] = ready[1]
    and ('The witch has the mana for %s.'):format(table.concat(ready, ', '))
  return lines[1] and table.concat(lines, ' ')
    or 'Red gems strike. A match of four earns another turn.'
end

local duel = registry.modes:register('duel', {
  title = 'Duel',
  help = 'Take turns with a witch, and cast spells.',
  actions = { 'swap', 'moonbeam', 'mend', 'meteor' },
  guide = require 'guide',
  canWin = true,

  start = function(play)
    play.you, play.witch = fighters.new('You', 60), fighters.new('The witch', 45)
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
        label = 'Mana for ' .. spell.title,
        value = ('%d / %d'):format(mana, spell.cost),
        share = mana / spell.cost,
        icon = spell.image,
        color = theme.gems[spell.color],
      }
    end
    return gauges
  end,

  describePlay = function(play)
    local title = play.isWitchsTurn and "The witch's turn" or 'Your turn'
    return {
      label = 'Duel',
      title = title .. (play.isExtraTurn and ' again' or ''),
      intro = news(play),
    }
  end,

  describeResult = function(play)
    return {
      heading = play.result == 'lost' and 'The witch wins' or nil,
      detail = ('with %d health to her %d'):format(play.you.health, play.witch.health),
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
