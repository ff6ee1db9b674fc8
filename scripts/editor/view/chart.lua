-- The win rate for every move limit.

local forecast = require 'editor.model.forecast'
local layout = require 'view.layout'
local limits = require 'editor.model.limits'
local parts = require 'editor.view.parts'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local chart = {}

local FEWEST_MOVES, MOST_POINTS = 20, 60
local FIGURES = { size = 13, color = theme.quiet }
local CAPTION = { size = 13, color = theme.quiet, align = 'left' }

local BOTS = {
  { name = 'expert', title = tr.context('bot', 'Expert'), color = 'done' },
  { name = 'greedy', title = tr.context('bot', 'Greedy'), color = 'gold' },
  { name = 'random', title = tr.context('bot', 'Random'), color = 'urgent' },
}

---Wilson's 95% interval, as `sim` gives it.
---@param rate number
---@param games integer
---@return number low
---@return number high
local function interval(rate, games)
  local pull = 1.96 ^ 2 / games
  local spread = 1.96 * math.sqrt((rate * (1 - rate) + pull / 4) / games)
  return (rate + pull / 2 - spread) / (1 + pull), (rate + pull / 2 + spread) / (1 + pull)
end

---@param box Box
---@return Box
local function plotIn(box)
  return layout.box(box.x + 44, box.y + 14, box.width - 60, box.height - 40)
end

