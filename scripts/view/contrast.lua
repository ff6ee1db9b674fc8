-- The setting High contrast: other colours for the theme, and brighter ink for text.

local theme = require 'view.theme'

local contrast = {}

local rgb = theme.rgb

local COLORS = {
  white = rgb(0xffffff),
  text = rgb(0xffffff),
  quiet = rgb(0xe4e4f0),
  night = rgb(0x000000),
  gold = rgb(0xffe45c),
  goldShade = rgb(0xd8a830),
  goldShine = rgb(0xffe45c),
  onGold = rgb(0x000000),
  urgent = rgb(0xffa0ac),
  done = rgb(0x7cffa8),
  bar = rgb(0x8cd4ff),
  panel = rgb(0x000000),
  inset = rgb(0x12121c),
  rim = rgb(0x9c9cb4),
  button = rgb(0x1c1c34),
  buttonShade = rgb(0x000000),
  buttonShine = rgb(0x1c1c34),
  boardRim = rgb(0xc0c0dc),
  board = rgb(0x000000),
  cell = rgb(0x14141c),
}

-- Ink that is darker than the first is meant for a light ground. The second has 7:1 on a button.
local DARK_INK, LIGHT_INK = 0.04, 0.42

---The theme's own colours, a skin's too, while they are replaced.
---@type table<string, any>
local usual = {}

---Call it in each frame, since a mod may change the theme at any time.
---@param isHigh boolean
function contrast.follow(isHigh)
  theme.hasHighContrast = isHigh
  for name, color in pairs(COLORS) do
    if isHigh and theme[name] ~= color then
      usual[name] = theme[name] --[[@as Color]]
      theme[name] = color
    elseif not isHigh and theme[name] == color then
      theme[name] = usual[name]
    end
  end
end

---How bright a colour looks, from 0 to 1.
---@param color Color
---@return number
local function luminance(color)
  return 0.2126 * color[1] ^ 2.2 + 0.7152 * color[2] ^ 2.2 + 0.0722 * color[3] ^ 2.2
end

---The colour in which to write. One that would be hard to read is mixed with white.
---@param color Color
---@return Color
function contrast.ink(color)
  while theme.hasHighContrast and luminance(color) > DARK_INK and luminance(color) < LIGHT_INK do
    color = { 0.1 + 0.9 * color[1], 0.1 + 0.9 * color[2], 0.1 + 0.9 * color[3] }
  end
  return color
end

return contrast
