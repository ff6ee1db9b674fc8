-- Joining words. tests/host/words.rs tries the game in another language.

local Tile = require 'tile'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'
local testing = require 'tools.testing'
local wording = require 'engine.wording'

local case, equal = testing.case, testing.equal

case('a sentence gets a stop before the next only if it has none, in any script', function()
  equal(wording.sentences(nil, 'Heals 8', false, '', 'Click.', 'Go'), 'Heals 8. Click. Go')
  equal(wording.sentences('Ya salió', 'Sigue'), 'Ya salió. Sigue')
  for _, ended in ipairs { 'Go!', '好。', '“好！”', '«Sí.»' } do
    equal(wording.sentences(ended, 'Go'), ended .. ' Go')
  end
  equal(wording.sentences(), '')
end)

case("a made level's parts count only while they make up its title", function()
  for _, parts in ipairs { { 'Amber', 'Glacier' }, { {}, 3 }, 7 } do
    equal(wording.levelTitle { title = 'My own', titleParts = parts }, 'My own')
  end
end)

case("a mod's plain English still makes the words of a goal", function()
  local function words(goal)
    return levelGoals.describe(goal, registry.levels.list[1])
  end
  registry.varieties:register('nova', { title = 'Nova gem', blast = function() end })
  equal(words { type = 'specials', variety = 'nova', count = 2 }, 'Fire 2 nova gems')
  equal(words { type = 'specials', variety = 'line', count = 1 }, 'Fire 1 line gem')
  testing.with(Tile.COLOR_NAMES, { 'pink' }, function()
    equal(words { type = 'collect', color = 'pink', count = 1200 }, 'Collect 1,200 pink gems')
  end)
  local clearGoal = require 'engine.cleargoal'
  registry.goals:register('novas', clearGoal('nova', 'Clear the novas', '', 'Clear %d nova%s'))
  equal(words { type = 'novas', count = 3 }, 'Clear 3 novas')
end)

testing.case(
  "a clause that starts a sentence gets a capital, but a file's name does not",
  function()
    testing.equal(wording.capitalized('it has been removed'), 'It has been removed')
    testing.equal(wording.capitalized('cambió en el disco'), 'Cambió en el disco')
    testing.equal(wording.capitalized('junk.zip is damaged'), 'junk.zip is damaged')
  end
)

case('a piece that a mod has renamed, or copied under a new title, goes by that title', function()
  local bomb = registry.varieties:get('bomb')
  local function wordsFor(variety)
    local goal = { type = 'specials', variety = variety.name, count = 2 }
    return { wording.nounOf(variety), levelGoals.describe(goal, registry.levels.list[1]) }
  end
  testing.with(bomb, { title = 'Petard' }, function()
    equal(wordsFor(bomb), { 'petard', 'Fire 2 petards' })
  end)
  testing.with(bomb, { title = 'TNT', noun = 'TNT stick' }, function()
    equal(wordsFor(bomb), { 'TNT stick', 'Fire 2 TNT sticks' })
  end)
  local copy = require('engine.tables').fieldsOf(bomb)
  copy.title, copy.symbols = 'Mine', nil
  equal(wordsFor(registry.varieties:register('mine', copy)), { 'mine', 'Fire 2 mines' })
  equal(wordsFor(bomb), { 'bomb', 'Fire 2 bombs' })
end)
