-- What swapping specials does. Later entries are tried first, so the general ones come first.

local areas = require 'engine.areas'
local registry = require 'registry'

---Clears the two tiles without their own blasts, since the combo takes the place of those.
---@param clearing Clearing
---@param first Tile
---@param second Tile
local function useUp(clearing, first, second)
  clearing:fireAs(first, false)
  clearing:fireAs(second, false)
  clearing:hitAll { first, second }
end

---@param reach integer
---@return fun(clearing: Clearing, center: Tile, first: Tile, second: Tile)
local function cross(reach)
  return function(clearing, center, first, second)
    useUp(clearing, first, second)
    clearing:blast('row', center, areas.rows(clearing.board, center, reach))
    clearing:blast('column', center, areas.columns(clearing.board, center, reach))
  end
end

-- For a mod's specials, which have no combos of their own: both just fire.
registry.combos:register('special+special', {
  first = 'special',
  second = 'special',
  fire = function(clearing, _, first, second)
    clearing:hitAll { first, second }
  end,
})

registry.combos:register('line+line', {
  first = 'line',
  second = 'line',
  -- Translators: Two special gems that are swapped. A line is a row gem or a column gem.
  title = tr('Line + line'),
  -- Translators: What that swap clears.
  help = tr('The row and the column'),
  fire = cross(0),
})

registry.combos:register('line+bomb', {
  first = 'line',
  second = 'bomb',
  title = tr('Line + bomb'),
  help = tr('Three rows and three columns'),
  fire = cross(1),
})

registry.combos:register('bomb+bomb', {
  first = 'bomb',
  second = 'bomb',
  title = tr('Bomb + bomb'),
  help = tr('A blast five cells across'),
  fire = function(clearing, center, first, second)
    useUp(clearing, first, second)
    clearing:blast('bomb', center, areas.square(clearing.board, center, 2))
  end,
})

registry.combos:register('prism+gem', {
  first = 'prism',
  second = 'gem',
  title = tr('Prism + gem'),
  help = tr('Every gem of that colour'),
  fire = function(clearing, _, prism, gem)
    useUp(clearing, prism, gem)
    clearing:blast('prism', prism, areas.color(clearing.board, gem.color))
  end,
})

registry.combos:register('prism+special', {
  first = 'prism',
  second = 'special',
  title = tr('Prism + special'),
  help = tr('That colour turns into that special, and fires'),
  fire = function(clearing, _, prism, special)
    local gems = areas.color(clearing.board, special.color)
    for _, gem in ipairs(gems) do
      if not gem:kind().blast then
        clearing:fireAs(gem, special.variety)
      end
    end
    clearing:fireAs(prism, false)
    clearing:hitAll { prism, special }
    clearing:blast('prism', prism, gems)
  end,
})

registry.combos:register('prism+prism', {
  first = 'prism',
  second = 'prism',
  title = tr('Prism + prism'),
  help = tr('The whole board'),
  fire = function(clearing, center, first, second)
    useUp(clearing, first, second)
    clearing:blast('prism', center, clearing.board:tilesIn())
  end,
})
