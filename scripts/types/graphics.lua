---@meta

---Drawing, on a virtual screen that the host scales and centres in the window.
---Draw only from `draw`. Each frame starts white, untransformed and unclipped.
---Colours blend in sRGB, as in LÖVE and in image editors: half black on white is 127 or 128.
---@class graphics
graphics = {}

---@alias DrawMode 'fill'|'line'
---@alias Alignment 'left'|'center'|'right'
---@alias Filter 'linear'|'nearest'
---@alias Color number[] Red, green, blue and an optional alpha, each from 0 to 1.

---@class Image
local Image = {}

---@return number
function Image:getWidth() end

---@return number
function Image:getHeight() end

---@return number width
---@return number height
function Image:getDimensions() end

---With 'nearest', the pixels of a PNG or JPEG grow into sharp squares.
---@param filter Filter
---@param growing? Filter If given, it counts in place of the first.
---@param anisotropy? number Not needed: an image is always redrawn at its size on screen.
function Image:setFilter(filter, growing, anisotropy) end

---@return Filter
---@return Filter
function Image:getFilter() end

---A rectangle of a sprite sheet.
---@class Quad
local Quad = {}

---@return number x
---@return number y
---@return number width
---@return number height
function Quad:getViewport() end

---@param x number
---@param y number
---@param width number
---@param height number
---@param sheetWidth? number
---@param sheetHeight? number
function Quad:setViewport(x, y, width, height, sheetWidth, sheetHeight) end

---@class Font
local Font = {}

---The width of the text's widest line.
---@param text string|number
---@return number
function Font:getWidth(text) end

---The height of one line.
---@return number
function Font:getHeight() end

---Breaks text into lines as `graphics.printf` does.
---@param text string|number
---@param limit number
---@return number width Of the widest line.
---@return string[] lines
function Font:getWrap(text, limit) end

---False where nobody will ever see a frame, as in `sim`. Skip effects then.
---@return boolean
function graphics.isActive() end

---Sets the size of the virtual screen, which starts at 1280 by 720.
---@param width number
---@param height number
function graphics.setDimensions(width, height) end

---@return number width
---@return number height
function graphics.getDimensions() end

---The whole window in virtual coordinates, letterbox bars included. You may draw on the bars.
---@return number x
---@return number y
---@return number width
---@return number height
function graphics.getVisibleArea() end

---Fills the window, covering all that was drawn so far, whatever the scissor. The default is black.
---@param red? number
---@param green? number
---@param blue? number
---@overload fun(color: Color)
function graphics.clear(red, green, blue) end

---Sets the colour of shapes and text, and the tint of images.
---@param red number
---@param green number
---@param blue number
---@param alpha? number
---@overload fun(color: Color, alpha?: number)
function graphics.setColor(red, green, blue, alpha) end

---@return number red
---@return number green
---@return number blue
---@return number alpha
function graphics.getColor() end

---@param width number
function graphics.setLineWidth(width) end

---@param mode 'alpha'|'add'
---@param alphaMode? 'alphamultiply' LÖVE's 'premultiplied' is an error.
function graphics.setBlendMode(mode, alphaMode) end

---Clips drawing to a rectangle of the virtual screen, whatever the transform.
---With no arguments, stops clipping.
---@param x? number
---@param y? number
---@param width? number
---@param height? number
function graphics.setScissor(x, y, width, height) end

---@param mode DrawMode
---@param x number
---@param y number
---@param width number
---@param height number
---@param radiusX? number Rounds the corners.
---@param radiusY? number The default is `radiusX`.
---@param segments? integer Of the four corners together. The default is smooth.
function graphics.rectangle(mode, x, y, width, height, radiusX, radiusY, segments) end

---@param mode DrawMode
---@param x number
---@param y number
---@param radius number
---@param segments? integer From 3 to 500 straight sides: 6 draws a hexagon. The default is smooth.
function graphics.circle(mode, x, y, radius, segments) end

---@param mode DrawMode
---@param x number
---@param y number
---@param radiusX number
---@param radiusY number
---@param segments? integer As in `graphics.circle`.
function graphics.ellipse(mode, x, y, radiusX, radiusY, segments) end

