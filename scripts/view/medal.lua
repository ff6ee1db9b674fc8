local icons = require 'view.icons'
local images = require 'view.images'
local theme = require 'view.theme'

local GOLD, DARK = 'assets/images/ui/medal.svg', 'assets/images/ui/medal-empty.svg'

---Draws a badge's picture on its medal.
---@param image? string
---@param isEarned any
---@param x number
---@param y number
---@param size number
return function(image, isEarned, x, y, size)
  images.icon(isEarned and GOLD or DARK, x, y, size)
  icons.draw(image or images.TROPHY, x, y, size * 0.54)
  if not isEarned then
    graphics.setColor(theme.board, 0.4)
    graphics.circle('fill', x, y, size * 0.37)
  end
end
