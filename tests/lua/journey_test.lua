local levels = require 'engine.levels'
local packs = require 'engine.levels.packs'
local registry = require 'registry'
local tables = require 'engine.tables'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local function shows(player, words)
  return player:read():find(words, 1, true) ~= nil
end

---Plays a level to its result, by a move that meets every goal.
local function win(player, level)
  player.game.firstSeed = 1
  player.game:begin('levels', level)
  testing.with(player:play().stage, { goals = { { type = 'score', count = 1 } } }, function()
    player:makeMove()
    player:wait(0.5)
    player:press('return')
    player:wait(1.6)
  end)
  player:sees('complete!')
  return player
end

local function newlyWon(level)
  return win(testing.player(), level)
end

case('a first win goes by the map, and a second goes straight on', function()
  local player = newlyWon(3)
  player:clickOn('Next')
  player:sees('Moonrise')
  player:sees('Supernova')
  equal({ player.game:currentPlay(), player:focus():nodes()[4].isOpen }, { nil, false })
  player:wait(1.2)
  equal(player:focus():nodes()[4].isOpen, true)
  player:wait(1)
  equal(player:play().level, 4)

  win(player, 3):clickOn('Next')
  equal(player:play().level, 4)
end)

case('a click or Enter skips the step, and Escape stays on the map', function()
  local player = newlyWon(1)
  player:clickOn('Next')
  player:click(5, 5)
  equal(player:play().level, 2)
  win(player, 2):press('return', 'return')
  equal(player:play().level, 3)
  win(player, 3):press('return', 'escape')
  player:wait(4)
  player:clickOn('Play')
  equal(player:play().level, 4)
end)

case('a chapter ends with its figure, and the next is named', function()
  for _, choice in ipairs { 'Next', 'Map' } do
    local player = newlyWon(10)
    player:clickOn(choice)
    player:sees('CHAPTER COMPLETE')
    assert(shows(player, ' / 30') and shows(player, 'Next: The Observatory'))
    player:wait(4)
    player:clickOn('Continue')
    player:sees('Frozen Pond')
    player:wait(2.5)
    equal((player.game:currentPlay() or {}).level, choice == 'Next' and 11 or nil)
    win(player, 10):clickOn('Next')
    equal(player:play().level, 11)
  end
end)

case('Next does not lead into another pack', function()
  local function packOf(level)
    return registry.levels:numberOf(level.name) > 10 and 'other' or ''
  end
  testing.with(packs, { of = packOf }, function()
    local player = newlyWon(10)
    assert(not shows(player, 'Next'))
    player:clickOn('Map')
    player:wait(5)
    assert(shows(player, 'CHAPTER COMPLETE') and not shows(player, 'Next'))
    player:clickOn('Continue')
    equal(player:focus().level, 10)
  end)
end)

case('the levels that the docs call hard are marked, on the card too', function()
  local marked = {}
  for number, level in ipairs(registry.levels.list) do
    marked[#marked + 1] = level.hard and number or nil
  end
  equal(marked, { 10, 19, 22, 24, 26, 28, 30, 35, 40, 44, 46, 50, 53, 55, 57, 60 })
  local player = testing.player()
  for level, isHard in pairs { [18] = false, [19] = true } do
    player.game:showMap('levels', level)
    player:wait(0.3)
    equal(shows(player, 'Hard'), isHard)
  end
end)

case('the mark is no part of the challenge, and the editor keeps it', function()
  local level = registry.levels.list[19]
  local unmarked = tables.fieldsOf(level)
  unmarked.hard = nil
  equal(levels.challengeOf(unmarked), levels.challengeOf(level))
  equal(require('editor.model.fresh').copyOf(level).hard, true)
end)

local function overlap(a, b)
  return a.x < b.x + b.width
    and b.x < a.x + a.width
    and a.y < b.y + b.height
    and b.y < a.y + a.height
end

case('a loss leaves the board clear, with room for more buttons, wide and tall', function()
  local layout, resultCard = require 'view.layout', require 'view.resultcard'
  for _, size in ipairs { { 1280, 720 }, { 720, 1280 } } do
    graphics.setDimensions(unpack(size))
    for count = 2, 6 do
      local places = resultCard.aside(count)
      local boxes = { layout.areas().board, places.picture, unpack(places.buttons) }
      assert(
        not overlap(places.panel, boxes[1]) and not overlap(places.tray or places.panel, boxes[1])
      )
      for index, box in ipairs(boxes) do
        assert(count > 4 or box.height >= 54)
        for other = 1, index - 1 do
          assert(not overlap(box, boxes[other]))
        end
      end
    end
  end
end)

case('a loss outlines the cells that were left', function()
  local player, outlined = testing.player { mode = 'levels', level = 18, seed = 1 }, {}
  player:play():finish('lost')
  player:wait(1.5)
  local function outline(board, x, y)
    outlined[x .. ',' .. y] = board:tileAt(x, y).variety
  end
  testing.with(require 'view.marks', { outline = outline }, function()
    player:sees('2 to go')
  end)
  equal(outlined, { ['3,1'] = 'moonstone', ['5,1'] = 'moonstone' })
end)

case('a mod may remove the step and the end of a chapter', function()
  registry.screens:remove('step')
  registry.screens:remove('chapterEnd')
  local player = newlyWon(10)
  player:clickOn('Next')
  equal(player:play().level, 11)
end)
