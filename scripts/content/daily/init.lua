-- The level of the day. A level's number is its day, and the level follows from that alone.

local dates = require 'content.daily.dates'
local registry = require 'registry'
local wording = require 'engine.wording'

local levelsMode = registry.modes:get('levels')

registry.modes:register('daily', {
  title = tr.mark('Level of the day'),
  help = tr('A new one each day, the same for everyone.'),
  basedOn = 'levels',
  mapScreen = 'calendar',
  nameOfLevel = dates.nameOf,
  numberOfLevel = dates.dayNamed,
  nextLevel = dates.today,

  makeLevel = function(day, try)
    return require 'content.daily.choosing'(day, try)
  end,

  -- The first board is the day's. The game's seed decides only what falls in.
  deal = function(play)
    local refills = math.getRandomState()
    math.randomseed(play.level)
    local board = levelsMode.deal(play)
    math.setRandomState(refills)
    return board
  end,

  -- Each day has the sky of one of the chapters.
  scenery = function(play)
    local chapters = registry.chapters.list
    return { sky = (chapters[play.level % #chapters + 1] or {}).sky }
  end,

  describePlay = function(play)
    local summary = levelsMode.describePlay(play)
    summary.label = dates.inWords(play.level)
    return summary
  end,

  describeResult = function(play)
    local summary = levelsMode.describeResult(play)
    summary.heading = play.result == 'won' and tr('%s complete!', wording.levelTitle(play.stage))
      or summary.heading
    return summary
  end,
})
