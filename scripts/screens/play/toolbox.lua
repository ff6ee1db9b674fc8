-- Sorts a mode's actions into those that a player makes on the board at once, and those that have a
-- button: a button's own, and any whose gesture an earlier action has taken.

local expect = require 'engine.checks.expect'
local isTile = require 'engine.checks.istile'
local moves = require 'engine.search.moves'
local tables = require 'engine.tables'

local toolbox = {}

---What a button stands for.
---@class Tool: Label
---@field action Action
---@field move? Move One of its moves, for a button that has one.
---@field isReady boolean

local LABEL = { title = 'string', help = 'string', image = 'string' }

---What an action is made with on the board, if it is.
---@param action Action
---@return 'drag'|'tap'|nil
local function handOf(action)
  local gesture = moves.gestureOf(action)
  if not gesture.hasButtons then
    return gesture.moveAt and 'tap' or (gesture.press or gesture.pick) and 'drag' or nil
  end
end

---The actions that need no button. A drag can mean only one thing, and so can a tap.
---@param mode Mode
---@return { drag: Action?, tap: Action? }
function toolbox.inHand(mode)
  local held = {}
  for _, action in ipairs(moves.actionsOf(mode)) do
    local hand = handOf(action)
    if hand then
      held[hand] = held[hand] or action
    end
  end
  return held
end

---A move without its tiles, which is all that the moves of one button share.
---@param move Move
---@return any[]
function toolbox.wordsOf(move)
  local words = {}
  for _, argument in ipairs(move) do
    if not isTile(argument) then
      words[#words + 1] = argument
    end
  end
  return words
end

---What the button or the card of a move says.
---@param play PlayState
---@param action Action
---@param move? Move
---@return Label
function toolbox.labelOf(play, action, move)
  local own, words = {}, {}
  if move and action.describe then
    local wanted = "a table, such as { title = 'Heal' }"
    own = expect.fields(action.describe(play, unpack(move)), action.describe, wanted, LABEL)
  end
  for _, word in ipairs(move and toolbox.wordsOf(move) or {}) do
    words[#words + 1] = type(word) ~= 'table' and tostring(word) or word.title or word.name
  end
  local title = words[1] and table.concat(words, ' ') or action.title or action.name
  return {
    title = tostring(own.title or tostring(title):gsub('^%l', string.upper)),
    help = own.help or action.help,
    image = own.image or action.image,
  }
end

---One move for each of an action's buttons.
---@param play PlayState
---@param action Action
---@return Move[]
local function samplesOf(play, action)
  local samples, seen = {}, {}
  for _, move in ipairs(moves.of(play, action)) do
    local words, isNew = toolbox.wordsOf(move), true
    for _, other in ipairs(seen) do
      isNew = isNew and not tables.same(words, other)
    end
    if isNew then
      samples[#samples + 1], seen[#seen + 1] = move, words
    end
  end
  return samples
end

---@param play PlayState
---@param action Action
---@param move? Move
---@param isReady boolean
---@return Tool
local function toolOf(play, action, move, isReady)
  local tool = toolbox.labelOf(play, action, move) --[[@as Tool]]
  tool.action, tool.move, tool.isReady = action, move, isReady
  return tool
end

---What each game's buttons were at its last rest, since a board in motion can't be asked for moves.
---@type table<PlayState, Tool[]>
local atLastRest = setmetatable({}, { __mode = 'k' })

---@param play PlayState
---@return Tool[]
function toolbox.of(play)
  if not play.canInput and atLastRest[play] then
    return atLastRest[play]
  end
  local list, held = {}, toolbox.inHand(play.mode)
  for _, action in ipairs(moves.actionsOf(play.mode)) do
    if moves.gestureOf(action).hasButtons then
      local samples = play.canInput and samplesOf(play, action) or {}
      for index = 1, math.max(1, #samples) do
        list[#list + 1] = toolOf(play, action, samples[index], samples[index] ~= nil)
      end
    elseif handOf(action) and action ~= held.drag and action ~= held.tap then
      list[#list + 1] = toolOf(play, action, nil, true)
    end
  end
  atLastRest[play] = list
  return list
end

return toolbox
