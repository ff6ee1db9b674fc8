-- A legend names a portal's exit by its character. On the board, both ends hold the same number.

local features = require 'engine.features'
local legend = require 'engine.legend'
local registry = require 'registry'
local wording = require 'engine.wording'

---The cells of each character, in reading order.
---@param board Board
---@param level Level
---@return table<string, Spot[]>
local function spotsOf(board, level)
  local spots = {}
  for y, row in ipairs(level.layout) do
    for x, character in ipairs(legend.characters(row)) do
      if not board.cells[y][x].hole then
        spots[character] = spots[character] or {}
        table.insert(spots[character], { x = x, y = y })
      end
    end
  end
  return spots
end

---Several portals share one exit, or else pair up with as many in reading order.
---@param board Board
---@param places Place[]
---@param level Level
---@return string? problem
---@return Spot? spot
local function pairUp(board, places, level)
  local spots, wanted, taken, numberOf, count = spotsOf(board, level), {}, {}, {}, 0
  for _, place in ipairs(places) do
    place.value = tostring(place.value)
    wanted[place.value] = (wanted[place.value] or 0) + 1
  end
  for _, place in ipairs(places) do
    local character, exits = place.value, spots[place.value]
    if not exits then
      return tr("the portal has no exit: no cell of the layout is '%s'", character), place
    elseif #exits > 1 and #exits ~= wanted[character] then
      -- Translators: So many portals lead to a character of the layout, which is on two cells or more.
      local message =
        tr.mark("the portal has no exit of its own: %d lead to '%s', which is on %d cells")
      return tr(message, wanted[character], character, #exits), place
    end
    taken[character] = math.min((taken[character] or 0) + 1, #exits)
    local exit = exits[taken[character]]
    if not numberOf[exit] then
      count = count + 1
      numberOf[exit] = count
    end
    features.set(board, place.x, place.y, 'portal', numberOf[exit])
    features.set(board, exit.x, exit.y, 'portalExit', numberOf[exit])
  end
end

---@param value any
---@return any
local function itself(value)
  return value
end

---@param value any
---@return string?
local function problemWith(value)
  if type(value) ~= 'string' and (type(value) ~= 'number' or value % 1 ~= 0) then
    return "portal must be the character of its exit, such as 'b', not " .. wording.value(value)
  end
end

registry.features:register('portal', {
  title = tr('Portal'),
  noun = tr('portal'),
  help = tr('Gems fall into a dark ring, and out of the bright one with its letter.'),
  example = 1,
  sound = 'portal',
  problem = problemWith,
  prepare = pairUp,
  outlet = itself,
})

registry.features:register('portalExit', {
  title = tr('Portal exit'),
  help = tr('Gems come out here from the dark ring with its letter.'),
  example = 1,
  problem = problemWith,
  inlet = itself,
  __isUnlisted = true,
})
