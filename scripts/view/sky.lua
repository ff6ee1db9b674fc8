-- The night behind every screen. It fills the window, letterbox bars included.

local clock = require 'view.clock'
local images = require 'view.images'
local layout = require 'view.layout'
local scenery = require 'view.scenery'
local theme = require 'view.theme'

local sky = {}

local STARS, BRIGHT_EVERY, TWINKLE_GROUPS = 60, 5, 7
local HILLS_ASPECT = 1600 / 300

-- Heights are shares of the window, and speeds are windows a second.
local CLOUDS = {
  { start = 0.2, height = 0.2, width = 440, speed = 0.003 },
  { start = 0.78, height = 0.56, width = 560, speed = 0.005 },
}

---A number from 0 to 1 that looks random, and is the same after every reload.
---@param seed number
---@return number
local function scatter(seed)
  return math.sin(seed * 12.9898) * 43758.5453 % 1
end

local stars = {}
for star = 1, STARS do
  stars[star] = {
    across = scatter(star),
    down = scatter(star + 0.3) * 0.75,
    size = star % BRIGHT_EVERY == 0 and 14 or 5 + star % 4,
  }
end

---@param area Box
function sky.drawStars(area)
  -- Stars twinkle in groups, which takes far fewer changes of colour.
  for group = 1, TWINKLE_GROUPS do
    graphics.setColor(0.85, 0.88, 1, 0.55 + 0.45 * clock.pulse(2.5 + group / 2, scatter(group)))
    for index = group, STARS, TWINKLE_GROUPS do
      local star = stars[index]
      local x, y = area.x + star.across * area.width, area.y + star.down * area.height
      images.draw(images.SPARK, x, y, star.size)
    end
  end
end

---@param area Box
---@param color Color
---@param alpha number
local function drawClouds(area, color, alpha)
  graphics.setColor(color, 0.43 * alpha)
  for _, cloud in ipairs(CLOUDS) do
    local across = (cloud.start + clock.now() * cloud.speed) % 1
    local x = area.x - cloud.width / 2 + across * (area.width + cloud.width)
    images.draw('assets/images/sky/cloud.svg', x, area.y + cloud.height * area.height, cloud.width)
  end
end

---@param path string|false
---@param alpha number
---@param ... number As for `images.draw`.
local function drawPicture(path, alpha, ...)
  if path then
    graphics.setColor(1, 1, 1, alpha)
    images.draw(path, ...)
  end
end

---@param look Sky
---@param alpha number
local function drawSky(look, alpha)
  local area, isTall = layout.box(graphics.getVisibleArea()), layout.isTall()
  local middleX, middleY = area.x + area.width / 2, area.y + area.height / 2
  local glow, clouds = scenery.partOf(look, 'glow'), scenery.partOf(look, 'clouds')
  local backdrop = scenery.partOf(look, 'backdrop') or scenery.partOf({}, 'backdrop')
  drawPicture(backdrop, alpha, middleX, middleY, area.width + 4, area.height + 4)
  sky.drawStars(area)

  local orb = scenery.orb
    or {
      x = graphics.getDimensions() - (isTall and 84 or 150),
      y = isTall and area.y + 76 or 100,
      size = isTall and 170 or 230,
    }
  if glow then
    images.shine(orb.x, orb.y, orb.size * 1.25, glow, alpha)
  end
  drawPicture(scenery.partOf(look, 'orb'), alpha, orb.x, orb.y, orb.size)
  if clouds then
    drawClouds(area, clouds, alpha)
  end

  local width = math.max(area.width + 4, 1284)
  local landY = area.y + area.height + 2 - width / HILLS_ASPECT / 2
  drawPicture(scenery.partOf(look, 'land'), alpha, middleX, landY, width)
end

---For high contrast: a plain ground, and the orb only if it is part of what a dialog shows.
---@param orb? { x: number, y: number, size: number }
function sky.drawPlain(orb)
  graphics.clear(theme.night)
  if orb then
    drawPicture(scenery.partOf(scenery.skies(), 'orb'), 1, orb.x, orb.y, orb.size)
  end
end

function sky.draw()
  local current, share, previous = scenery.skies()
  if previous then
    drawSky(previous, 1)
  end
  drawSky(current, share)
end

return sky
