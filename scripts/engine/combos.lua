-- Finds the registered combo that a swap of two tiles sets off.

local registry = require 'registry'

local combos = {}

---@param tile Tile
---@param wanted string
---@return boolean
local function fits(tile, wanted)
  local kind = tile:kind()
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
  if a.variety ~= 'plain' or b.variety ~= 'plain' then
    local list = registry.combos.list
    for index = #list, 1, -1 do
      local combo = list[index]
      if fits(a, combo.first) and fits(b, combo.second) then
        return combo, a, b
      elseif fits(b, combo.first) and fits(a, combo.second) then
        return combo, b, a
      end
    end
  end
  return nil, a, b
end

return combos
