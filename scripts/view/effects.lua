-- Short animations that change nothing in the game. They are not saved, and a reload ends them.

local effects = {}

---@alias EffectLayer
---| 'pieces' # over the tiles, in board units
---| 'light' # over those, in board units, with additive blending
---| 'screen' # over all, in virtual coordinates

-- Past these, new effects are dropped, so that the biggest blast costs a bounded time to draw.
local LIMITS = { pieces = 96, light = 96, screen = 14 }

local SHAKE_SECONDS = 0.35

---@type table<EffectLayer, { age: number, seconds: number, draw: fun(progress: number) }[]>
local layers = { pieces = {}, light = {}, screen = {} }
local shakeStrength, shakeLeft = 0, 0

---The game puts the player's setting in place of this.
---@return boolean
function effects.isMotionReduced()
  return false
end

---@param layer EffectLayer
---@param seconds number
---@param draw fun(progress: number) Called each frame, as `progress` goes from 0 to 1.
---@param delay? number Seconds to wait first.
function effects.add(layer, seconds, draw, delay)
  if not layers[layer] then
    error(("there is no layer '%s'; the layers are pieces, light and screen"):format(layer), 2)
  elseif #layers[layer] < LIMITS[layer] and graphics.isActive() then
    table.insert(layers[layer], { age = -(delay or 0), seconds = seconds, draw = draw })
  end
end

---Shakes the board, unless the player has asked for reduced motion.
---@param strength number In virtual pixels.
function effects.shake(strength)
  if graphics.isActive() and not effects.isMotionReduced() then
    shakeStrength = math.max(strength, shakeStrength * shakeLeft / SHAKE_SECONDS)
    shakeLeft = SHAKE_SECONDS
  end
end

---Adds a sudden light, unless the player has asked for reduced motion.
---@param seconds number
---@param draw fun(progress: number)
---@param delay? number
function effects.flash(seconds, draw, delay)
  if not effects.isMotionReduced() then
    effects.add('light', seconds, draw, delay)
  end
end

---@return number x
---@return number y
function effects.shakeOffset()
  local reach = shakeStrength * (shakeLeft / SHAKE_SECONDS) ^ 2
  return reach * math.sin(shakeLeft * 95), reach * math.cos(shakeLeft * 70)
end

---Ages each item of a list, and drops those whose time is up.
---@param list { age: number, seconds: number }[]
---@param dt number
function effects.age(list, dt)
  local count, kept = #list, 0
  for index = 1, count do
    local item = list[index]
    list[index], item.age = nil, item.age + dt
    if item.age < item.seconds then
      kept = kept + 1
      list[kept] = item
    end
  end
end

---@param dt number
function effects.update(dt)
  shakeLeft = math.max(0, shakeLeft - dt)
  for _, list in pairs(layers) do
    effects.age(list, dt)
  end
end

---@param layer EffectLayer
function effects.draw(layer)
  for _, effect in ipairs(layers[layer]) do
    if effect.age >= 0 then
      effect.draw(effect.age / effect.seconds)
    end
  end
end

return effects
