-- The colours and letters of everything that is not a picture.

---@param code integer|string Such as 0xffd76a or '#ffd76a'.
---@return Color
local function rgb(code)
  local hex = type(code) == 'string' and tonumber((code:gsub('^#', '0x'))) or code
  if type(hex) ~= 'number' then
    error("a colour is written as 0xffd76a or '#ffd76a'", 2)
  end
  return { math.floor(hex / 0x10000) / 255, math.floor(hex / 0x100) % 256 / 255, hex % 256 / 255 }
end

local theme = {
  rgb = rgb,

  ---Paths of font files. Without `boldFont`, `font` does for both.
  ---@type string?
  font = nil,
  ---@type string?
  boldFont = nil,

  ---Of the corners of panels, buttons and the board. 0 is square.
  roundness = 1,

  ---The player's settings, which the game copies here in each frame.
  hasLargerText = false,
  hasHighContrast = false,

  white = rgb(0xffffff),
  text = rgb(0xf6f3ff),
  quiet = rgb(0xb9b7ea),
  night = rgb(0x08081f),
  gold = rgb(0xffd76a),
  goldShade = rgb(0xb97d24),
  goldShine = rgb(0xffe596),
  goldLight = rgb(0xffcc22),
  onGold = rgb(0x2e1c45),
  urgent = rgb(0xff8494),
  done = rgb(0x74e69a),
  bar = rgb(0x7cc4ff),

  panel = rgb(0x17174a),
  inset = rgb(0x202060),
  rim = rgb(0x5553ad),
  button = rgb(0x35348a),
  buttonShade = rgb(0x1b1a55),
  buttonShine = rgb(0x3e3d99),

  boardRim = rgb(0x8582dc),
  board = rgb(0x121239),
  cell = rgb(0x1e1e54),

  ---By colour number, for particles and whatever else takes a gem's colour.
  gems = {
    rgb(0xf5384f),
    rgb(0x3d8bff),
    rgb(0x35c95c),
    rgb(0xffe03d),
    rgb(0xff9226),
    rgb(0xb052f5),
    rgb(0x45e3ec),
    rgb(0xe6ebff),
  },
}

---@param tile Tile
---@return Color
function theme.colorOf(tile)
  return theme.gems[tile.color] or theme.goldShine
end

return theme
