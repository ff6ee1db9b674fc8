local Menu = require 'screens.menu'
local boardView = require 'view.board'
local drawScores = require 'view.scoretable'
local images = require 'view.images'
local layout = require 'view.layout'
local levelGoals = require 'engine.levels.goals'
local levels = require 'engine.levels'
local made = require 'engine.levels.made'
local marks = require 'view.marks'
local memory = require 'screens.memory'
local menuItems = require 'screens.menuitems'
local modes = require 'engine.checks.modes'
local onward = require 'screens.onward'
local packs = require 'engine.levels.packs'
local progress = require 'saves.progress'
local registry = require 'registry'
local resultCard = require 'view.resultcard'
local scoreTable = require 'saves.scoretable'
local sounds = require 'view.sounds'
local starNews = require 'screens.starnews'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---How a game ended, and what to do next.
---@class ResultDialog: Menu
---@overload fun(followsASkip?: boolean): ResultDialog
local ResultDialog = Class { __includes = Menu }

-- The click that skipped a finale may have a second half.
local DEAF_SECONDS = 0.5

local HEADINGS = { won = tr('You win!'), stuck = tr('No move is possible') }

---Nil unless a level is won.
---@param play PlayState
---@return integer?
local function starsOf(play)
  local level = modes.describePlay(play).level
  return level
      and play.result == 'won'
      and (play.rewound and 0 or levelGoals.starsFor(
        level,
        play.score,
        levelGoals.mostStarsIn(play)
      ))
    or nil
end

---@param play PlayState
---@return string
local function nextStarOf(play)
  local stars, level = starsOf(play), modes.describePlay(play).level
  local most = levelGoals.mostStarsIn(play)
  if stars == most and most < 3 then
    return play.__boosters
        and tr.plural(
          'With a booster, a win earns at most %s star',
          'With a booster, a win earns at most %s stars',
          most
        )
      or tr.plural('This game earns at most %s star', 'This game earns at most %s stars', most)
  end
  local wanted = level and levelGoals.starScores(level)[stars]
  if not wanted then
    return ''
  end
  local points = math.ceil(wanted - play.score)
  -- Translators: So many more points.
  return stars == 1 and tr('%s more for the second star', points)
    or tr('%s more for the third star', points)
end

---Whether a level is won, and the next one of its pack is there to play.
---@param play PlayState
---@return boolean?
function ResultDialog:leadsOn(play)
  local ledger = starsOf(play) and levels.listOf(play.mode) and memory.ledger(self, play.mode)
  local following = play.level + 1
  if not levels.mapOf(play.mode) then
    return starsOf(play) and made.nameOf(play.mode, following) ~= nil
  end
  return ledger
    and ledger.list[following]
    and packs.of(ledger.list[following]) == packs.of(ledger.list[play.level])
    and (not play.rewound or progress.mayEnter(ledger, following))
end

---@param screen PlayScreen
---@return string
function ResultDialog:recordOf(screen)
  local play, gift = screen.play, registry.boosters.entries[screen.keeper.account.gift]
  local best = memory.recall(self, 'best', progress.bestFor, play)
  if screen.keeper.sparesSave then
    return tr('Your saved game is kept')
  elseif play.rewound then
    return tr('A rewound game sets no record')
  elseif gift and play.result == 'lost' then
    return tr('A gift to help you: %s', gift.title)
  elseif best > 0 and play.score == best then
    -- Translators: Of a score.
    return tr('Your best yet!')
  end
  -- Translators: The best score.
  return best > 0 and tr('Best %s', best) or ''
end

---Whether the board's place is left to the board, or to a table of scores.
---@param play PlayState
---@return boolean
local function standsAside(play)
  return not starsOf(play) and (play.result ~= 'won' or play.mode.hasScoreTable == true)
end

---@param play PlayState
---@param count integer Of buttons.
---@return ResultPlaces
local function placesFor(play, count)
  return standsAside(play) and resultCard.aside(count) or resultCard.inTheMiddle(count)
end

