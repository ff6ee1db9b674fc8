-- mods: chain collapse duel hex orbs rise rogue twist
-- The settings Larger text and High contrast, measured on every screen, wide and tall.

local Player = require 'tools.player'
local registry = require 'registry'
local settings = require 'saves.settings'
local testing = require 'tools.testing'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local case, equal = testing.case, testing.equal

---Calls `look` with the name of each screen, while that is shown.
local function tour(player, look)
  local game = player.game
  local function wait(seconds)
    for _ = 1, seconds * 2 do
      player:frame(nil, 0.5)
    end
  end
  local function see(name, seconds)
    wait(seconds or 1)
    look(name)
  end
  local function open(name, ...)
    game:open(name, ...)
    see(name)
    local dialog, first = game:topDialog(), game:topDialog().page
    dialog:turnPage(1)
    while dialog.page ~= first do
      look(name .. dialog.page)
      dialog:turnPage(1)
    end
    game:close()
  end
  local function begin(mode, level)
    game.firstSeed = 1
    game:begin(mode, level)
    see(mode .. (level or '') .. '-opening')
    see(mode .. (level or ''), 5)
  end

  see('title')
  for _, name in ipairs { 'settings', 'help', 'badges', 'games', 'mods', 'scores', 'controls' } do
    open(name)
  end
  for _, mode in ipairs(registry.modes.list) do
    if not mode.makeLevel then
      begin(mode.name, (mode.levels or mode.name == 'levels') and 1 or nil)
    end
  end
  for _, level in ipairs { 18, 45, 60 } do
    begin('levels', level)
  end
  player:press('down', 'down', 'down', 'right', 'right', 'right')
  see('tip')
  open('pause')
  open('useBooster', 'hammer')
  player:play():finish('lost')
  see('lost', 5)
  begin('levels', 2)
  player:play():finish('won')
  see('won', 12)
  begin('rogue')
  player:play().perks, player:play().score = { 'embers', 'patience', 'embers' }, 9000
  see('perks')
  player:makeMove()
  see('choice', 2)
  begin('zen')
  player:makeMove()
  game:showTitle()
  see('continue')
  open('saved', 'zen')
  game:showMap('levels', 2)
  see('map')
  player:pressButton('north')
  see('mapOnGamepad')
  player:press('x')
  game:showMap('daily')
  see('calendar')
  game:show('chapterEnd', 'levels', 10, 11, true)
  see('chapterEnd', 3)
  game:begin('levels', 60)
  game:open('ending')
  see('ending', 12)
  game:show('myLevels')
  see('myLevels')
  player:clickOn(tr('New level'))
  see('editor')
  open('goals')
end

local function holds(box, x, y)
  return x >= box.left and x <= box.right and y >= box.top and y <= box.bottom
end

