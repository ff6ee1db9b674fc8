-- Offers the boosters that the player has: beside the board, and on the card of a lost game. Each takes
-- two steps, and the first says what it costs in stars.

local Catalog = require 'engine.catalog'
local boosters = require 'engine.boosters'
local images = require 'view.images'
local memory = require 'screens.memory'
local places = require 'engine.places'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'
local stock = require 'saves.boosters'
local wording = require 'engine.wording'

local boosterButtons = {}

local NO_USE = tr('It would do nothing to that piece.')

registry.gestures:register('booster', {
  moveAt = function(hand, cell)
    local tile = hand:tileAt(cell)
    return tile and hand.words and { hand.words[1], tile }
  end,
})

---The stock is read again after each save.
boosterButtons.forget = memory.forget

---@param screen PlayScreen
---@return Holding[]
local function holdingsOn(screen)
  local play, gameId = screen.play, screen.keeper.account.gameId
  return boosters.of(play)[1] and memory.recall(screen, 'boosters', stock.holdings, play, gameId)
    or {}
end

---How many are left at this very moment, since another window may have spent one.
---@param screen PlayScreen
---@param booster? Booster
---@return integer
function boosterButtons.leftOf(screen, booster)
  boosterButtons.forget(screen)
  for _, holding in ipairs(holdingsOn(screen)) do
    if holding.booster == booster then
      return holding.left
    end
  end
  return 0
end

---What using one does to this game's stars.
---@param play PlayState
---@return string
function boosterButtons.priceIn(play)
  if play.rewound then
    return tr('A rewound game earns no stars, so you get it back.')
  end
  return tr.plural(
    'With a booster, a win earns at most %s star.',
    'With a booster, a win earns at most %s stars.',
    boosters.MOST_STARS
  )
end

---@param screen PlayScreen
---@return Booster?
local function armedOn(screen)
  local armed = screen.controls.armed
  return armed and armed.action == boosters.ACTION and registry.boosters.entries[armed.words[1]]
    or nil
end

---@param screen PlayScreen
---@param game Game
---@param booster Booster
local function choose(screen, game, booster)
  local play, id = screen.play, Catalog.idOf(booster)
  screen.focusedButton = nil
  if boosterButtons.leftOf(screen, booster) == 0 then
    sounds.play('error')
  elseif booster.needsTile then
    local action = registry.actions:get(boosters.ACTION)
    screen.controls:arm(play, action, { id })
  elseif boosters.allows(play, booster) then
    sounds.play('click')
    game:open('useBooster', id)
  else
    sounds.play('error')
  end
end

---A button for each that the player has ever had, and that is used on the board.
---@param screen PlayScreen
---@param game Game
---@return MenuItem[] items With no boxes yet.
function boosterButtons.of(screen, game)
  local play, items = screen.play, {}
  for _, holding in ipairs(holdingsOn(screen)) do
    local booster = holding.booster
    items[#items + 1] = holding.hasHadOne
        and not booster.followsLoss
        and {
          label = booster.title,
          detail = holding.left == 0
              and tr.plural('%s star to go', '%s stars to go', holding.starsToNext)
            or nil,
          icon = booster.image,
          count = holding.left,
          isDimmed = holding.left == 0 or not play.canInput,
          isOn = armedOn(screen) == booster,
          activate = function()
            if play.canInput then
              choose(screen, game, booster)
            end
          end,
        }
      or nil
  end
  return items
end

---What the player should know while one is in hand.
---@param screen PlayScreen
---@return string?
function boosterButtons.caution(screen)
  local play, booster = screen.play, armedOn(screen)
  local tile = play.board:tileAt(play.boardHighlightX + 1, play.boardHighlightY + 1)
  local aiming = tr('Choose a piece. %s puts it back.', prompts.of('back'))
  local isOfNoUse = booster and tile and not boosters.allows(play, booster, tile)
  return booster and wording.sentences(isOfNoUse and NO_USE or aiming, boosterButtons.priceIn(play))
end

---Draws the one in hand at the cursor, in board units.
---@param screen PlayScreen
---@return function?
function boosterButtons.pointer(screen)
  local play, booster = screen.play, armedOn(screen)
  return booster
    and function()
      local x, y = places.middle(play.board, play.boardHighlightX + 1, play.boardHighlightY + 1)
      images.icon(booster.image, x + 12, y - 8, 26)
    end
end

---The first that would let a lost game go on, of those that the player has.
---@param game Game
---@return Holding?
local function offerIn(game)
  local screen = game.screen --[[@as PlayScreen]]
  for _, holding in ipairs(screen.play.result and holdingsOn(screen) or {}) do
    if holding.left > 0 and boosters.allows(screen.play, holding.booster) then
      return holding
    end
  end
end

registry.menuItems:register('booster', {
  menu = 'result',
  isShown = offerIn,
  title = function(game)
    return assert(offerIn(game)).booster.title
  end,
  activate = function(game)
    local offer = offerIn(game)
    if offer then
      game:open('useBooster', Catalog.idOf(offer.booster))
    end
  end,
})

return boosterButtons
