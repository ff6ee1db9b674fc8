-- Each spell is an action with a button, which is lit while the side in turn can pay for it.

local Clearing = require 'engine.clearing'
local Tile = require 'tile'
local areas = require 'engine.areas'
local fighters = require 'fighters'
local registry = require 'registry'

local BEAM_DAMAGE, MENDING = 9, 8

---@type { title: string, color: integer, image: string, cost: integer }[]
local spells = {}

---Registers an action that costs mana.
---@param name string
---@param color integer
---@param cost integer
---@param action Action Its `moves` need not think of the cost. With none, it has no target.
local function addSpell(name, color, cost, action)
  local targets, cast, mana = action.moves, action.perform, Tile.COLOR_NAMES[color]
  action.gesture, action.image = 'button', 'assets/images/gems/' .. mana .. '.svg'

  function action.allows(_, play)
    return fighters.inTurn(play).mana[color] >= cost
  end

  function action.moves(board, play)
    return not action.allows(board, play) and {} or targets and targets(board, play) or { {} }
  end

  function action.perform(play, target)
    local own = fighters.inTurn(play)
    own.mana[color] = own.mana[color] - cost
    play.movesMade = play.movesMade + 1
    own.deeds.spell = name
    cast(play, target)
  end

  registry.actions:register(name, action)
  table.insert(spells, { title = action.title, color = color, image = action.image, cost = cost })
end

addSpell('moonbeam', fighters.BLUE, 10, {
  title = tr('Moonbeam'),
  help = tr('Strikes for %d', BEAM_DAMAGE),
  worth = function(play)
    local _, other = fighters.inTurn(play)
    return other.health <= BEAM_DAMAGE and 100 or BEAM_DAMAGE
  end,
  perform = function(play)
    fighters.strike(play, BEAM_DAMAGE)
  end,
})

addSpell('mend', fighters.GREEN, 12, {
  -- Translators: A spell that heals.
  title = tr('Mend'),
  help = tr('Heals %d', MENDING),
  worth = function(play)
    local own = fighters.inTurn(play)
    return math.min(MENDING, own.fullHealth - own.health)
  end,
  perform = function(play)
    fighters.heal(fighters.inTurn(play), MENDING)
  end,
})

---@param board Board
---@param target Tile
---@return Tile[]
local function crater(board, target)
  return areas.square(board, target, 1)
end

---@param board Board
---@param target Tile
---@return Clearing
local function meteor(board, target)
  local clearing = Clearing(board)
  clearing:blast('bomb', target, crater(board, target))
  return clearing
end

addSpell('meteor', fighters.YELLOW, 9, {
  title = tr('Meteor'),
  help = tr('Takes nine gems'),
  area = crater,
  plan = meteor,
  moves = function(board)
    local targets = {}
    for index, tile in ipairs(board:tilesIn()) do
      targets[index] = { tile }
    end
    return targets
  end,
  perform = function(play, target)
    play:clear(meteor(play.board, target))
  end,
})

return spells
