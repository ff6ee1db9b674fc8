local chapters = require 'engine.levels.chapters'
local constellation = require 'view.constellation'
local registry = require 'registry'
local scenery = require 'view.scenery'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local function onTheMap(level)
  local player = testing.player()
  player.game:showMap('levels', level)
  player:wait(0.3)
  return player
end

case('each ten levels are a chapter, with a sky and a figure of its own', function()
  local isSeen = {}
  for number = 1, 60 do
    equal(chapters.at(registry.levels.list, number), registry.chapters.list[math.ceil(number / 10)])
  end
  for number, chapter in ipairs(registry.chapters.list) do
    local player = onTheMap(number * 10)
    player:sees(chapter.title)
    local places = ''
    for _, node in ipairs(player:focus():nodes()) do
      places = places .. node.box.x .. node.box.y
    end
    local land = scenery.partOf(scenery.skies(), 'land')
    assert(not isSeen[land] and not isSeen[places], chapter.name)
    isSeen[land], isSeen[places] = true, true
  end
end)

case('no two levels of a figure touch, on a wide screen or a tall one', function()
  for _, size in ipairs { { 1280, 720 }, { 720, 1280 } } do
    graphics.setDimensions(unpack(size))
    for _, chapter in ipairs(registry.chapters.list) do
      for place = 2, 10 do
        for other = 1, place - 1 do
          local a, b =
            constellation.boxOf(place, 1, 10, chapter), constellation.boxOf(other, 1, 10, chapter)
          assert((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2 > 100 ^ 2, chapter.name .. ' ' .. place)
        end
      end
    end
  end
end)

case("the map's card plays its level, if that is open", function()
  local player = onTheMap(2)
  player:clickOn('Play')
  equal(player.game:currentPlay(), nil)
  player:press('left')
  player:clickOn('Play')
  equal(player:play().level, 1)
end)

case('the pointer chooses a level that it rests on, and not one that it passes', function()
  local player = onTheMap(11)
  local box = player:focus():nodes()[9].box
  for _, rests in ipairs { false, true } do
    player:frame { x = box.x + 30, y = box.y + 30 }
    player:frame { x = box.x + 40, y = box.y + 40 }
    player:wait(rests and 0.2 or 0)
    player:frame { x = 940, y = 600 }
    equal(player:focus().level, rests and 19 or 11)
  end
end)

case('only a win on the last level shows the ending, and the result follows it', function()
  for _, game in ipairs {
    { 60, 'won', true },
    { 60, 'lost', false },
    { 59, 'won', false },
    { 50, 'won', false },
  } do
    local player = testing.player { mode = 'levels', level = game[1] }
    player:play():finish(game[2])
    player:wait(game[3] and 12 or 6)
    equal(player:read():find('The End') ~= nil, game[3])
    if game[3] then
      player:sees('Above the Clouds')
      player:clickOn('Continue')
    end
    player:sees('Retry')
  end
end)

case('a skin that has replaced a picture of the first sky has it in every chapter', function()
  local sky, moon = registry.chapters:get('the-moon').sky, 'assets/images/sky/moon.svg'
  registry.images:register(moon, { image = graphics.newImage('assets/icon.svg') })
  equal({ scenery.partOf(sky, 'orb'), scenery.partOf(sky, 'land') }, { moon, sky.land })
end)

case('a wrong chapter is refused with its cause', function()
  for words, fields in pairs {
    ['`path` must list places'] = { path = { { 0, 2 } } },
    ['`links` must list pairs'] = { path = { { 0, 0 } }, links = { { 1, 2 } } },
    ["the sky's `land`"] = { sky = { land = 'dunes.svg' } },
    ["the sky's `glow` must be a colour"] = { sky = { glow = { 255, 128, 0 } } },
  } do
    fields.title, fields.first = 'Wrong', 'hourglass'
    testing.fails(words, function()
      registry.chapters:register('wrong', fields)
    end)
  end
end)

case('a sky may do without its land, its orb and its glow', function()
  local sky = { land = false, orb = false, glow = false, backdrop = false }
  registry.chapters:register('bare', { title = 'Bare', first = 'hourglass', sky = sky })
  onTheMap(12):sees('Bare')
  equal(scenery.skies(), sky)
end)
