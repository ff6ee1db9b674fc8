-- Second ideas that ask for nothing, and change how the board moves.

local figures = require 'content.daily.figures'

---Adds fields to each cell of the left half.
---@param plan Plan
---@param fieldsAt fun(x: integer, y: integer): table
local function putAll(plan, fieldsAt)
  for y = 1, plan.rows do
    for x = 1, plan.half do
      plan:put(x, y, plan:has(x, y) and fieldsAt(x, y) or {})
    end
  end
end

---Turns the board over, so that what stood at its top is now at the bottom.
---@param plan Plan
local function turnOver(plan)
  for y = 1, math.floor(plan.rows / 2) do
    plan.cells[y], plan.cells[plan.rows + 1 - y] = plan.cells[plan.rows + 1 - y], plan.cells[y]
  end
  for _, relic in ipairs(plan.level.buried or {}) do
    relic.y = plan.rows + 2 - relic.y - relic.height
  end
end

---@type Idea[]
return {
  {
    intro = tr.mark('The belts move after each move.'),
    add = function(plan)
      local row, column = math.random(3, plan.rows - 1), math.random(2, plan.half - 1)
      local way = figures.anyOf { 'up', 'down', 'left', 'right' }
      local isAcross = way == 'left' or way == 'right'
      putAll(plan, function(x, y)
        local isOnIt = isAcross and y == row and 2 * x < plan.columns
          or not isAcross and x == column
        return { belt = isOnIt and way or nil }
      end)
      return true
    end,
  },
  {
    intro = tr.mark('Here the gems fall upward.'),
    add = function(plan)
      turnOver(plan)
      putAll(plan, function()
        return { falls = 'up' }
      end)
      return true
    end,
  },
  {
    intro = tr.mark('Currents run in from both sides.'),
    add = function(plan)
      local first = math.random(3, plan.rows - 2)
      putAll(plan, function(x, y)
        return { falls = y >= first and x < plan.half and 'right' or nil }
      end)
      return true
    end,
  },
  {
    intro = tr.mark('Gems come round again through the portals.'),
    add = function(plan)
      local from = math.random(1, plan.half - 2)
      local to = math.random(from + 1, math.floor(plan.columns / 2))
      local bottom, top = plan:endOf(from, -1), plan:endOf(to, 1)
      plan:put(from, bottom, { portal = 'Z' })
      plan:put(to, top, { letter = 'Z' })
      return true
    end,
  },
  {
    intro = tr.mark('No swap crosses a wall.'),
    add = function(plan)
      local column, top = math.random(2, plan.half - 1), math.random(2, plan.rows - 3)
      local bottom = top + math.random(2, 4)
      putAll(plan, function(x, y)
        local isOnIt = x == column and y >= top and y <= bottom and plan:has(x + 1, y)
        return { walls = isOnIt and 'right' or nil }
      end)
      return true
    end,
  },
  {
    intro = tr.mark('The spawners bring specials.'),
    add = function(plan)
      local x, variety = math.random(2, plan.half), figures.anyOf { 'bomb', 'row', 'column' }
      plan:put(x, plan:endOf(x, 1), { spawns = { variety = variety, chance = 0.15, most = 2 } })
      return true
    end,
  },
  {
    intro = tr.mark('Gems slide round the stones.'),
    add = function(plan)
      local spot = figures.roomFor(plan, 1, 1)
      plan.level.slide = true
      if spot then
        plan:put(spot.x, spot.y, { variety = 'stone' })
      end
      return spot and spot.x > 1 and spot.y < plan.rows - 1
    end,
  },
}
