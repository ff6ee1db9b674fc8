-- The two sides of a duel.

local registry = require 'registry'

local fighters = {}

---@class Fighter
---@field health integer
---@field fullHealth integer
---@field mana table<integer, integer> By colour number.
---@field deeds { spell: string?, damage: integer } What its last turn did.

fighters.BLUE, fighters.GREEN, fighters.YELLOW = 2, 3, 4
fighters.MOST_MANA = 15

---@param health integer
---@return Fighter
function fighters.new(health)
  local mana = { [fighters.BLUE] = 0, [fighters.GREEN] = 0, [fighters.YELLOW] = 0 }
  return { health = health, fullHealth = health, mana = mana, deeds = { damage = 0 } }
end

---@param play PlayState
---@return Fighter own The one whose turn it is.
---@return Fighter other
function fighters.inTurn(play)
  if play.isWitchsTurn then
    return play.witch, play.you
  end
  return play.you, play.witch
end

---@param fighter Fighter
---@param amount integer Less than 0 hurts.
function fighters.heal(fighter, amount)
  fighter.health = math.max(0, math.min(fighter.health + amount, fighter.fullHealth))
end

---The side in turn hurts the other.
---@param play PlayState
---@param damage integer
function fighters.strike(play, damage)
  local own, other = fighters.inTurn(play)
  own.deeds.damage = own.deeds.damage + damage
  fighters.heal(other, -damage)
end

---Such as 'You cast Meteor and struck for 3.'
---@param play PlayState
---@param fighter Fighter
---@return string?
function fighters.report(play, fighter)
  local deeds, isYou = fighter.deeds, fighter == play.you
  -- An older save has the spell's title here, which is its name with a capital.
  local action = deeds.spell and registry.actions.entries[deeds.spell:lower()]
  local spell, damage = action and action.title, deeds.damage
  if spell and damage > 0 then
    return isYou and tr('You cast %s and struck for %d.', spell, damage)
      or tr('The witch cast %s and struck for %d.', spell, damage)
  elseif spell then
    return isYou and tr('You cast %s.', spell) or tr('The witch cast %s.', spell)
  elseif damage > 0 then
    -- Translators: To strike for 3 is to take 3 from the other side's health.
    return isYou and tr('You struck for %d.', damage) or tr('The witch struck for %d.', damage)
  end
end

return fighters
