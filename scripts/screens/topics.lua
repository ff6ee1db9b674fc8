-- What the how-to-play screen says. All but the basics comes from the registry.

local Tile = require 'tile'
local boosters = require 'engine.boosters'
local games = require 'engine.games'
local images = require 'view.images'
local moves = require 'engine.search.moves'
local patterns = require 'view.patterns'
local prompts = require 'screens.prompts'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local rules = require 'rules'
local stock = require 'saves.boosters'
local wording = require 'engine.wording'

local topics = {}

local MOUSE, GAMEPAD = 'assets/images/ui/mouse.svg', 'assets/images/ui/gamepad.svg'

---@class Topic
---@field title string
---@field help string
---@field image? string
---@field tiles? Tile[] Shown side by side, in place of an image.
---@field pattern? Pattern Any tile is shown as what it makes.
---@field floor? string Shown under the tiles.
---@field feature? Feature Its example is shown, in place of an image.

---@class HelpPage
---@field title string
---@field topics Topic[]

---@param variety Variety
---@param color integer
---@return Tile
local function sampleOf(variety, color)
  return Tile(1, 1, not variety.colorless and color or nil, variety.name)
end

---A tile that fits one side of a combo.
---@param family string
---@param color integer
---@return Tile
local function sampleOfFamily(family, color)
  for _, variety in ipairs(registry.varieties.list) do
    if family == (variety.family or variety.name) or family == 'special' and variety.blast then
      return sampleOf(variety, color)
    end
  end
  return Tile(1, 1, color)
end

---Two topics on the device in use.
---@return Topic
---@return Topic
local function deviceTopics()
  local confirm = prompts.of('confirm')
  local howToSwap = rules.assists
      and prompts.exists('push')
      and tr('Press %s on two gems to swap them, or hold %s and move.', confirm, prompts.of('push'))
    or tr('%s picks a gem, then its neighbour.', confirm)
  local help = wording.sentences(prompts.howToMove(), howToSwap)
  if input.isGamepadInUse() then
    return { title = tr('Gamepad'), help = help, image = GAMEPAD }, {
      title = tr('Buttons'),
      help = tr(
        '%s goes through the buttons on screen, and %s presses one.',
        prompts.of('nextButton'),
        confirm
      ),
      image = 'assets/images/ui/hand.svg',
    }
  end
  return {
    title = tr('Mouse'),
    help = tr('Drag a gem onto its neighbour, or click one and then the other.'),
    image = MOUSE,
  }, { title = tr('Keyboard'), help = help, image = 'assets/images/ui/keys.svg' }
end

---@return Topic[]
local function basicTopics()
  local first, second = deviceTopics()
  local pause = prompts.exists('pause') and 'pause' or 'back'
  return {
    {
      -- Translators: A heading in the help: to line gems up.
      title = tr('Match'),
      help = tr('Swap two neighbours to line up %s or more of a colour.', rules.matchLength),
      pattern = { ('.'):rep(rules.matchLength - 1) .. 'v', ('o'):rep(rules.matchLength - 1) .. '.' },
      tiles = {},
    },
    {
      title = tr('Cascade'),
      help = rules.waveBonus > 0 and tr('Falling gems may match again, for more points each time.')
        or tr('Falling gems may match again.'),
      image = images.STAR,
    },
    first,
    second,
    {
      title = tr('Hint'),
      help = tr('Press %s to see a move. A board with none shuffles itself.', prompts.of('hint')),
      image = images.HINT,
    },
    {
      title = tr('Pause'),
      help = tr('Press %s. Your game is saved after every move.', prompts.of(pause)),
      image = images.PAUSE,
    },
  }
end

---@param variety Variety
---@return Pattern? pattern Nil unless it can be drawn.
local function patternOf(variety)
  local pattern = variety.pattern
  local isSound = type(pattern) == 'table' and pattern[1] and not patterns.doubtAbout(pattern)
  return isSound and pattern or nil
end

---@param list Topic[]
---@param piece Piece
---@param tile Tile
---@param floor? string
local function addPiece(list, piece, tile, floor)
  if not piece.help then
    return
  end
  local pattern = patternOf(tile:kind())
  for color, name in ipairs(Tile.COLOR_NAMES) do
    if pattern and tile.color and name == pattern.color then
      tile.color = color
    end
  end
  list[#list + 1] = {
    title = piece.title or piece.name or '',
    help = piece.help,
    tiles = { tile },
    floor = floor,
    pattern = pattern,
  }
end

