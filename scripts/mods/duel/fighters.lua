-- The two sides of a duel.

local fighters = {}

---@class Fighter
---@field name string
---@field health integer
---@field fullHealth integer
---@field mana table<integer, integer> By colour number.

fighters.BLUE, fighters.GREEN, fighters.YELLOW = 2, 3, 4
fighters.MOST_MANA = 15

---@param name string
---@param health integer
---@return Fighter
function fighters.new(name, health)
  local mana = { [fighters.BLUE] = 0, [fighters.GREEN] = 0, [fighters.YELLOW] = 0 }
  return { name = name, health = health, fullHealth = health, mana = mana }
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

---Tells the player what the side in turn has done. The last two reports show.
---@param play PlayState
---@param deed string
function fighters.report(play, deed)
  play.news = { play.news[2], ('%s %s.'):format(fighters.inTurn(play).name, deed) }
end

return fighters
