local MapScreen = require 'screens.map'
local constellation = require 'view.constellation'
local curves = require 'view.curves'
local effects = require 'view.effects'
local images = require 'view.images'
local keys = require 'screens.keys'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'

---The map, for as long as it takes a light to travel to the level in focus. That level then starts.
---@class StepScreen: MapScreen
---@field isOver? boolean It was cancelled, or the level did not start. From then on it acts as the map.
---@overload fun(): StepScreen
local StepScreen = Class { __includes = MapScreen }

local LEAVES_AT, ARRIVES_AT, ENDS_AT = 0.45, 1.25, 2.3
local RING_SECONDS, SPARKS = 0.5, 8

-- It gets its level in `onShow`.
function StepScreen.init() end

---@param _ Game
---@param modeName string
---@param level integer
function StepScreen:onShow(_, modeName, level)
  MapScreen.init(self, modeName, level)
end

---How far the light has come, from 0 to 1.
---@param delay? number For one that follows so many seconds behind.
---@return number
function StepScreen:travelled(delay)
  local share = (self.elapsed - (delay or 0) - LEAVES_AT) / (ARRIVES_AT - LEAVES_AT)
  return self.isOver and 1 or curves.smooth(share)
end

---@return MapNode[]
function StepScreen:nodes()
  local nodes = MapScreen.nodes(self)
  local goal = nodes[self.level - self:page().first + 1]
  if goal and self:travelled() < 1 then
    goal.isOpen, goal.reached = goal.record ~= nil, self:travelled()
  end
  return nodes
end

---@param game Game
---@return MenuItem[]
function StepScreen:items(game)
  return self.isOver and MapScreen.items(self, game) or {}
end

---@param dt number
---@param game Game
function StepScreen:update(dt, game)
  if self.isOver then
    return MapScreen.update(self, dt, game)
  elseif self.elapsed < ARRIVES_AT and self.elapsed + dt >= ARRIVES_AT then
    sounds.play('star', 3)
  end
  self.elapsed = self.elapsed + dt
  if keys.wasPressed('back') then
    self.isOver = true
  elseif self.elapsed >= ENDS_AT or input.wasMousePressed() or keys.wasPressed('confirm') then
    game:offer(self.modeName, self.level)
    self.isOver = game.screen == self
  end
end

---From the level before or, if that is on another page, from the edge of the window.
---@param nodes MapNode[]
---@param place integer
---@return Spot from
---@return Spot to
local function wayTo(nodes, place)
  local to, left = constellation.middleOf(nodes[place].box), graphics.getVisibleArea()
  if place > 1 then
    return constellation.middleOf(nodes[place - 1].box), to
  end
  local width = graphics.getDimensions()
  return { x = to.x <= width / 2 and left or width - left, y = to.y }, to
end

---@param from Spot
---@param to Spot
function StepScreen:drawLight(from, to)
  local age = self.elapsed - ARRIVES_AT
  local isOnItsWay = self.elapsed > LEAVES_AT and age < 0
  for spark = 1, isOnItsWay and SPARKS or 0 do
    local share, size = self:travelled((SPARKS - spark) * 0.025), 56 * spark / SPARKS
    local x, y = from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share
    images.shine(x, y, size * 2.4, theme.goldLight, 0.62)
    graphics.setColor(theme.white)
    images.draw(images.SPARK, x, y, size)
  end
  if age >= 0 and age < RING_SECONDS and not effects.isMotionReduced() then
    graphics.setColor(theme.goldShine, 1 - age / RING_SECONDS)
    images.draw(images.RING, to.x, to.y, 90 + 150 * curves.slowing(age / RING_SECONDS))
  end
end

---@param game Game
function StepScreen:draw(game)
  local nodes, place = self:nodes(), self.level - self:page().first + 1
  if self.isOver or not nodes[place] then
    return MapScreen.draw(self, game)
  end
  local from, to = wayTo(nodes, place)
  if place == 1 then
    constellation.drawRoad(from, to, self:travelled())
  end
  self:drawBackdrop()
  for index, node in ipairs(nodes) do
    constellation.drawNode(node, index == place and node.isOpen)
  end
  self:drawLight(from, to)
  local card = MapScreen.summaryBox()
  constellation.drawSummary(MapScreen.nodes(self)[place], card, true)
  local style = { size = 20, bold = true, outlined = true }
  text.line(prompts.howToSkip(), card.x, card.y + card.height + 22, card.width, style)
end

---The pages can't be turned meanwhile.
function StepScreen:drawPageDots()
  if self.isOver then
    MapScreen.drawPageDots(self)
  end
end

return registry.screens:register('step', StepScreen)