---How far the chart goes: past the level's limit, and to where the curve is nearly flat.
---@param level Level
---@return integer
local function lastMove(level)
  local now = forecast.now()
  local curve, last = now.curve or now.former or {}, math.max(FEWEST_MOVES, (level.moves or 0) + 1)
  for moves, rate in ipairs(curve) do
    last = (rate < 0.9 * curve[#curve] or rate == 0) and math.max(last, moves + 1) or last
  end
  return math.min(math.ceil(last / 10) * 10, math.max(#curve, FEWEST_MOVES, level.moves or 0))
end

---The limit that the pointer is over.
---@param level Level
---@param box Box
---@return integer
function chart.movesUnderPointer(level, box)
  local plot, last = plotIn(box), lastMove(level)
  local moves = math.floor((input.getMousePosition() - plot.x) / plot.width * last + 0.5)
  return math.max(1, math.min(moves, last))
end

---What the bot makes of a limit, in two lines.
---@param moves? integer Nil for no limit.
---@return string
---@return string
function chart.verdict(moves)
  local now = forecast.now()
  local curve, games = now.curve, #(now.gamesUnder[moves] or now.games)
  if not now.subject or now.problem then
    -- Translators: A heading, and a smaller line under it that ends the sentence.
    return tr("The bot can't play"), tr('until the fault is mended')
  elseif not curve then
    return tr('The bot is playing'), tr('No game has ended yet')
  end
  local rate = curve[moves] or curve[#curve]
  local low, high = interval(rate, games)
  local isGuess = now.heedsLimit and curve[moves] and not now.gamesUnder[moves]
  local share = (isGuess and '~' or '') .. parts.percent(rate)
  local verdict = tr('The bot wins %s', share)
  if moves and curve[moves] then
    -- Translators: The bot wins a share of its games, such as 60%, under a limit of so many moves.
    verdict =
      tr.plural('The bot wins %2$s in %1$d move', 'The bot wins %2$s in %1$d moves', moves, share)
  end
  if isGuess then
    -- Translators: The figure is an estimate, since some rule depends on how many moves are left.
    return verdict, tr('a guess: a rule heeds the moves left')
  end
  -- Translators: The range in which the true win rate is likely to lie.
  return verdict,
    tr.plural(
      'likely %2$.0f to %3$.0f%%, after %1$d game',
      'likely %2$.0f to %3$.0f%%, after %1$d games',
      games,
      math.max(0, low * 100),
      high * 100
    )
end

---@param plot Box
---@param last integer
local function drawAxes(plot, last)
  graphics.setLineWidth(1)
  for quarter = 0, 4 do
    local y = plot.y + plot.height * (1 - quarter / 4)
    graphics.setColor(theme.rim, 0.7)
    graphics.line(plot.x, y, plot.x + plot.width, y)
    if quarter % 2 == 0 then
      text.line(parts.percent(quarter / 4), plot.x - 42, y, 38, FIGURES)
    end
  end
  local step = last <= 30 and 5 or 10 * math.ceil(last / 60)
  for moves = step, last, step do
    text.line(
      moves,
      plot.x + plot.width * moves / last - 20,
      plot.y + plot.height + 13,
      40,
      FIGURES
    )
  end
  text.line(
    tr.context('axis of a chart', 'moves'),
    plot.x - 40,
    plot.y + plot.height + 15,
    74,
    CAPTION
  )
end

---@param plot Box
---@param last integer
---@param curve number[]
---@param games? integer With these, it has the band in which the true curve is likely to lie.
local function drawCurve(plot, last, curve, games)
  local points, bottom, before = { plot.x, plot.y + plot.height }, plot.y + plot.height, nil
  for moves = 1, math.min(last, #curve), math.ceil(last / MOST_POINTS) do
    local x = plot.x + plot.width * moves / last
    points[#points + 1], points[#points + 2] = x, bottom - plot.height * curve[moves]
    if games then
      local low, high = interval(curve[moves], games)
      local edge = { x, bottom - plot.height * low, bottom - plot.height * high }
      before = before or { plot.x, edge[2], edge[3] }
      graphics.setColor(theme.bar, 0.39)
      graphics.polygon('fill', before[1], before[2], before[1], before[3], x, edge[3], x, edge[2])
      before = edge
    end
  end
  graphics.setColor(games and theme.bar or theme.rim)
  graphics.setLineWidth(2.5)
  graphics.line(points)
end

---@param plot Box
---@param last integer
---@param moves integer
---@param color Color
local function drawLimit(plot, last, moves, color)
  local x, rate = plot.x + plot.width * moves / last, (forecast.now().curve or {})[moves]
  graphics.setColor(color)
  graphics.setLineWidth(1.5)
  graphics.line(x, plot.y, x, plot.y + plot.height)
  if rate then
    graphics.circle('fill', x, plot.y + plot.height * (1 - rate), 5)
  end
end

---A line for each bot with its win rate under the level's limit, and a dot there for each other one.
---@param plot Box
---@param last integer
---@param moves integer
local function drawBots(plot, last, moves)
  local now, x = forecast.now(), plot.x + plot.width * math.min(moves / last, 1)
  -- A curve is low on the left and high on the right, so two corners are free.
  local isRight, width = ((now.curve or {})[math.ceil(last / 2)] or 0) > 0.5, 184
  local left = isRight and plot.x + plot.width - width or plot.x
  local top = isRight and plot.y + plot.height - 66 or plot.y + 2
  widgets.fill(layout.box(left, top, width, 64), theme.board, 6)
  for row, bot in ipairs(BOTS) do
    local series, color = limits.of(bot.name)[moves], theme[bot.color] --[[@as Color]]
    local games, rate = series and #series.games or 0, nil
    if bot.name == 'greedy' then
      games, rate = #(now.gamesUnder[moves] or now.games), now.curve and now.curve[moves]
    elseif games > 0 then
      rate = series.wins / games
      graphics.setColor(color)
      graphics.circle('fill', x, plot.y + plot.height * (1 - rate), 5)
    end
    local figure = series and series.problem and tr.context('bot', 'failed')
      -- Translators: A bot's win rate, and how many games it has played. There is little room.
      or rate and tr('%.0f%% of %d', rate * 100, games)
      or tr.context('bot', 'playing')
    local y, style = top + row * 20 - 8, { size = 15, align = 'left', color = color }
    text.line(bot.title, left + 6, y, 76, style)
    style.align = 'right'
    text.line(figure, left + 86, y, width - 92, style)
  end
end

---The curve from before the last change stays as a ghost, to show what that change did.
---@param level Level
---@param box Box
function chart.draw(level, box)
  local now, plot, last = forecast.now(), plotIn(box), lastMove(level)
  widgets.fill(box, theme.board, 9)
  drawAxes(plot, last)
  if now.former then
    drawCurve(plot, last, now.former)
  end
  if now.curve then
    drawCurve(plot, last, now.curve, #now.games)
  end
  if layout.isPointerIn(box) then
    drawLimit(plot, last, chart.movesUnderPointer(level, box), theme.white)
  end
  if level.moves then
    drawLimit(plot, last, level.moves, theme.gold)
  end
  if now.isComparing and now.subject then
    drawBots(plot, last, forecast.limitOf(level))
  end
end

return chart
