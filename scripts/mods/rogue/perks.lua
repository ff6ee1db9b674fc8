-- What a run can gain. Add an entry, and it is dealt with the others.

local rules = require 'rules'

---@class Perk: Label
---@field worth number How much a bot wants it.
---@field prepare? fun(play: PlayState) Called as each round begins.
---@field factor? fun(play: PlayState, tile: Tile): number What a tile's points are multiplied by.

local RED, ORANGE, BLUE, PURPLE = 1, 5, 2, 6
local IMAGES = 'assets/images/'

---Turns some plain gems into specials.
---@param ... string Their varieties.
---@return fun(play: PlayState)
local function plant(...)
  local varieties = { ... }
  return function(play)
    local gems = {}
    local hasSpecials = play.mode.specials or play.mode.specials == nil and rules.specials
    for _, tile in ipairs(hasSpecials and play.board:tilesIn() or {}) do
      gems[#gems + 1] = tile.variety == 'plain' and tile or nil
    end
    for index = 1, math.min(#varieties, #gems) do
      local gem = table.remove(gems, math.random(#gems))
      gem.variety = varieties[index]
      gem.color = not gem:kind().colorless and gem.color or nil
    end
  end
end

---@param first integer
---@param second integer
---@return fun(play: PlayState, tile: Tile): number
local function doubling(first, second)
  return function(_, tile)
    return (tile.color == first or tile.color == second) and 2 or 1
  end
end

---@type table<string, Perk>
return {
  patience = {
    title = tr('Patience'),
    help = tr('Three more moves in each round.'),
    image = IMAGES .. 'ui/clock.svg',
    worth = 5,
    prepare = function(play)
      play:addMoves(3)
    end,
  },
  arsenal = {
    title = tr('Arsenal'),
    help = tr('A bomb and two line gems each round.'),
    image = IMAGES .. 'specials/bomb.svg',
    worth = 4,
    prepare = plant('bomb', 'row', 'column'),
  },
  rainbow = {
    title = tr('Rainbow'),
    help = tr('Each round starts with a prism.'),
    image = IMAGES .. 'specials/prism.svg',
    worth = 3,
    prepare = plant('prism'),
  },
  embers = {
    title = tr('Embers'),
    help = tr('Red and orange gems score double.'),
    image = IMAGES .. 'gems/red.svg',
    worth = 6,
    factor = doubling(RED, ORANGE),
  },
  twilight = {
    title = tr.context('perk', 'Twilight'),
    help = tr('Blue and purple gems score double.'),
    image = IMAGES .. 'gems/purple.svg',
    worth = 6,
    factor = doubling(BLUE, PURPLE),
  },
  avalanche = {
    title = tr('Avalanche'),
    help = tr('Cascades score half as much again.'),
    image = IMAGES .. 'ui/star.svg',
    worth = 5,
    factor = function(play)
      return play.wave > 1 and 1.5 or 1
    end,
  },
}
