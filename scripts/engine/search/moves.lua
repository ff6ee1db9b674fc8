-- Which moves a game has. Controls, hints, deals, dead boards and bots all ask here, and this asks
-- the actions of the mode.

local blame = require 'engine.checks.blame'
local expect = require 'engine.checks.expect'
local isTile = require 'engine.checks.istile'
local registry = require 'registry'
local tables = require 'engine.tables'
local wording = require 'engine.wording'

local moves = {}

---An action's name and, as list items, its arguments.
---@class Move
---@field action string
---@field [integer] any

---Quicker answers than a whole list gives.
---@class Shortcuts
---@field any fun(board: Board): any[]?
---@field random fun(board: Board): any[]?
---@field list fun(board: Board, pause: fun()): any[][] Calls `pause` between two tries.
---@field has fun(board: Board, ...: any): boolean
---@field search fun(board: Board, done: fun(found: boolean)) May take several frames.

---Keyed by an action's `moves` function, so replacing that function turns its shortcuts off.
---@type table<function, Shortcuts>
moves.shortcuts = {}

local WANTED = 'a list of argument lists, such as { { tile }, { otherTile } }'

---@param mode Mode
---@return string[]
function moves.namesIn(mode)
  local names = mode.actions
  return type(names) == 'table' and type(names[1]) == 'string' and names or { 'swap' }
end

---False for an action with nothing but a `perform`. Only its mod's code makes such a move.
---@param action Action
---@return boolean
function moves.isOffered(action)
  return action.moves ~= nil or action.gesture ~= nil and action.gesture ~= false
end

local NO_GESTURE = {}

---It is empty for what only a script makes.
---@param action Action
---@return Gesture
function moves.gestureOf(action)
  return registry.gestures.entries[action.gesture] or NO_GESTURE
end

---Whether its moves come before all others, in a dialog.
---@param action Action
---@return boolean
function moves.isChoice(action)
  return moves.gestureOf(action).dialog ~= nil
end

