-- What the blow of the hammer looks like.

local Tile = require 'tile'
local blasts = require 'view.blasts'
local curves = require 'view.curves'
local effects = require 'view.effects'
local images = require 'view.images'
local layout = require 'view.layout'
local particles = require 'view.particles'
local sounds = require 'view.sounds'
local theme = require 'view.theme'

local IMAGE, SECONDS = 'assets/images/ui/hammer.svg', 0.55

---It has struck by the first frame, and bounces back about the end of its handle.
---@param blast Blast
function blasts.byName.boosterHammer(blast)
  local x, y = layout.middleOf(blast.origin)
  effects.add('pieces', SECONDS, function(progress)
    local lift = effects.isMotionReduced() and 0 or curves.slowing(progress * 1.5 - 0.2)
    graphics.push()
    graphics.translate(x + 26, y - 8)
    graphics.rotate(-0.75 + 0.9 * lift)
    graphics.setColor(theme.white, curves.clamp((1 - progress) * 4))
    images.draw(IMAGE, -12, -12, 36)
    graphics.pop()
  end)
  blasts.shockWave(x, y, Tile.SIZE * 2.4, theme.goldShine)
  particles.burst(particles.sparks, x, y, theme.gold, 8)
  effects.shake(5)
  sounds.play('boulder')
end