---Gives the card's items their boxes.
---@param items table[]
---@param play PlayState
---@return MenuItem[]
function ResultDialog.place(items, play)
  for index, box in ipairs(placesFor(play, #items).buttons) do
    items[index].box = box
  end
  return items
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
    onward.go(game, play.level + (self:leadsOn(play) and 1 or 0), false)
  else
    game:showTitle()
  end
end

---@param game Game
---@return MenuItem[]
function ResultDialog:items(game)
  local play = assert(game:currentPlay())
  local items = {
    {
      label = modes.describePlay(play).level and tr('Retry') or tr('Play again'),
      activate = game:action('offer', game:sameAgain()),
    },
    {
      label = levels.mapTitleOf(play.mode) or tr('Menu'),
      activate = function()
        self:back(game)
      end,
    },
  }
  if self:leadsOn(play) then
    local function begin()
      onward.go(game, play.level + 1, true)
    end
    -- Translators: Goes to the next level.
    table.insert(items, 1, { label = tr('Next'), activate = begin })
  elseif starsOf(play) and levels.mapOf(play.mode) then
    -- Enter should not start a level again that has just been won.
    items[1], items[2] = items[2], items[1]
  end
  for _, item in ipairs(menuItems.of('result', game)) do
    table.insert(items, item)
  end
  return self.place(items, play)
end

---@param dt number
---@param game Game
function ResultDialog:update(dt, game)
  local star = math.floor((self.elapsed + dt) / resultCard.SECONDS_PER_STAR)
  local isDue = star > math.floor(self.elapsed / resultCard.SECONDS_PER_STAR)
  if isDue and star <= (starsOf(assert(game:currentPlay())) or 0) then
    sounds.play('star', star)
  end
  Menu.update(self, dt, game)
end

---@param play PlayState
local function outlineWhatIsLeft(play)
  local isOnALevel = type(play.stage) == 'table' and modes.describePlay(play).level == play.stage
  marks.outlineAll(play.board, isOnALevel and levelGoals.cellsLeft(play) or {}, theme.urgent)
end

---@param game Game
function ResultDialog:drawUnveiled(game)
  local screen = game.screen --[[@as PlayScreen]]
  local play, area = screen.play, layout.areas().board
  if standsAside(play) and play.mode.hasScoreTable then
    local panel = layout.box(area.x - 12, area.y - 12, area.width + 24, area.height + 24)
    widgets.dialog(panel, tr('Best scores'))
    drawScores(
      layout.box(area.x + 20, area.y + 76, area.width - 40, area.height - 92),
      memory.recall(self, 'scores', scoreTable.rowsOf, play.mode),
      scoreTable.SIZE,
      not play.rewound and screen.keeper.scoreKey or nil
    )
  elseif standsAside(play) then
    boardView.draw(play, nil, {
      draw = function()
        outlineWhatIsLeft(play)
      end,
    })
  end
end

---@param game Game
function ResultDialog:drawBackdrop(game)
  local play = assert(game:currentPlay())
  local summary, level = modes.describeResult(play), modes.describePlay(play).level
  local places, stars = placesFor(play, #self:items(game)), starsOf(play)
  local picture = places.picture
  resultCard.drawPanels(places, summary.heading or HEADINGS[play.result] or tr('Game over'))
  if stars then
    resultCard.drawStars(stars, picture, self.elapsed)
    starNews.draw(self, game, places.panel)
  elseif level then
    resultCard.drawGoals(play, level, picture)
  else
    local x, y = picture.x + picture.width / 2, picture.y + picture.height / 2
    images.icon(summary.image or images.TROPHY, x, y, picture.height)
  end
  -- Translators: It stands under the score of a game that is over.
  local moves = tr.plural('in %s move', 'in %s moves', play.movesMade)
  local detail = summary.detail or play.movesMade > 0 and moves or ''
  local record = self:recordOf(game.screen --[[@as PlayScreen]])
  resultCard.drawLines(places, play.score, detail, nextStarOf(play), record)
end

return registry.screens:register('result', ResultDialog)
