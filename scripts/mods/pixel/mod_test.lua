local registry = require 'registry'
local testing = require 'tools.testing'

testing.case('each cell of the sheet replaces a picture that the game has', function()
  local cells = require 'cells'
  for _, name in ipairs(cells) do
    graphics.newImage('assets/images/' .. name .. '.svg')
  end
  local last = registry.images:get('assets/images/' .. cells[#cells] .. '.svg')
  local x, y, width, height = last.quad:getViewport()
  testing.equal({ x + width, y + height }, { last.image:getDimensions() })
end)

testing.case('the letters are those of its font', function()
  local player = testing.player()
  player:clickOn('Settings')
  player:sees('Volume')
  testing.equal(graphics.getFont():getHeight(), graphics.newFont('pixel-font.ttf', 20):getHeight())
end)
