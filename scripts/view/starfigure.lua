-- Draws a chapter's constellation, line by line. Each level is a star, as bright as the player has made it.

local clock = require 'view.clock'
local curves = require 'view.curves'
local images = require 'view.images'
local theme = require 'view.theme'

local starFigure = {}

---@alias FigurePoint { x: number, y: number, stars: integer }

---@param points FigurePoint[]
---@param links? integer[][]
---@return FigurePoint[][] lines The route first, and then the links.
local function linesOf(points, links)
  local lines = {}
  for index = 2, #points do
    lines[#lines + 1] = { points[index - 1], points[index] }
  end
  for _, link in ipairs(links or {}) do
    local from, to = points[link[1]], points[link[2]]
    lines[#lines + 1] = from and to and { from, to }
  end
  return lines
end

---How many stars have been reached.
---@param points FigurePoint[]
---@param links? integer[][]
---@param drawn number From 0 to 1.
---@return integer
function starFigure.litCount(points, links, drawn)
  return drawn > 0 and math.min(#points, math.floor(drawn * #linesOf(points, links)) + 1) or 0
end

---@param points FigurePoint[]
---@param links? integer[][] A chapter's.
---@param drawn number From 0 to 1.
---@param scale number Of the stars and the lines.
function starFigure.draw(points, links, drawn, scale)
  local lines = linesOf(points, links)
  graphics.setColor(theme.goldShine, 0.68)
  graphics.setLineWidth(1.5 * scale)
  for index, line in ipairs(lines) do
    local from, to, share = line[1], line[2], curves.clamp(drawn * #lines - index + 1)
    if share > 0 then
      local x, y = from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share
      graphics.line(from.x, from.y, x, y)
    end
  end
  for index = 1, starFigure.litCount(points, links, drawn) do
    local point = points[index]
    local size = (14 + 6 * point.stars + 5 * clock.pulse(2, index / 3.7)) * scale
    images.shine(point.x, point.y, size * 2, theme.goldLight, 0.95)
    graphics.setColor(theme.white)
    images.draw(images.SPARK, point.x, point.y, size)
  end
end

return starFigure
