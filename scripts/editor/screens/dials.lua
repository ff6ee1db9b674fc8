-- The editor's right panel: the level's figures, and what the bot makes of them.

local areas = require 'editor.view.areas'
local bounds = require 'engine.checks.bounds'
local chart = require 'editor.view.chart'
local countdown = require 'engine.countdown'
local forecast = require 'editor.model.forecast'
local images = require 'view.images'
local layout = require 'view.layout'
local parts = require 'editor.view.parts'
local rules = require 'rules'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local dials = {}

local ROW, USUAL_MOVES = 42, 20

-- The share of its games that the greedy bot wins.
local AIMS = {
  { title = tr.context('difficulty', 'Easy'), rate = 0.85 },
  { title = tr.context('difficulty', 'Medium'), rate = 0.6 },
  { title = tr.context('difficulty', 'Hard'), rate = 0.35 },
}

local FIGURES = {
  {
    field = 'moves',
    title = tr.mark('Moves'),
    step = 1,
    first = USUAL_MOVES,
    least = 0,
    most = 999,
  },
  {
    field = 'seconds',
    title = tr.mark('Seconds'),
    step = 10,
    first = 90,
    least = 0,
    most = countdown.RANGE.most,
  },
  {
    field = 'colors',
    title = tr.mark('Colours'),
    step = 1,
    least = bounds.ranges.colors.least,
    most = bounds.ranges.colors.most,
  },
}

local STARS = {
  { title = tr.mark('Two stars'), help = tr('The score that a win needs for two stars.') },
  { title = tr.mark('Three stars'), help = tr('The score that a win needs for three stars.') },
}

---@return Box
local function chartBox()
  return areas.strip(areas.all().dials, 310, 218)
end

---A limit of 0 is none, and a level that would have neither gets the other.
---@param editor Editor
---@param value integer
---@param number integer Its place in `FIGURES`.
function dials.setFigure(editor, value, number)
  local figure, level = FIGURES[number], editor:copy()
  value = math.max(figure.least, math.min(value, figure.most))
  level[figure.field] = value > 0 and value or nil
  if not level.moves and not level.seconds then
    local other = FIGURES[figure.field == 'moves' and 2 or 1]
    level[other.field] = other.first
  end
  editor:change(level)
end

---@param editor Editor
---@param score integer
---@param star 1|2 For two stars, or three.
function dials.setStar(editor, score, star)
  local two, three = unpack(editor.draft.level.stars or { 0, 0 })
  editor:set(
    'stars',
    star == 1 and { score, math.max(score, three) } or { math.min(score, two), score }
  )
end

