local Menu = require 'screens.menu'
local curves = require 'view.curves'
local icons = require 'view.icons'
local images = require 'view.images'
local layout = require 'view.layout'
local levelGoals = require 'engine.levels.goals'
local levels = require 'engine.levels'
local memory = require 'screens.memory'
local menuItems = require 'screens.menuitems'
local modes = require 'engine.checks.modes'
local progress = require 'saves.progress'
local registry = require 'registry'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---How a game ended, and what to do next.
---@class ResultDialog: Menu
---@overload fun(followsASkip?: boolean): ResultDialog
local ResultDialog = Class { __includes = Menu }

local WIDTH, HEIGHT = 600, 530
local SECONDS_PER_STAR = 0.35

-- The click that skipped a finale may have a second half.
local DEAF_SECONDS = 0.5

local HEADINGS = { won = 'You win!', stuck = 'No move is possible' }

---Nil unless a level is won.
---@param play PlayState
---@return integer?
local function starsOf(play)
  local level = modes.describePlay(play).level
  return level
      and play.result == 'won'
      and (play.rewound and 0 or levelGoals.starsFor(level, play.score, play.mostStars))
    or nil
end

---@param play PlayState
---@return string
local function nextStarOf(play)
  local stars, level = starsOf(play), modes.describePlay(play).level
  local wanted = stars ~= (play.mostStars or 3) and level and level.stars and level.stars[stars]
  local which = stars == 1 and 'second' or 'third'
  return wanted
      and ('%s more for the %s star'):format(text.number(math.ceil(wanted - play.score)), which)
    or ''
end

---Whether a level is won, and the next one is there to play.
---@param play PlayState
---@return boolean?
function ResultDialog:leadsOn(play)
  local ledger = starsOf(play) and levels.listOf(play.mode) and memory.ledger(self, play.mode)
  local following = play.level + 1
  return ledger
    and ledger.list[following]
    and (not play.rewound or progress.mayEnter(ledger, following))
end

---@param screen PlayScreen
---@return string
function ResultDialog:recordOf(screen)
  local play = screen.play
  local best = memory.recall(self, 'best', progress.bestFor, play)
  if screen.keeper.sparesSave then
    return 'Your saved game is kept'
  elseif play.rewound then
    return 'A rewound game sets no record'
  elseif best > 0 and play.score == best then
    return 'Your best yet!'
  end
  return best > 0 and 'Best ' .. text.number(best) or ''
end

---@return Box
function ResultDialog.panel()
  return layout.centered(WIDTH, HEIGHT)
end

---@param followsASkip? boolean
function ResultDialog:init(followsASkip)
  Menu.init(self)
  self.deafSeconds = followsASkip and DEAF_SECONDS or nil
end

---@param game Game
function ResultDialog:back(game)
  local play = assert(game:currentPlay())
  if levels.mapOf(play.mode) then
    game:showMap(play.mode.name, play.level + (self:leadsOn(play) and 1 or 0))
  else
    game:showTitle()
  end
end

---@param game Game
---@return MenuItem[]
function ResultDialog:items(game)
  local play = assert(game:currentPlay())
  local map = levels.mapOf(play.mode)
  local items = {
    {
      label = modes.describePlay(play).level and 'Retry' or 'Play again',
      activate = game:action('offer', game:sameAgain()),
    },
    {
      label = map and (registry.screens:get(map).title or 'Map') or 'Menu',
      activate = function()
        self:back(game)
      end,
    },
  }
  if self:leadsOn(play) then
    local begin = game:action('offer', play.mode.name, play.level + 1)
    table.insert(items, 1, { label = 'Next', activate = begin })
  end
  for _, item in ipairs(menuItems.of('result', game)) do
    table.insert(items, item)
  end
  return Menu.alongFoot(items, self.panel())
end

---@param dt number
---@param game Game
function ResultDialog:update(dt, game)
  local star = math.floor((self.elapsed + dt) / SECONDS_PER_STAR)
  local isDue = star > math.floor(self.elapsed / SECONDS_PER_STAR)
  if isDue and star <= (starsOf(assert(game:currentPlay())) or 0) then
    sounds.play('star', star)
  end
  Menu.update(self, dt, game)
end

---@param x number
---@param y number
---@param size number
---@param age number Seconds since the star was due.
local function drawArrivingStar(x, y, size, age)
  images.shine(x, y, size * 2.2, theme.gold, curves.clamp(age * 4) * 0.7)
  images.icon(images.STAR, x, y, size * curves.overshoot(age / 0.3))
  if age < 0.6 then
    local reach = size * 0.9 * curves.slowing(age / 0.6)
    graphics.setColor(theme.goldShine, 1 - age / 0.6)
    for spark = 1, 8 do
      local angle = spark * math.pi / 4
      images.draw(images.SPARK, x + math.cos(angle) * reach, y + math.sin(angle) * reach, 26)
    end
  end
end

---@param earned integer
---@param middleX number
---@param middleY number
function ResultDialog:drawStars(earned, middleX, middleY)
  for star = 1, 3 do
    local size = star == 2 and 140 or 112
    local x, y = middleX + (star - 2) * 136, middleY + (star == 2 and -6 or 14)
    local age = self.elapsed - star * SECONDS_PER_STAR
    images.icon(images.EMPTY_STAR, x, y, size)
    if star <= earned and age > 0 then
      drawArrivingStar(x, y, size, age)
    end
  end
end

---How near the player came to each goal.
---@param play PlayState
---@param level Level
---@param row Box
local function drawGoals(play, level, row)
  for index, goal in ipairs(level.goals) do
    local slot = layout.part(row, index, #level.goals, 1, 8)
    local x, left = slot.x + slot.width / 2, math.ceil(levelGoals.left(goal, play))
    icons.draw(levelGoals.show(goal, level).image, x, slot.y + 44, 84)
    if left > 0 then
      local style = { size = 22, bold = true, color = theme.urgent }
      text.line(text.number(left) .. ' to go', slot.x, slot.y + 110, slot.width, style)
    else
      images.icon(images.CHECK, x, slot.y + 110, 38)
    end
  end
end

---@param game Game
function ResultDialog:drawBackdrop(game)
  local play, panel = assert(game:currentPlay()), self.panel()
  local x, y, width = panel.x + 36, panel.y, WIDTH - 72
  local summary, level = modes.describeResult(play), modes.describePlay(play).level
  widgets.dialog(panel, summary.heading or HEADINGS[play.result] or 'Game over')
  local stars = starsOf(play)
  if stars then
    self:drawStars(stars, x + width / 2, y + 166)
  elseif level then
    drawGoals(play, level, layout.box(x, y + 106, width, 130))
  else
    images.icon(summary.image or images.TROPHY, x + width / 2, y + 168, 130)
  end
  text.line(text.number(play.score), x, y + 284, width, { size = 58, bold = true })
  local moves = ('in %d move%s'):format(play.movesMade, play.movesMade == 1 and '' or 's')
  text.line(
    summary.detail or play.movesMade > 0 and moves or '',
    x,
    y + 334,
    width,
    { size = 21, color = theme.quiet }
  )
  local record = self:recordOf(game.screen --[[@as PlayScreen]])
  local nextStar = nextStarOf(play)
  text.line(nextStar, x, y + 366, width, { size = 21 })
  text.line(
    record,
    x,
    y + (nextStar == '' and 380 or 400),
    width,
    { size = 23, bold = true, color = theme.gold }
  )
end

return registry.screens:register('result', ResultDialog)