---@param mode Mode
---@return Action[]
function moves.actionsOf(mode)
  local actions = {}
  for _, name in ipairs(moves.namesIn(mode)) do
    local action = registry.actions:get(name)
    actions[#actions + 1] = moves.isOffered(action) and action or nil
  end
  return actions[1] and actions or { registry.actions:get('swap') }
end

---@param action Action
---@param arguments? any[]
---@return Move?
local function moveOf(action, arguments)
  return arguments and { action = action.name, unpack(arguments) }
end

---The legal moves of one action.
---@param play PlayState
---@param action Action
---@param pause? fun() Called now and then, while the board is as it was found.
---@return Move[]
function moves.of(play, action, pause)
  local quick, found = moves.shortcuts[assert(action.moves, 'the action has no `moves`')], {}
  local list = pause and quick and quick.list(play.board, pause) or action.moves(play.board, play)
  for index, arguments in ipairs(expect.table(list, action.moves, WANTED)) do
    if type(arguments) ~= 'table' or isTile(arguments) then
      blame(action.moves, ('must return %s, but lists %s'):format(WANTED, wording.value(arguments)))
    end
    found[index] = moveOf(action, arguments)
  end
  return found
end

---@param play PlayState
---@param areChoices boolean
---@param pause? fun()
---@return Move[]
local function gather(play, areChoices, pause)
  local found = {}
  for _, action in ipairs(play.result and {} or moves.actionsOf(play.mode)) do
    if moves.isChoice(action) == areChoices then
      for _, move in ipairs(moves.of(play, action, pause)) do
        found[#found + 1] = move
      end
    end
  end
  return found
end

---The cards that the player must choose from before anything else.
---@param play PlayState
---@return Move[]
function moves.choices(play)
  return gather(play, true)
end

---@param play PlayState
---@param pause? fun()
---@return Move[]
function moves.all(play, pause)
  local choices = moves.choices(play)
  return choices[1] and choices or gather(play, false, pause)
end

---Any legal move. Each action is as likely as the next, and so is each of its moves.
---@param play PlayState
---@return Move?
function moves.random(play)
  local choices = moves.choices(play)
  if choices[1] then
    return choices[math.effectRandom(#choices)]
  end
  local actions = moves.actionsOf(play.mode)
  while actions[1] do
    local action = table.remove(actions, actions[2] and math.effectRandom(#actions) or 1)
    local quick = moves.shortcuts[action.moves]
    local list = quick and { moveOf(action, quick.random(play.board)) } or moves.of(play, action)
    if list[1] then
      return list[list[2] and math.effectRandom(#list) or 1]
    end
  end
end

---The actions that keep a board alive. A button does not, or a dead board would force its use.
---@param play PlayState
---@return Action[]
local function vitalActions(play)
  local all, vital, usesBoard = moves.actionsOf(play.mode), {}, false
  for _, action in ipairs(all) do
    local hasButtons = moves.gestureOf(action).hasButtons
    vital[#vital + 1] = not hasButtons and action or nil
    usesBoard = usesBoard or not hasButtons and not moves.isChoice(action)
  end
  return usesBoard and vital or all
end

---False for a dead board.
---@param play PlayState
---@return boolean
function moves.exist(play)
  for _, action in ipairs(vitalActions(play)) do
    local quick = moves.shortcuts[action.moves]
    if quick and quick.any(play.board) or not quick and moves.of(play, action)[1] then
      return true
    end
  end
  return false
end

---The same, told to `done`: at once as a rule, or some frames later on a huge board.
---@param play PlayState
---@param done fun(found: boolean)
function moves.search(play, done)
  local actions, tried = vitalActions(play), 0
  ---@param found? boolean
  local function goOn(found)
    tried = tried + 1
    local action = actions[tried]
    if found or not action then
      done(found == true)
    elseif moves.shortcuts[action.moves] then
      moves.shortcuts[action.moves].search(play.board, goOn)
    else
      goOn(moves.of(play, action)[1] ~= nil)
    end
  end
  goOn()
end

---@param play PlayState
---@param move Move
---@return boolean
local function isListed(play, move)
  for _, legal in ipairs(moves.of(play, registry.actions:get(move.action))) do
    if tables.same(legal, move) then
      return true
    end
  end
  return false
end

---Whether a player may try a move.
---@param play PlayState
---@param move Move
---@return boolean
function moves.allows(play, move)
  local action = registry.actions:get(move.action)
  if action.allows then
    return action.allows(play.board, play, unpack(move)) and true or false
  end
  return isListed(play, move)
end

---When an illegal move is turned down: before `perform` or, with `slidesBack`, after it.
---@class Judging
---@field mayPerform fun(play: PlayState, action: Action, ...: any): any Whether `perform` is called.
---@field mayTry fun(play: PlayState, move: Move): boolean The same for a bot's or a recorded move.
---@field isLegal fun(play: PlayState, move: Move): boolean Whether a move would be made, and stay.
---@field ifIdle fun(action: Action): 'made'|'refused'|'declined' A move that has had no effect.

---The game turns an illegal move down before it starts.
---@type Judging
local BEFOREHAND = {
  mayPerform = function(play, action, ...)
    return type(action.allows) ~= 'function' or action.allows(play.board, play, ...)
  end,
  mayTry = moves.allows,
  isLegal = moves.allows,
  -- An action with no `moves` often declines by just returning.
  ifIdle = function(action)
    return action.moves and 'made' or 'declined'
  end,
}

---@return true
local function always()
  return true
end

---`perform` is given any move, and takes an illegal one back.
---@type Judging
local AFTERWARDS = {
  mayPerform = always,
  mayTry = always,
  isLegal = function(play, move)
    local quick = moves.shortcuts[registry.actions:get(move.action).moves]
    if not moves.allows(play, move) then
      return false
    elseif quick then
      return quick.has(play.board, unpack(move))
    end
    return isListed(play, move) or isListed(play, { action = move.action, move[2], move[1] })
  end,
  ifIdle = function()
    return 'refused'
  end,
}

---@param action Action
---@return Judging
function moves.judgingOf(action)
  return action.slidesBack and AFTERWARDS or BEFOREHAND
end

---Whether a move may be tried, and would not slide back.
---@param play PlayState
---@param move Move
---@return boolean
function moves.isLegal(play, move)
  return moves.judgingOf(registry.actions:get(move.action)).isLegal(play, move)
end

---Whether the mode has this action, so that its moves can be listed and judged.
---@param mode Mode
---@param name string
---@return boolean
function moves.isInMode(mode, name)
  for _, own in ipairs(moves.actionsOf(mode)) do
    if own.name == name then
      return true
    end
  end
  return false
end

---@param move Move
---@return Tile[]
function moves.tilesOf(move)
  local tiles = {}
  for _, argument in ipairs(move) do
    tiles[#tiles + 1] = isTile(argument) and argument or nil
  end
  return tiles
end

---The tiles that a move is about, to light up.
---@param play PlayState
---@param move Move
---@return Tile[]
function moves.areaOf(play, move)
  local area = registry.actions:get(move.action).area
  return type(area) == 'function' and expect.tiles(area(play.board, unpack(move)), area)
    or moves.tilesOf(move)
end

---What a bot or an opponent chooses. Two tiles are a swap.
---@param chooser fun(play: PlayState): any, any
---@param play PlayState
---@return Move?
function moves.chosenBy(chooser, play)
  local first, second = chooser(play)
  if isTile(first) and isTile(second) then
    return { action = 'swap', first, second }
  elseif first and (type(first) ~= 'table' or type(first.action) ~= 'string') then
    expect.refuse(chooser, "a move, such as { action = 'swap', a, b }", first)
  elseif first and not registry.actions.entries[first.action] then
    blame(chooser, 'chose a bad move: ' .. registry.actions:unknown(first.action))
  end
  return first or nil
end

---The same for a bot, which may not pass.
---@param bot fun(play: PlayState): any, any
---@param play PlayState
---@return Move
function moves.requiredOf(bot, play)
  return moves.chosenBy(bot, play)
    or blame(bot, 'is a bot, so it must return the two tiles to swap, or a move') --[[@as Move]]
end

---A move as the shipped bots return it: two tiles for a swap.
---@param move? Move
---@return Move|Tile|nil
---@return Tile?
function moves.asBotsAnswer(move)
  if move and move.action == 'swap' then
    return move[1], move[2]
  elseif move then
    return move
  end
end

return moves
