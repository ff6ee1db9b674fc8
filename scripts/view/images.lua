-- Draws pictures by path, centred and at a given size, whatever the size of the file.

local images = {}

---@type table<string, { image: Image, width: number, height: number }>
local loaded = {}

---Draws in the current colour.
---@param path string
---@param x number Where its middle goes.
---@param y number
---@param width number
---@param height? number The default keeps its shape.
---@param angle? number
function images.draw(path, x, y, width, height, angle)
  local entry = loaded[path]
  if not entry then
    local image = graphics.newImage(path)
    entry = { image = image, width = image:getWidth(), height = image:getHeight() }
    loaded[path] = entry
  end
  local scaleX = width / entry.width
  local scaleY = height and height / entry.height or scaleX
  graphics.draw(entry.image, x, y, angle or 0, scaleX, scaleY, entry.width / 2, entry.height / 2)
end

---Draws in its own colours.
---@param path string
---@param x number
---@param y number
---@param width number
---@param angle? number
function images.icon(path, x, y, width, angle)
  graphics.setColor(1, 1, 1)
  images.draw(path, x, y, width, nil, angle)
end

---Adds a soft light to whatever is behind.
---@param x number
---@param y number
---@param width number
---@param color Color
---@param strength number From 0 to 1.
function images.shine(x, y, width, color, strength)
  graphics.setBlendMode('add')
  graphics.setColor(color, strength)
  images.draw(images.LIGHT, x, y, width)
  graphics.setBlendMode('alpha')
end

images.GLOW = 'assets/images/effects/glow.svg'
images.LIGHT = 'assets/images/effects/light.svg' -- for additive blending only
images.RING = 'assets/images/effects/ring.svg'
images.BEAM = 'assets/images/effects/beam.svg'
images.SPARK = 'assets/images/effects/spark.svg'
images.SHARD = 'assets/images/effects/shard.svg'
images.ARROW = 'assets/images/ui/arrow.svg'
images.STAR = 'assets/images/ui/star.svg'
images.EMPTY_STAR = 'assets/images/ui/star-empty.svg'
images.TROPHY = 'assets/images/ui/trophy.svg'
images.CHECK = 'assets/images/ui/check.svg'
images.LOCK = 'assets/images/ui/lock.svg'
images.HINT = 'assets/images/ui/hint.svg'
images.PAUSE = 'assets/images/ui/pause.svg'

return images
