-- What the host asks of the game in order to reload and rewind it. The host knows no rule, so
-- each answer that needs one is here. Private: mods should not rely on this file.

local invariants = require 'tools.invariants'
local levels = require 'engine.levels'
local registry = require 'registry'
local ruleCheck = require 'engine.rulecheck'
local search = require 'engine.search'

local hooks = {}

---Asked once the mods have loaded.
hooks.rulesProblem = ruleCheck.problem

---Says why there is no such mode or level, if there is none.
---@param mode? string
---@param level? integer
---@return string?
function hooks.optionProblem(mode, level)
  if mode and not registry.modes.entries[mode] then
    return registry.modes:unknown(mode)
  elseif mode and level and not registry.modes:get(mode).hasLevels then
    return ("the mode '%s' has no levels to choose from"):format(mode)
  end
  return level and levels.numberProblem(level)
end

---False while a move is in flight, since its closures can't be carried in a checkpoint.
---@param game Game
---@return boolean
function hooks.isAtRest(game)
  local play = game:currentPlay()
  return not play or play:isAtRest()
end

---What `Game:start` needs to begin the current game again.
---@param game Game
---@return StartOptions
function hooks.restartOptions(game)
  local play = game:currentPlay()
  if not play then
    return {}
  end
  return {
    mode = play.mode.name,
    level = play.mode.hasLevels and play.level or nil,
    seed = play.seed,
  }
end

---Names the board that the rules would deal now.
---@param game Game
---@return string?
function hooks.shape(game)
  local play = game:currentPlay()
  return play and not play.result and play.mode.shape(play) or nil
end

---Deals a board that fits the rules. A level starts over; other modes keep their score and clock.
---@param game Game
function hooks.redeal(game)
  local play = assert(game:currentPlay())
  if play.mode.hasLevels then
    play.mode.start(play)
  end
  play.board, play.highlightedTile = play.mode.deal(play), nil
  play:moveCursorTo(play.boardHighlightX, play.boardHighlightY)
end

---@param game Game
function hooks.settle(game)
  local play = game:currentPlay()
  if play and not play.result then
    play:settle(true)
  end
end

---@param game Game
---@param action string
---@param cells integer[][]
function hooks.replay(game, action, cells)
  local play, tiles = game:currentPlay(), {}
  if not play then
    return
  end
  for index, cell in ipairs(cells) do
    tiles[index] = play.board:tileAt(cell[1], cell[2])
    if not tiles[index] then
      return
    end
  end
  play:perform(action, unpack(tiles))
end

---The move that a trial makes.
---@param game Game
function hooks.makeAnyMove(game)
  local play = game:currentPlay()
  local move = play and play.canInput and search.hint(play.board)
  if play and move then
    play:perform('swap', move[1], move[2])
  end
end

---Says what is wrong with the game at rest, if anything is.
---@param game Game
---@return string?
function hooks.damage(game)
  local play = game:currentPlay()
  return play and invariants.harm(play)
end

---@param game Game
function hooks.markRewound(game)
  local play = game:currentPlay()
  if play then
    play.rewound = true
  end
end

---The tile under the pointer, for the F1 panel.
---@param game Game
---@return Tile?
function hooks.inspect(game)
  return game:tileUnderPointer()
end

return hooks