---@param items MenuItem[]
---@param editor Editor
---@param game Game
local function addFigures(items, editor, game)
  for number, figure in ipairs(FIGURES) do
    local value = tonumber(editor.draft.level[figure.field])
      or not figure.first and rules.colors
      or 0
    local strip = areas.strip(areas.all().dials, 12 + (number - 1) * ROW, ROW - 6)
    local _, less, middle, more = unpack(areas.cut(strip, { 0, 48, 100, 48 }))
    ---@param step integer
    ---@param box Box
    ---@return MenuItem
    local function stepper(step, box)
      return {
        box = box,
        label = step > 0 and '+' or '−',
        isDimmed = value == (step > 0 and figure.most or figure.least),
        activate = function()
          dials.setFigure(editor, value == 0 and figure.first or value + step * figure.step, number)
        end,
      }
    end
    items[#items + 1] = stepper(-1, less)
    items[#items + 1] = {
      box = middle,
      label = value > 0 and tostring(value) or tr.context('limit', 'None'),
      help = figure.first and tr('A level has a limit of moves, or seconds, or both. 0 is none.'),
      startsGroup = number == 1,
      activate = game:action('open', 'typing', figure.title, value, 'setFigure', number),
    }
    items[#items + 1] = stepper(1, more)
  end
end

---@param editor Editor
---@param game Game
---@return MenuItem
local function goalsItem(editor, game)
  local box = areas.cut(areas.strip(areas.all().dials, 12 + 3 * ROW, 52), { 86, 0 })[2]
  return {
    box = box,
    label = tr('Goals'),
    help = tr('What the player must do to win.'),
    key = 'g',
    activate = game:action('open', 'goals'),
    draw = function(item, hasFocus)
      local shown = editor:sketch().goals
      parts.face(item, hasFocus)
      for index, goal in ipairs(shown) do
        local inner = layout.box(box.x + 4, box.y, box.width - 8, box.height)
        parts.goal(goal, layout.part(inner, index, #shown, 1, 0))
      end
    end,
  }
end

---@param items MenuItem[]
---@param editor Editor
---@param game Game
local function addStars(items, editor, game)
  local boxes = areas.cut(areas.strip(areas.all().dials, 196, ROW - 6), { 86, 112, 0 })
  for star, words in ipairs(STARS) do
    local score, box = (editor.draft.level.stars or {})[star] or 0, boxes[star + 1]
    items[#items + 1] = {
      box = box,
      label = tr(words.title),
      help = words.help,
      activate = game:action('open', 'typing', words.title, score, 'setStar', star),
      draw = function(item, hasFocus)
        local y, room = box.y + box.height / 2, 16 + 15 * (star + 1)
        parts.face(item, hasFocus)
        for place = 0, star do
          images.icon(images.STAR, box.x + 16 + 15 * place, y, 18)
        end
        text.line(
          text.number(score),
          box.x + room,
          y,
          box.width - room - 6,
          { size = 18, bold = true }
        )
      end,
    }
  end
end

---@param items MenuItem[]
---@param editor Editor
local function addBot(items, editor)
  local panel, draft = areas.all().dials, editor.draft
  items[#items + 1] = {
    box = chartBox(),
    label = tr('Win rate'),
    help = tr('How often the bot wins under each limit. Click to set the moves.'),
    isForTheMouse = true,
    activate = function()
      dials.setFigure(editor, chart.movesUnderPointer(draft.level, chartBox()), 1)
    end,
    draw = function()
      chart.draw(draft.level, chartBox())
    end,
  }
  for number, aim in ipairs(AIMS) do
    local title, rate = aim.title, aim.rate
    items[#items + 1] = {
      box = layout.part(areas.strip(panel, 538, 40), number, #AIMS, 1, 8),
      label = title,
      help = tr(
        'Sets the moves and stars so that the bot wins %.0f%%, and keeps them so as you paint.',
        rate * 100
      ),
      key = tostring(number),
      isOn = draft.aim == rate,
      startsGroup = number == 1,
      activate = function()
        editor:aimAt(rate)
      end,
    }
  end
  local heatBox, botsBox = unpack(areas.cut(areas.strip(panel, 586, 36), { 0, 108 }))
  items[#items + 1] = {
    box = heatBox,
    -- Translators: A button. "It" is the bot.
    label = tr('Heat map: where it loses'),
    help = tr('Each red cell still had a goal on it, in that share of the lost games.'),
    key = 'h',
    isOn = editor.showsHeat,
    activate = function()
      editor.showsHeat = not editor.showsHeat
    end,
  }
  items[#items + 1] = {
    box = botsBox,
    label = tr('All bots'),
    help = tr(
      'The random and expert bots play too. Far apart means skill, and close together means luck.'
    ),
    key = 'k',
    isOn = editor.comparesBots,
    activate = function()
      editor.comparesBots = not editor.comparesBots
    end,
  }
end

---@param items MenuItem[] Is added to.
---@param editor Editor
---@param game Game
function dials.addItems(items, editor, game)
  addFigures(items, editor, game)
  items[#items + 1] = goalsItem(editor, game)
  addStars(items, editor, game)
  addBot(items, editor)
end

---@param editor Editor
function dials.drawBackdrop(editor)
  local panel, level = areas.all().dials, editor.draft.level
  local x, width, style = panel.x + 18, panel.width - 36, { size = 20, align = 'left' }
  widgets.panel(panel)
  for number, figure in ipairs(FIGURES) do
    text.line(tr(figure.title), x, panel.y + 30 + (number - 1) * ROW, 120, style)
  end
  text.line(tr('Goals'), x, panel.y + 164, 80, style)
  text.line(tr('Stars'), x, panel.y + 214, 80, style)
  local pointedAt = layout.isPointerIn(chartBox()) and chart.movesUnderPointer(level, chartBox())
  local verdict, detail = chart.verdict(pointedAt or level.moves)
  local isWaiting = forecast.isStillTuning(editor.draft)
  -- Translators: %s is "likely 50 to 70%, after 40 games", and the bot is still setting the moves.
  -- The two together have room for about 50 letters.
  detail = isWaiting and forecast.now().curve and tr('%s; still tuning', detail) or detail
  local ink = pointedAt and theme.white or theme.gold
  text.line(verdict, x, panel.y + 264, width, { size = 23, bold = true, color = ink })
  text.line(detail, x, panel.y + 291, width, { size = 16, color = theme.quiet })
end

return dials