---A slice of a pie. Angles are in radians, clockwise from the right.
---@param mode DrawMode
---@param x number
---@param y number
---@param radius number
---@param from number
---@param to number
---@param segments? integer The default is smooth.
---@overload fun(mode: DrawMode, kind: 'pie'|'open'|'closed', x: number, y: number, radius: number, from: number, to: number, segments?: integer)
function graphics.arc(mode, x, y, radius, from, to, segments) end

---A line through two or more points: x1, y1, x2, y2...
---@param ... number
---@overload fun(points: number[])
function graphics.line(...) end

---A shape with three or more corners: x1, y1, x2, y2...
---@param mode DrawMode
---@param ... number
---@overload fun(mode: DrawMode, points: number[])
function graphics.polygon(mode, ...) end

---Loads an SVG, PNG or JPEG file from the game's or a mod's folder. Asking again is cheap.
---@param path string Such as 'assets/images/gems/red.svg', or 'star.svg' in your mod.
---@param settings? table LÖVE's `mipmaps` and `linear` are not needed, and `dpiscale` is an error.
---@return Image
function graphics.newImage(path, settings) end

---Private. Makes an image again, after a reload.
---@param path string
---@param filter Filter
---@return Image
function graphics.__newImage(path, filter) end

---The filter of the images that are loaded from now on.
---@param filter Filter
---@param growing? Filter
---@param anisotropy? number Not needed.
function graphics.setDefaultFilter(filter, growing, anisotropy) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param sheetWidth number
---@param sheetHeight number
---@return Quad
---@overload fun(x: number, y: number, width: number, height: number, sheet: Image): Quad
function graphics.newQuad(x, y, width, height, sheetWidth, sheetHeight) end

---@param image Image
---@param x? number
---@param y? number
---@param angle? number In radians.
---@param scaleX? number
---@param scaleY? number The default is `scaleX`.
---@param originX? number The point of the image that lands on x, y.
---@param originY? number
---@param shearX? number How far a point moves right for each unit down.
---@param shearY? number
---@overload fun(image: Image, quad: Quad, x?: number, y?: number, angle?: number, scaleX?: number, scaleY?: number, originX?: number, originY?: number, shearX?: number, shearY?: number)
function graphics.draw(image, x, y, angle, scaleX, scaleY, originX, originY, shearX, shearY) end

---A built-in font, or one from a TTF, TTC or OTF file. A letter that it lacks comes from the built-in
---fonts, then from any font file of a mod, and then from the system's Chinese, Japanese and Korean ones.
---@param size number
---@param style? 'regular'|'bold'|'mono'
---@return Font
---@overload fun(path: string, size?: number, hinting?: 'normal'): Font
function graphics.newFont(size, style) end

---@param font Font
function graphics.setFont(font) end

---@return Font
function graphics.getFont() end

---Draws text with its top left corner at x, y.
---@param text string|number
---@param x? number
---@param y? number
---@param angle? number This and the rest are as in `graphics.draw`.
---@param scaleX? number
---@param scaleY? number
---@param originX? number
---@param originY? number
---@param shearX? number
---@param shearY? number
function graphics.print(text, x, y, angle, scaleX, scaleY, originX, originY, shearX, shearY) end

---Draws text wrapped and aligned in a box `limit` wide.
---@param text string|number
---@param x number
---@param y number
---@param limit number
---@param align? Alignment
---@param angle? number This and the rest are as in `graphics.draw`.
---@param scaleX? number
---@param scaleY? number
---@param originX? number
---@param originY? number
---@param shearX? number
---@param shearY? number
function graphics.printf(
  text,
  x,
  y,
  limit,
  align,
  angle,
  scaleX,
  scaleY,
  originX,
  originY,
  shearX,
  shearY
)
end

---Saves the transform. Every push needs its pop within the frame.
---@param what? 'transform'|'all' 'all' also saves the colour, blend mode, scissor, line width, font and default filter.
function graphics.push(what) end

function graphics.pop() end

---@param x number
---@param y number
function graphics.translate(x, y) end

---@param angle number In radians.
function graphics.rotate(angle) end

---@param x number
---@param y? number The default is `x`.
function graphics.scale(x, y) end