---Shows the first two varieties that can hold a piece.
---@param mode? Mode
---@return Topic?
local function holdingTopic(mode)
  local holders, inside = {}, { recipes.read('red'), recipes.read('blue') }
  for _, variety in ipairs(registry.varieties.list) do
    if variety.blast and variety.colorless and games.hasSpecials(mode) then
      inside[1] = recipes.read(variety.name)
    end
    holders[#holders + 1] = variety.canHold and not holders[2] and sampleOf(variety, 1) or nil
  end
  for index, tile in ipairs(holders) do
    tile.__holds = inside[index]
  end
  local help = tr('Break it, and it leaves behind the piece in its window.')
  return holders[1] and { title = tr('Something inside'), help = help, tiles = holders }
end

---@return Topic[]
local function pairTopics()
  local list = {}
  for index, combo in ipairs(registry.combos.list) do
    list[#list + 1] = combo.help
      and {
        title = combo.title or (combo.first .. ' + ' .. combo.second):gsub('^%l', string.upper),
        help = combo.help,
        tiles = {
          sampleOfFamily(combo.first, index % 6 + 1),
          sampleOfFamily(combo.second, (index + 2) % 6 + 1),
        },
      }
  end
  return list
end

---A mode's `guide`, and the moves of it that explain themselves.
---@param mode Mode
---@return Topic[]
local function modeTopics(mode)
  local list = {}
  for _, action in ipairs(moves.actionsOf(mode)) do
    local howTo = wording.now(moves.gestureOf(action).help)
    if type(action.help) == 'string' and howTo then
      list[#list + 1] = {
        title = action.title or action.name,
        help = wording.sentences(action.help, howTo),
        image = action.image or input.isGamepadInUse() and GAMEPAD or MOUSE,
      }
    end
  end
  for _, topic in ipairs(type(mode.guide) == 'table' and mode.guide or {}) do
    if type(topic) == 'table' and topic.title and topic.help then
      local image = topic.image or images.STAR
      list[#list + 1] = { title = topic.title, help = wording.now(topic.help), image = image }
    end
  end
  return list
end

---@param mode? Mode
---@return Topic[]
local function boosterTopics(mode)
  local list = {}
  if not boosters.exist() or mode and not mode.hasBoosters then
    return list
  end
  for index, booster in ipairs(registry.boosters:inOrder()) do
    list[index] = { title = booster.title, help = booster.help, image = booster.image }
  end

  list[#list + 1] = {
    -- Translators: Boosters.
    title = tr('Earning them'),
    help = tr(
      'Stars earn them, and so do %d losses on a level. A game that uses one earns at most %d stars.',
      stock.LOSSES_FOR_A_GIFT,
      boosters.MOST_STARS
    ),
    image = images.STAR,
  }
  return list
end

---@param mode? Mode That of the game in play, so that the rules of the others can be left out.
---@return HelpPage[]
function topics.chapters(mode)
  local specials, others = {}, {}
  for index, variety in ipairs(registry.varieties.list) do
    addPiece(variety.blast and specials or others, variety, sampleOf(variety, (index + 4) % 6 + 1))
  end
  others[#others + 1] = holdingTopic(mode)
  specials[#specials + 1] = specials[1]
    and {
      -- Translators: Setting off a special gem.
      title = tr('Firing one'),
      help = tr(
        'Match it like any gem of its colour, hit it with a blast, or swap it with another special.'
      ),
      pattern = { '..v', 'o!.' },
      tiles = {},
    }
  for _, floor in ipairs(registry.floors.list) do
    addPiece(others, floor, Tile(1, 1, 5), floor.name)
  end
  for _, cover in ipairs(registry.covers.list) do
    local tile = Tile(1, 1, 3)
    tile.cover = cover.name
    addPiece(others, cover, tile)
  end

  others[#others + 1] = {
    -- Translators: A small roof that is drawn on some blockers.
    title = tr('Roof'),
    help = tr('Gems slide round what has one, and fall past what has none.'),
    image = 'assets/images/blockers/roof.svg',
  }

  local ofCells = {}
  for _, feature in ipairs(registry.features.list) do
    ofCells[#ofCells + 1] = feature.help
      and {
        title = feature.title or feature.name,
        help = feature.help,
        image = feature.image,
        feature = feature,
      }
  end

  local sections = {}
  for _, each in ipairs(mode and { mode } or registry.modes.list) do
    sections[#sections + 1] = { title = tr(each.title), topics = modeTopics(each) }
  end
  local swaps = not mode or moves.isInMode(mode, 'swap')
  -- The pictures are of squares, so a mode with a board of its own explains matches in its guide.
  local isSquare = not (mode and mode.boardClass)
  local matches = isSquare and (not mode or mode.matches ~= false)
  for _, section in ipairs {
    { title = tr('How to play'), topics = swaps and isSquare and basicTopics() or {} },
    { title = tr('Special gems'), topics = games.hasSpecials(mode) and matches and specials or {} },
    -- Translators: Of special gems.
    {
      title = tr('Swap a pair'),
      topics = games.hasSpecials(mode) and swaps and pairTopics() or {},
    },
    { title = tr('On the board'), topics = others },
    { title = tr('Special cells'), topics = ofCells },
    { title = tr('Boosters'), topics = boosterTopics(mode) },
  } do
    sections[#sections + 1] = section
  end
  return sections
end

return topics
