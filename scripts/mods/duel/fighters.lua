-- The two sides of a duel.

local fighters = {}

---@class Fighter
---@field name string
---@field health integer
---@field fullHealth integer
---@field mana table<integer, integer> By colour number.
---@field deeds { spell: string?, damage: integer } What its last turn did.

fighters.BLUE, fighters.GREEN, fighters.YELLOW = 2, 3, 4
fighters.MOST_MANA = 15

---@param name string
---@param health integer
---@return Fighter
function fighters.new(name, health)
  local mana = { [fighters.BLUE] = 0, [fighters.GREEN] = 0, [fighters.YELLOW] = 0 }
  return { name = name, health = health, fullHealth = health, mana = mana, deeds = { damage = 0 } }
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
---@param fighter Fighter
---@return string?
function fighters.report(fighter)
  local deeds, words = fighter.deeds, {}
  words[#words + 1] = deeds.spell and 'cast ' .. deeds.spell
  words[#words + 1] = deeds.damage > 0 and 'struck for ' .. deeds.damage or nil
  return words[1] and ('%s %s.'):format(fighter.name, table.concat(words, ' and '))
end

return fighters
