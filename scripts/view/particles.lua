-- Shards, sparks, and whatever else a mod throws about.

local Catalog = require 'engine.catalog'
local effects = require 'view.effects'
local images = require 'view.images'

---A kind of particle. Lengths are in the units of its layer.
---@class Spray
---@field image? string
---@field layer? EffectLayer
---@field limit? integer How many may fly at once.
---@field gravity? number
---@field speed? number
---@field size? number
---@field alive? table[] Private.

local particles = {}

local SHARD =
  { image = images.SHARD, layer = 'pieces', limit = 80, gravity = 420, speed = 110, size = 15 }

---@type Spray[]
local sprays = {}

---Call this at the top level of a file. What is left out is as for shards.
---@param spray Spray
---@return Spray
function particles.newSpray(spray)
  Catalog.fillIn(spray, SHARD)
  spray.alive, sprays[#sprays + 1] = {}, spray
  return spray
end

particles.shards = particles.newSpray {}
particles.sparks = particles.newSpray {
  image = images.SPARK,
  layer = 'light',
  limit = 48,
  gravity = 0,
  speed = 60,
  size = 12,
}

---Throws particles out from a point.
---@param spray Spray
---@param x number
---@param y number
---@param color Color
---@param count integer
---@param delay? number
function particles.burst(spray, x, y, color, count, delay)
  if type(spray) ~= 'table' or not spray.alive then
    error('burst takes particles.shards, particles.sparks, or a spray from particles.newSpray', 2)
  elseif not graphics.isActive() then
    return
  end
  for index = 1, math.min(count, spray.limit - #spray.alive) do
    local turn, vigour = math.effectRandom(), math.effectRandom()
    local angle = (index + turn) / count * 2 * math.pi
    local speed = spray.speed * (0.4 + 0.6 * vigour)
    table.insert(spray.alive, {
      x = x,
      y = y,
      speedX = math.cos(angle) * speed,
      speedY = math.sin(angle) * speed - spray.gravity / 8,
      spin = (turn - 0.5) * 16,
      size = spray.size * (1 - 0.4 * vigour),
      color = color,
      age = -(delay or 0),
      seconds = 0.4 + 0.3 * vigour,
    })
  end
end

---@param dt number
function particles.update(dt)
  for _, spray in ipairs(sprays) do
    effects.age(spray.alive, dt)
  end
end

---@param spray Spray
local function drawSpray(spray)
  for _, particle in ipairs(spray.alive) do
    local age = particle.age
    if age >= 0 then
      local x = particle.x + particle.speedX * age
      local y = particle.y + particle.speedY * age + spray.gravity * age * age / 2
      -- They shrink away, since fading would turn them grey.
      local size = particle.size * (1 - (age / particle.seconds) ^ 2)
      graphics.setColor(particle.color)
      images.draw(spray.image, x, y, size, size, particle.spin * age)
    end
  end
end

---@param layer EffectLayer
function particles.draw(layer)
  for _, spray in ipairs(sprays) do
    if spray.layer == layer then
      drawSpray(spray)
    end
  end
end

return particles
