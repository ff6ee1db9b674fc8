-- Finds the registered combo that a swap of two tiles sets off.

local registry = require 'registry'

local combos = {}

---@param tile Tile
---@param kind Variety
---@param wanted string
---@return boolean
local function fits(tile, kind, wanted)
  if wanted == 'special' then
    return kind.blast ~= nil
  elseif wanted == 'gem' then
    return tile.color ~= nil
  end
  return wanted == (kind.family or kind.name)
end

---@param a Tile
---@param b Tile
---@return Combo? combo
---@return Tile first The tile that fits the combo's `first`.
---@return Tile second
function combos.find(a, b)
  local list, kindOfA, kindOfB = registry.combos.list, a:kind(), b:kind()
  for index = #list, 1, -1 do
    local combo = list[index]
    if fits(a, kindOfA, combo.first) and fits(b, kindOfB, combo.second) then
      return combo, a, b
    elseif fits(b, kindOfB, combo.first) and fits(a, kindOfA, combo.second) then
      return combo, b, a
    end
  end
  return nil, a, b
end

return combos
