-- Draws a level round one idea or two. Whether it is any good is for the bot to say.

local figures = require 'content.daily.figures'
local ideas = require 'content.daily.ideas'
local twists = require 'content.daily.twists'

-- stylua: ignore
local ADJECTIVES = {
  'Amber', 'Ancient', 'Distant', 'Drifting', 'Emerald', 'Forgotten', 'Golden', 'Hidden', 'Hollow',
  'Lonely', 'Lunar', 'Midnight', 'Misty', 'Northern', 'Pale', 'Quiet', 'Restless', 'Secret', 'Silver',
  'Sleeping', 'Starlit', 'Twilight', 'Velvet', 'Violet', 'Wandering', 'Whispering', 'Windy', 'Winter',
  'Wishing',
}

-- What a goal shrinks to beside another.
local SHARED = 0.65

---@type Idea[]
local leads = {}
for _, idea in ipairs(ideas) do
  leads[#leads + 1] = idea.nouns and idea or nil
end

---The day decides the leading idea, and the board's size and corners. No two days of a year have the
---same of all three.
---@param day integer
---@return MadeLevel? level With no moves yet. Nil if its ideas did not fit on the board.
return function(day)
  local index, turn = day % #leads + 1, math.floor(day / #leads)
  local lead, plan, roll = leads[index], figures.board(turn + 10 * index), math.random(10)
  local hasTwoGoals = roll > 5
  local second = roll > 1 and figures.anyOf(hasTwoGoals and ideas or twists) or nil
  local size = hasTwoGoals and SHARED or 1
  if second == lead or not lead.add(plan, size) or second and not second.add(plan, size) then
    return nil
  end
  local level, nouns = plan:toLevel(), assert(lead.nouns)
  -- These lengths have no common factor, so a title takes years to come round.
  local noun = nouns[turn % #nouns + 1]
  level.title = ADJECTIVES[day * 12 % #ADJECTIVES + 1] .. ' ' .. noun
  level.intro = second and lead.intro .. ' ' .. second.intro or lead.intro
  return level
end
