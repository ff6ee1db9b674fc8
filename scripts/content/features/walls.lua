local registry = require 'registry'
local sides = require 'engine.sides'
local wording = require 'engine.wording'

registry.features:register('walls', {
  title = tr('Wall'),
  noun = tr('wall'),
  help = tr('Nothing swaps or falls across it. Matches and blasts cross it.'),
  example = 'right bottom',
  combines = true,
  choices = function()
    return { 'right', 'bottom', 'left', 'top' }
  end,

  problem = function(value)
    local isSound = type(value) == 'string' and value:find('[^%s,]')
    for word in tostring(value):gmatch('[^%s,]+') do
      isSound = isSound and sides.named[word]
    end
    if not isSound then
      return "walls must name some of top, right, bottom and left, such as 'right bottom', not "
        .. wording.value(value)
    end
  end,

  blocks = function(value, side)
    for word in value:gmatch('%a+') do
      if sides.named[word].name == side then
        return true
      end
    end
  end,
})
