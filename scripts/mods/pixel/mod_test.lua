local registry = require 'registry'
local testing = require 'tools.testing'
local text = require 'view.text'

testing.case('each cell of the sheet replaces a picture that the game has', function()
  local cells = require 'cells'
  for _, name in ipairs(cells) do
    graphics.newImage('assets/images/' .. name .. '.svg')
  end
  local last = registry.images:get('assets/images/' .. cells[#cells] .. '.svg')
  local x, y, width, height = last.quad:getViewport()
  testing.equal({ x + width, y + height }, { last.image:getDimensions() })
end)

testing.case('the letters are those of its font, at a size where they are sharp', function()
  local own = graphics.newFont('pixel-font.ttf', 20)
  testing.equal(text.font(21):getWidth('Moon'), own:getWidth('Moon'))
end)
