-- Draws pictures by path, centred and at a given size, whatever the size of the file.

local registry = require 'registry'

local images = {}

---@type table<string, NamedImage>
local loaded = {}

---@type table<NamedImage, number[]>
local sizes = setmetatable({}, { __mode = 'k' })

---@param path string
---@return NamedImage
local function find(path)
  path = __mods.ownPath(path)
  local entry = registry.images.entries[path] or loaded[path]
  if not entry then
    entry = { image = graphics.newImage(path) }
    loaded[path] = entry
  end
  if not sizes[entry] or entry.quad then
    sizes[entry] = entry.quad and { select(3, entry.quad:getViewport()) }
      or { entry.image:getDimensions() }
  end
  return entry
end

---Draws in the current colour.
---@param path string
---@param x number Where its middle goes.
---@param y number
---@param width number
---@param height? number The default keeps its proportions.
---@param angle? number
function images.draw(path, x, y, width, height, angle)
  local entry = find(path)
  local ownWidth, ownHeight = sizes[entry][1], sizes[entry][2]
  local scaleX = width / ownWidth
  local scaleY = height and height / ownHeight or scaleX
  if entry.quad then
    graphics.draw(entry.image, entry.quad, x, y, angle, scaleX, scaleY, ownWidth / 2, ownHeight / 2)
  else
    graphics.draw(entry.image, x, y, angle, scaleX, scaleY, ownWidth / 2, ownHeight / 2)
  end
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

images.LIGHT = 'assets/images/effects/light.svg'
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
images.FLAME = 'assets/images/ui/flame.svg'
images.HINT = 'assets/images/ui/hint.svg'
images.PAUSE = 'assets/images/ui/pause.svg'

return images
