-- What a level of the day can be about. Each idea adds its pieces and its goal to a plan.

local Tile = require 'tile'
local figures = require 'content.daily.figures'

---@class Idea
---@field intro string Half a line, for the note beside the board.
---@field nouns? string[] For the title. Only an idea that has them can be a level's first.
---@field add fun(plan: Plan, size: number): any Whether it has fitted. The size is 1, or less beside another goal.

---@param least integer
---@param most integer
---@param size number
---@return integer
local function about(least, most, size)
  return math.floor(math.random(least, most) * size + 0.5)
end

---Puts a rectangle somewhere, with its mirror image.
---@param plan Plan
---@param width integer
---@param height integer
---@param fields table
---@return Spot? topLeft
local function addBlock(plan, width, height, fields)
  local spot = figures.roomFor(plan, width, height)
  for index = 0, spot and width * height - 1 or -1 do
    plan:put(assert(spot).x + index % width, assert(spot).y + math.floor(index / width), fields)
  end
  return spot
end

---@type Idea[]
return {
  {
    -- Translators: The nouns of this file make titles with the adjectives of drawing.lua.
    nouns = { tr.mark('Frost'), tr.mark('Glacier'), tr.mark('Rink'), tr.mark('Snowfield') },
    intro = tr.mark('Clear gems on the ice to melt it.'),
    add = function(plan, size)
      table.insert(plan.level.goals, { type = 'ice' })
      local core = math.random(1, 3)
      return figures.lay(plan, about(18, 28, size), function(isCore)
        return { floor = 'ice', floorLayers = isCore and core or 1 }
      end)
    end,
  },
  {
    -- Translators: A well is one for water.
    nouns = { tr.mark('Descent'), tr.mark('Landing'), tr.mark('Moonfall'), tr.mark('Well') },
    intro = tr.mark('Bring the moonstones to the arrows.'),
    add = function(plan, size)
      table.insert(plan.level.goals, { type = 'moonstones' })
      local first = plan.half - math.random(0, 2)
      for x = first, size < 1 and first or 2, -2 do
        local y = plan:endOf(x, 1)
        if plan:isFree(x, y) then
          plan:put(x, y, { variety = 'moonstone' })
        end
      end
      return true
    end,
  },
  {
    nouns = { tr.mark('Attic'), tr.mark('Cargo'), tr.mark('Harbour'), tr.mark('Storehouse') },
    intro = tr.mark('Match beside the crates to break them.'),
    add = function(plan, size)
      table.insert(plan.level.goals, { type = 'crates' })
      local layers, gift = math.random(1, 2), math.random(3) == 1 and 'bomb' or nil
      return figures.lay(plan, about(12, 18, size), function(isCore)
        local fields = { variety = 'crate', layers = isCore and layers + 1 or layers }
        fields.holds, gift = gift, nil
        return fields
      end)
    end,
  },
  {
    nouns = { tr.mark('Glow'), tr.mark('Lagoon'), tr.mark('Lantern'), tr.mark('Mirror') },
    intro = tr.mark('Match on moonlight to spread it.'),
    add = function(plan, size)
      local cells = plan:count(function(x, y)
        return plan:has(x, y)
      end)
      local count = math.floor(cells * (size < 1 and 0.6 or 0.75))
      table.insert(plan.level.goals, { type = 'moonlight', count = count })
      return figures.lay(plan, math.random(4, 7), function()
        return { floor = 'moonlight' }
      end)
    end,
  },
  {
    nouns = { tr.mark('Anchorage'), tr.mark('Gate'), tr.mark('Knot'), tr.mark('Necklace') },
    intro = tr.mark('Match the chained gems to free them.'),
    add = function(plan, size)
      table.insert(plan.level.goals, { type = 'chains' })
      local core = math.random(1, 2)
      return figures.lay(plan, about(10, 14, size), function(isCore)
        return { cover = 'chain', coverLayers = isCore and core or 1 }
      end, math.random(3) > 1)
    end,
  },
  {
    -- Translators: A cache is one of hidden treasure.
    nouns = { tr.mark('Cache'), tr.mark('Hoard'), tr.mark('Treasure'), tr.mark('Wreck') },
    intro = tr.mark('Melt the ice over the relics.'),
    add = function(plan, size)
      table.insert(plan.level.goals, { type = 'relics' })
      local buried = {}
      while #buried < (size < 1 and 2 or 3) do
        local width, height = math.random(2, 3), math.random(1, 2)
        local spot = addBlock(plan, width, height, { floor = 'ice', floorLayers = 3 - height })
        if not spot then
          return false
        end
        local otherX = plan.columns + 2 - width - spot.x
        for _, x in ipairs { spot.x, otherX ~= spot.x and otherX or nil } do
          table.insert(buried, { x = x, y = spot.y, width = width, height = height })
        end
      end
      plan.level.buried = buried
      return true
    end,
  },
  {
    nouns = { tr.mark('Cairn'), tr.mark('Crater'), tr.mark('Quarry'), tr.mark('Rockfall') },
    intro = tr.mark('Wear the boulders down.'),
    add = function(plan, size)
      table.insert(plan.level.goals, { type = 'boulders' })
      local fields = { variety = 'boulder', layers = about(5, 8, size) }
      return addBlock(plan, 2, 2, fields) and (math.random(2) == 1 or addBlock(plan, 2, 2, fields))
    end,
  },
  {
    nouns = { tr.mark('Garden'), tr.mark('Harvest'), tr.mark('Meadow'), tr.mark('Orchard') },
    intro = tr.mark('Collect the colours that are asked for.'),
    add = function(plan, size)
      local first, count = math.random(5), 5 * about(7, 9, size)
      for other = 0, size < 1 and 0 or 1 do
        local color = Tile.COLOR_NAMES[(first + other * math.random(4)) % 5 + 1]
        table.insert(plan.level.goals, { type = 'collect', color = color, count = count })
      end
      return true
    end,
  },
  {
    -- Translators: A mine is where ore is dug, and a seam is one of ore.
    nouns = { tr.mark('Cavern'), tr.mark('Grotto'), tr.mark('Mine'), tr.mark('Seam') },
    intro = tr.mark('Match beside the geodes to crack them.'),
    add = function(plan, size)
      table.insert(plan.level.goals, { type = 'geodes' })
      local layers = math.random(2, 3)
      return figures.lay(plan, about(10, 13, size), function()
        return { variety = 'geode', layers = layers }
      end, true)
    end,
  },
  {
    intro = tr.mark('Make specials, and fire them.'),
    add = function(plan)
      table.insert(plan.level.goals, { type = 'specials', count = math.random(5, 8) })
      return true
    end,
  },
}
