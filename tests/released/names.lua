-- The names that a release has made public, and the entries that it shipped. Add, and never remove.

local Board = require 'board'
local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local Tile = require 'tile'
local events = require 'events'
local registry = require 'registry'
local testing = require 'tools.testing'

local function has(owner, kind, names)
  for name in names:gmatch('%S+') do
    testing.equal(type(owner[name]), kind, name)
  end
end

has(_G, 'table', 'Timer graphics input audio storage window live gSounds')
has(_G, 'function', 'Class require')
has(math, 'function', 'random effectRandom')

local rules = require 'rules'
has(rules, 'boolean', 'specials')
has(rules, 'number', 'columns rows colors matchLength pointsPerTile waveBonus maxWaves')
has(rules, 'number', 'pointsPerSpareMove swapTime swapBackDelay blastTime fallTime shuffleTime')
has(rules, 'number', 'hintDelay secondsPerLevel secondsPerMatch firstGoal goalStep')

local tile = Tile(2, 3, 4, 'bomb')
testing.equal({ tile.gridX, tile.gridY, tile.x, tile.y }, { 2, 3, 32, 64 })
testing.equal({ tile.color, tile.variety, Tile.SIZE }, { 4, 'bomb', 32 })
testing.equal(table.concat(Tile.COLOR_NAMES, ' '), 'red blue green yellow orange purple cyan white')
has(tile, 'function', 'kind isFixed')

local board = testing.board { 'RGX#  c...', 'BYO.  ..Im' }
testing.equal({ board.tiles[1][1].cover, board.tiles[1][3].layers }, { 'chain', 2 })
testing.equal({ board.cells[1][4].hole, board.cells[2][3].floor }, { true, 'ice' })
testing.equal({ board.cells[2][3].layers, board.columns, board.rows }, { 2, 4, 2 })
testing.equal({ Board(3, 4, 5).rows, board.matches }, { 4, false })
has(Board, 'function', 'fromRows toRows tileAt tilesIn makeTile areNeighbours canSwap isLegal')
has(Board, 'function', 'swap calculateMatches scanLine removeMatches getFallingTiles findMoves')

local play = PlayState { mode = 'levels', level = 2, seed = 1 }
has(play, 'number', 'score level movesMade wave boardHighlightX boardHighlightY')
has(play, 'table', 'board mode stage')
testing.equal({ play.canInput, play.level, play.stage }, { true, 2, registry.levels.list[2] })
has(PlayState { mode = 'timed' }, 'number', 'timer')
has(PlayState, 'function', 'init update select swap perform calculateMatches clear scoreMatches')
has(PlayState, 'function', 'pointsFor dropTiles settle shuffle finish')
play:select()
testing.equal(play.highlightedTile, play.board:tileAt(1, 1))
play:finish('lost')
testing.equal(play.result, 'lost')

for name in ('select swap swapBack wave moveEnd settle shuffle levelUp rest finish'):gmatch('%S+') do
  events.on(name, function() end)
end

for catalog, names in pairs {
  varieties = 'plain row column bomb prism crate moonstone',
  covers = 'chain',
  floors = 'ice',
  combos = 'special+special line+line line+bomb bomb+bomb prism+gem prism+special prism+prism',
  goals = 'score collect ice crates chains moonstones',
  levels = '',
  modes = 'levels timed zen',
  actions = 'swap',
} do
  has(registry[catalog], 'function', 'register get')
  has(registry[catalog], 'table', 'list')
  for name in names:gmatch('%S+') do
    testing.equal(registry[catalog]:get(name).name, name)
  end
end
has(registry.modes:get('zen'), 'function', 'start deal shape update wave atRest gauges')
has(registry.goals:get('collect'), 'function', 'total left describe image problem worth')
has(registry.varieties:get('bomb'), 'function', 'blast madeBy')

local shape
registry.varieties:register('spy', {
  rank = 99,
  madeBy = function(seen)
    shape = seen
    return false
  end,
})
local clearing = Clearing.ofWave(testing.scene { 'RRRR', '....' })
testing.equal({ #shape.groups, shape.longest, shape.horizontal }, { 1, 4, true })
testing.equal(shape.middle.color, 1)
has(clearing, 'table', 'board matches groups removed chipped made blasts')
has(Clearing(board), 'function', 'hitAll blast fireAs')

has(require 'engine.areas', 'function', 'rows columns square color')
has(require 'engine.cleargoal'('ice', 'Clear it', 'ice.svg'), 'function', 'total left')
has(require 'engine.search', 'function', 'matches hint')
has(require 'engine.dealer', 'function', 'deal dealLevel fill')
has(require 'engine.motion', 'function', 'toRest')

local tiles = require 'view.tiles'
has(tiles, 'function', 'draw drawGem drawFloor drawSelection drawCursor drawHint drawExit')
has(tiles, 'table', 'gemImages')
has(require 'view.board', 'function', 'drawOverlay')
has(require('view.blasts').byName, 'function', 'row column bomb prism')

has(testing, 'function', 'case equal fails with board scene wave play refill move finishMove')
has(testing, 'function', 'wait cells leavesNoTrace')

for _, bot in ipairs { require 'bots.random', require 'bots.greedy' } do
  local zen = PlayState { seed = 1 }
  local a, b = bot(zen)
  assert(zen.board:swap(a, b))
end

has(rules, 'boolean', 'weightedFalls spectacle assists')
has(PlayState, 'function', 'findMoves hint isAtRest awaitMove')
has(Clearing, 'function', 'after addMatches make')
has(events, 'function', 'define emit')
has(registry, 'function', 'newLevels')
has(registry, 'table', 'features chapters cards buttons menuItems settings screens images')
for name in ('refuse opponent moved feature'):gmatch('%S+') do
  events.on(name, function() end)
end
for module in ('engine.flip engine.cycle'):gmatch('%S+') do
  testing.equal(type(require(module)), 'function', module)
end
testing.equal(require('engine.flow').gravity, 'down')
for module, names in pairs {
  ['engine.countdown'] = 'left add',
  ['engine.dealer'] = 'dealFor',
  ['engine.features'] = 'at set places isWallBetween note announce',
  ['engine.flow'] = 'sideAt isExit',
  ['engine.legend'] = 'place',
  ['engine.routes'] = 'tween',
  ['saves.settings'] = 'get set',
  ['screens.dialogs'] = 'open',
  ['screens.hint'] = 'find',
  ['screens.menu'] = 'update',
  ['tools.testing'] = 'perform player',
  ['view.captions'] = 'float callOut banner',
  ['view.effects'] = 'add shake',
  ['view.hud'] = 'drawOverlay',
  ['view.images'] = 'icon draw',
  ['view.layout'] = 'isTall box centered part isPointerIn placeBoard cellCenter cellUnderPointer middleOf',
  ['view.music'] = 'choose',
  ['view.particles'] = 'burst newSpray',
  ['view.sky'] = 'draw',
  ['view.text'] = 'line paragraph number font',
  ['view.theme'] = 'rgb colorOf',
  ['view.widgets'] = 'panel bar button',
} do
  has(require(module), 'function', names)
end

has(Board, 'function', 'cellPosition stepsBeside')
has(PlayState, 'function', 'addMoves applyWave')
has(require 'engine.motion', 'function', 'glide')
has(tiles, 'function', 'drawShape drawPiece')
has(require 'screens.play.hand', 'function', 'tileAt toward allows submit drop refuse select pick')
for name in ('swap tap path slide button choice'):gmatch('%S+') do
  testing.equal(registry.gestures:get(name).name, name)
end
