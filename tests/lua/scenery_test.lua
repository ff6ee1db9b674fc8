local music = require 'view.music'
local registry = require 'registry'
local scenery = require 'view.scenery'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local function skyOf(chapter)
  return registry.chapters:get(chapter).sky
end

case('Zen moves to a new stage and a new sky, and says so', function()
  local player = testing.player { mode = 'zen', seed = 1 }
  player:play().score = 9999
  player:sees('STAGE\n1')
  assert(not player:read():find('Stage 1'))
  player:makeMove()
  player:sees('STAGE\n2')
  player:sees('The Observatory')
  equal(
    { (scenery.skies()), music.choose(player:play()) },
    { skyOf('observatory'), music.tracks.zen }
  )
end)

case('a saved game has the stage of its score, and the skies come round again', function()
  local player = testing.player { mode = 'zen', seed = 1 }
  player:makeMove()
  player:play().score = 85000
  player:restart()
  player:clickOn('Continue')
  player:sees('STAGE\n9')
  equal(scenery.skies(), skyOf('far-north'))
  assert(not player:read():find('Stage 9'))
end)

case('Zen has a stage at any score, and with no chapters', function()
  local player = testing.player { mode = 'zen', seed = 1 }
  for _, score in ipairs { -500, math.huge } do
    player:play().score = score
    player:sees('STAGE\n1')
  end
  testing.with(registry.chapters, { list = {} }, function()
    player:play().score = 20000
    player:sees('STAGE\n3')
  end)
end)

local function playWith(choose)
  registry.modes:register('cave', { title = 'Cave', scenery = choose })
  local player = testing.player { mode = 'cave', seed = 1 }
  player:wait(1)
  return player
end

case('any mode may choose its sky and its music, anew in each frame', function()
  local player = playWith(function()
    return { sky = { orb = false }, music = 'voyage' }
  end)
  equal({ scenery.skies() }, { { orb = false }, 1 })
  equal(music.choose(player:play()), music.tracks.voyage)
end)

case('wrong scenery is an error that names the cause', function()
  for words, chosen in pairs {
    ["gave a bad sky: the sky's `land`"] = { sky = { land = 'dunes.svg' } },
    ['must give a table as `sky`'] = { sky = 'desert' },
    ['a table, such as'] = 'desert',
  } do
    testing.fails(words, function()
      playWith(function()
        return chosen
      end)
    end)
  end
end)
