-- The game's own cards beside the board.

local cards = require 'view.cards'
local countdown = require 'engine.countdown'
local finale = require 'view.finale'
local heldFigures = require 'view.heldfigures'
local images = require 'view.images'
local levelGoals = require 'engine.levels.goals'
local modes = require 'engine.checks.modes'
local registry = require 'registry'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

registry.cards:register('heading', {
  side = 'left',
  order = 10,
  show = function(play, known)
    local above = known.summary.label or 'Moonmatch'
    local title = known.summary.title or tr(play.mode.title)
    local isHard = known.summary.level and known.summary.level.hard
    -- Translators: %s is such as 'Level 10'.
    above = wording.heading(isHard and tr('%s · Hard', above) or above)
    return {
      height = 72,
      isWide = true,
      draw = function(box)
        local width = math.min(box.width, 440)
        local x = box.x + (box.width - width) / 2
        text.line(above, x, box.y + 12, width, { size = 19, bold = true, color = theme.gold })
        text.line(title, x, box.y + 44, width, { size = 34, bold = true, outlined = true })
      end,
    }
  end,
})

---A level's limit runs down to nothing in its finale.
---@param play PlayState
---@param gauge Gauge
---@param level? Level
---@return Gauge
---@return Counter?
local function drained(play, gauge, level)
  local isMoves = gauge.moveLimit ~= nil and type(gauge.value) == 'number'
  if not level or not isMoves and (level.moves or not gauge.__seconds) then
    return gauge
  end
  local share, counter = finale.unspent(play), heldFigures.of(play, 'limit')
  if share and isMoves then
    gauge = setmetatable({ value = math.floor(gauge.value * share + 0.5) }, { __index = gauge })
  elseif share then
    gauge = countdown.gauge(math.floor(gauge.__seconds * share + 0.5), level.seconds or 0)
  end
  if share then
    gauge.urgent = false
  end
  return gauge, counter
end

registry.cards:register('gauges', {
  side = 'left',
  order = 20,
  show = function(play, known)
    local list = {}
    for index, given in ipairs(modes.gauges(play)) do
      local gauge, counter = drained(play, given, known.summary.level)
      -- A mod's gauge may use these two fields for something else, so each counts only if it fits.
      local icon, color = gauge.icon, gauge.color
      local isImage = type(icon) == 'string' and (icon:find('%.') or registry.images.entries[icon])
      list[index] = {
        label = gauge.label,
        value = gauge.value,
        share = gauge.share,
        urgent = gauge.urgent,
        icon = isImage and icon or nil,
        color = type(color) == 'table' and type(color[3]) == 'number' and color or nil,
        __counter = counter,
      }
    end
    return list
  end,
})

registry.cards:register('goals', {
  side = 'left',
  order = 30,
  show = function(play, known)
    local level, list = known.summary.level, {}
    for index, goal in ipairs(level and level.goals or {}) do
      local shown, left = levelGoals.show(goal, level --[[@as Level]]), levelGoals.left(goal, play)
      local counter, earned =
        heldFigures.of(play, goal), math.max(0, math.floor(shown.total - left))
      local done = heldFigures.show(counter, earned)
      -- A piece that is still flying to the card is not yet counted.
      local toGo = math.ceil(math.max(0, left) + earned - done)
      local isUnderWay = toGo > 0 and toGo ~= shown.total
      list[index] = {
        label = isUnderWay and levelGoals.describe(goal, level --[[@as Level]], toGo) or shown.words,
        icon = shown.image,
        -- Translators: Of a goal: so many gems, points or other things are still to get.
        value = toGo > 0 and tr.plural('%s left', '%s left', toGo) or tr.context('goal', 'Done'),
        share = done / math.max(shown.total, 1),
        isDone = toGo == 0,
        __counter = counter,
        __isGoal = true,
      }
    end
    return list
  end,
})

---@param play PlayState
---@param following integer The next star.
---@param wanted number|false|nil The score for that, if it can be had.
---@return string
local function starNote(play, following, wanted)
  local most = levelGoals.mostStarsIn(play)
  if play.rewound then
    return tr('Rewound: no stars')
  elseif wanted and most < 3 then
    -- Translators: The second value is a score.
    return tr('At most %d stars, at %s', following, wanted)
  elseif wanted then
    -- Translators: The second value is a score.
    return tr('%d stars at %s', following, wanted)
  elseif most < 3 then
    return tr.plural('At most %s star', 'At most %s stars', most)
  end
  return play.result == 'won' and tr('3 stars') or tr('3 stars if you win')
end

---A bar with the stars that the score has reached. The first is for winning.
---@param play PlayState
---@param level Level
---@param score number
---@param box Box
local function drawStarBar(play, level, score, box)
  local x, y, width = box.x + cards.PADDING + 12, box.y + 103, box.width - 2 * cards.PADDING - 24
  local needed = levelGoals.starScores(level)
  local most = math.max(needed[2], 1)
  widgets.bar(x, y, width, score / most, theme.gold)
  -- The middle star keeps clear of the other two.
  local middle = math.max(28, math.min(width * needed[1] / most, width - 28))
  local mostStars = levelGoals.mostStarsIn(play)
  local earned = play.rewound and 0 or levelGoals.starsFor(level, score, mostStars)
  for star, along in ipairs { 0, middle, width } do
    local isLit = star <= earned and (earned > 1 or play.result == 'won')
    images.icon(isLit and images.STAR or images.EMPTY_STAR, x + along, y - 1, 30)
  end
  local words = starNote(play, earned + 1, earned < mostStars and needed[earned])
  cards.write(box, words, 134, { size = 19, color = theme.quiet })
end

registry.cards:register('score', {
  order = 10,
  show = function(play, known)
    local level = known.summary.level
    return {
      height = level and level.stars and 156 or 128,
      draw = function(box)
        widgets.panel(box)
        cards.writeLabel(box, tr('Score'))
        local style = { size = 46, bold = true, color = theme.gold }
        cards.write(box, text.number(math.floor(known.score)), 63, style)
        if level and level.stars then
          drawStarBar(play, level, known.score, box)
        elseif not known.summary.record then
          local words = play.rewound and tr('Rewound: no record') or tr('Best %s', known.best)
          cards.write(box, words, 104, { size = 19, color = theme.quiet })
        end
      end,
    }
  end,
})

registry.cards:register('intro', {
  order = 80,
  show = function(_, known)
    return known.summary.intro and { text = known.summary.intro } or nil
  end,
})

registry.cards:register('caution', {
  order = 90,
  show = function(_, known)
    return known.caution and { text = known.caution, color = theme.gold } or nil
  end,
})
