-- Draws a level round one idea or two. Whether it is any good is for the bot to say.

local figures = require 'content.daily.figures'
local ideas = require 'content.daily.ideas'
local twists = require 'content.daily.twists'

-- Translators: Each adjective of this file goes with any noun of ideas.lua, so it must suit every gender.
local ADJECTIVES = {
  tr.mark('Amber'),
  tr.mark('Ancient'),
  tr.mark('Distant'),
  tr.mark('Drifting'),
  tr.mark('Emerald'),
  tr.mark('Forgotten'),
  tr.mark('Golden'),
  tr.mark('Hidden'),
  tr.mark('Hollow'),
  tr.mark('Lonely'),
  tr.mark('Lunar'),
  tr.mark('Midnight'),
  tr.mark('Misty'),
  tr.mark('Northern'),
  tr.mark('Pale'),
  tr.mark('Quiet'),
  tr.mark('Restless'),
  tr.mark('Secret'),
  tr.mark('Silver'),
  tr.mark('Sleeping'),
  tr.mark('Starlit'),
  tr.mark('Twilight'),
  tr.mark('Velvet'),
  tr.mark('Violet'),
  tr.mark('Wandering'),
  tr.mark('Whispering'),
  tr.mark('Windy'),
  tr.mark('Winter'),
  tr.mark('Wishing'),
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
  local level, nouns =
    plan:toLevel(), --[[@as MadeLevel]]
    assert(lead.nouns)
  -- These lengths have no common factor, so a title takes years to come round.
  level.titleParts = { ADJECTIVES[day * 12 % #ADJECTIVES + 1], nouns[turn % #nouns + 1] }
  level.introParts = { lead.intro, second and second.intro }
  level.title, level.intro =
    table.concat(level.titleParts, ' '), table.concat(level.introParts, ' ')
  return level
end