---Draws a frame. Gives each text that can be seen, with its place, its size and the colour behind it.
local function textsOf(game)
  local texts, grounds, stack, spies = {}, {}, {}, {}
  local at = { x = 0, y = 0, scale = 1 }
  local function boxOf(x, y, width, height)
    local left, top = at.x + x * at.scale, at.y + y * at.scale
    local right, bottom = left + width * at.scale, top + height * at.scale
    return {
      left = left,
      top = top,
      right = right,
      bottom = bottom,
      color = { graphics.getColor() },
    }
  end
  local function write(words, x, y, width, lines)
    local height = graphics.getFont():getHeight()
    -- A line's ink is about its middle three fifths.
    local new = boxOf(x, y + height * 0.22, width, height * (lines - 0.38))
    new.words, new.size, new.ground = tostring(words), height / 1.362 * at.scale, theme.night
    new.x, new.y = (new.left + new.right) / 2, (new.top + new.bottom) / 2
    for _, ground in ipairs(grounds) do
      new.ground = holds(ground, new.x, new.y) and ground.color or new.ground
    end
    local last = texts[#texts]
    local isOutlined = last and last.words == new.words and holds(last, new.x, new.y)
    texts[#texts + (isOutlined and 0 or 1)] = width > 0 and new.color[4] > 0 and new or nil
  end
  function spies.push()
    stack[#stack + 1], at = at, { x = at.x, y = at.y, scale = at.scale }
  end
  function spies.pop()
    at = table.remove(stack)
  end
  function spies.translate(x, y)
    at.x, at.y = at.x + x * at.scale, at.y + y * at.scale
  end
  function spies.scale(scale)
    at.scale = at.scale * scale
  end
  function spies.rotate() end
  function spies.rectangle(mode, x, y, width, height)
    local ground = boxOf(x, y, width, height)
    local isVeil = width >= graphics.getDimensions()
    if isVeil or mode == 'fill' and ground.color[4] == 1 then
      grounds[#grounds + 1] = ground
      for index = #texts, 1, -1 do
        if holds(ground, texts[index].x, texts[index].y) then
          table.remove(texts, index)
        end
      end
    end
  end
  function spies.circle(mode, x, y, radius)
    spies.rectangle(mode, x - radius, y - radius, 2 * radius, 2 * radius)
  end
  function spies.print(words, x, y)
    write(words, x, y, graphics.getFont():getWidth(words), 1)
  end
  function spies.printf(words, x, y, limit, align)
    local width, lines = graphics.getFont():getWrap(words, limit)
    write(words, x + (align == 'left' and 0 or (limit - width) / 2), y, width, #lines)
  end
  testing.with(graphics, spies, function()
    game:draw()
  end)
  return texts
end

local function luminance(color)
  local sum = 0
  for index, weight in ipairs { 0.2126, 0.7152, 0.0722 } do
    local part = color[index]
    sum = sum + weight * (part <= 0.04045 and part / 12.92 or ((part + 0.055) / 1.055) ^ 2.4)
  end
  return sum
end

---As the Web Content Accessibility Guidelines define it.
local function contrastOf(color, ground)
  local seen, alpha = {}, color[4] or 1
  for index = 1, 3 do
    seen[index] = color[index] * alpha + ground[index] * (1 - alpha)
  end
  local a, b = luminance(seen) + 0.05, luminance(ground) + 0.05
  return math.max(a / b, b / a)
end

local function overlap(a, b)
  return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
end

---Calls `complain` about each text that falls short. One under size 20 must grow by `growth`.
local function judge(game, growth, complain)
  settings.set('largerText', false)
  local usual = {}
  for _, each in ipairs(textsOf(game)) do
    usual[each.words] = math.min(each.size, usual[each.words] or math.huge)
  end
  settings.set('largerText', true)
  local texts, width, height = textsOf(game), graphics.getDimensions()
  for index, each in ipairs(texts) do
    local before, ratio = usual[each.words], contrastOf(each.color, each.ground)
    if not before and (each.words:find('…$') or each.words:find('%.%.%.$')) then
      complain(each, 'is cut short')
    elseif before and each.size + 0.1 < math.min(before * growth, 20) then
      complain(each, ('goes from size %.1f to %.1f'):format(before, each.size))
    end
    if each.left < 0 or each.top < 0 or each.right > width or each.bottom > height then
      complain(each, 'is off the screen')
    end
    if ratio < 7 then
      complain(each, ('has a contrast of %.1f'):format(ratio))
    end
    for other = 1, index - 1 do
      if overlap(each, texts[other]) then
        complain(each, 'overlaps ' .. texts[other].words)
      end
    end
  end
end

for _, size in ipairs { { 1280, 720 }, { 720, 1280 } } do
  case(('at %d by %d, text is larger, whole, apart and at 7:1'):format(unpack(size)), function()
    local function getSize()
      return unpack(size)
    end
    local complaints = 0
    testing.with(window, { getSize = getSize }, function()
      Player.forgetSaves()
      settings.set('largerText', true)
      settings.set('highContrast', true)
      local player = Player { seed = 1 }
      tour(player, function(name)
        -- The editor's panels are full, so there it is enough that nothing shrinks.
        judge(player.game, name == 'editor' and 1 or 1.05, function(each, complaint)
          print(("%s: '%s' %s"):format(name, each.words, complaint))
          complaints = complaints + 1
        end)
      end)
    end)
    equal(complaints, 0)
  end)
end

case('edges stand out from their grounds by 3:1', function()
  settings.set('highContrast', true)
  Player():frame()
  for _, edge in ipairs { 'rim', 'boardRim', 'gold', 'white' } do
    for _, ground in ipairs { 'night', 'panel', 'inset', 'button', 'board', 'cell' } do
      assert(contrastOf(theme[edge], theme[ground]) >= 3, edge .. ' on ' .. ground)
    end
  end
end)

case("a mod's text and panel follow both settings at once, and its skin comes back", function()
  local player, skin = Player(), theme.rgb(0x806040)
  local function draw()
    widgets.panel { x = 0, y = 0, width = 400, height = 100 }
    text.line('Coins', 0, 50, 400, { size = 18, color = theme.gems[1] })
  end
  local function coins(isOn)
    settings.set('largerText', isOn)
    settings.set('highContrast', isOn)
    player:frame()
    return textsOf({ draw = draw })[1]
  end
  coins(false)
  testing.with(theme, { panel = skin }, function()
    local larger, usual = coins(true), coins(false)
    assert(larger.size > 1.3 * usual.size and contrastOf(larger.color, larger.ground) >= 7)
    equal(theme.panel, skin)
  end)
end)
