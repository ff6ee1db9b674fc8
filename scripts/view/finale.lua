-- The show after a level is won: the specials that are left fire, and each spare move becomes a blast
-- as its points are counted. The game has all of its score already, and its board does not change.

local Clearing = require 'engine.clearing'
local areas = require 'engine.areas'
local blasts = require 'view.blasts'
local captions = require 'view.captions'
local cues = require 'view.cues'
local effects = require 'view.effects'
local heldFigures = require 'view.heldfigures'
local images = require 'view.images'
local layout = require 'view.layout'
local lookahead = require 'engine.search.lookahead'
local modes = require 'engine.checks.modes'
local rules = require 'rules'
local sounds = require 'view.sounds'
local standIns = require 'view.standins'
local theme = require 'view.theme'
local timing = require 'engine.clearing.timing'
local waves = require 'view.waves'

local finale = {}

local PAUSE, COMET_SECONDS, FIREWORKS_SECONDS = 0.7, 0.35, 1
local BETWEEN_COMETS, MOST_COMET_SECONDS, MOST_COMETS = 0.26, 2.4, 30

-- With fewer gems than this for each comet to come, a comet takes only the nearest.
local GEMS_FOR_A_BIG_BLAST = 4

local BIG_BLASTS = {
  { name = 'row', area = areas.rows, reach = 0 },
  { name = 'bomb', area = areas.square, reach = 1 },
  { name = 'column', area = areas.columns, reach = 0 },
}

---When each game's finale ends.
---@type table<PlayState, number?>
local endOf = setmetatable({}, { __mode = 'k' })

---@param play PlayState
---@return boolean
function finale.isDue(play)
  return rules.spectacle and play.result == 'won' and modes.describePlay(play).level ~= nil
end

---@param play PlayState
---@return boolean
function finale.isRunning(play)
  return (endOf[play] or 0) > cues.now()
end

---@param tiles Tile[]
---@param isGone table<Tile, boolean>
---@return Tile[]
local function looseAmong(tiles, isGone)
  local loose = {}
  for _, tile in ipairs(tiles) do
    loose[#loose + 1] = not isGone[tile]
        and not tile:isFixed()
        and not tile:kind().unbreakable
        and tile
      or nil
  end
  return loose
end

---Shows a wave that is never applied.
---@param clearing Clearing
---@param delay number
---@param isGone table<Tile, boolean>
---@return number seconds
local function mime(clearing, delay, isGone)
  for _, tile in ipairs(clearing.removed) do
    isGone[tile] = true
  end
  cues.after(delay, function()
    waves.show(clearing)
    sounds.playWave(clearing)
    for _, tile in ipairs(clearing.removed) do
      standIns.hideForGood(tile)
    end
  end)
  return timing.plan(clearing)
end

---@param play PlayState
---@return Clearing
local function leftoverSpecials(play)
  local clearing = Clearing(play.board)
  for _, tile in ipairs(looseAmong(play.board:tilesIn(), {})) do
    clearing:hitAll { tile:kind().blast and tile or nil }
  end
  clearing:fireCaught()
  return clearing
end

---@param board Board
---@param number integer
---@param count integer
---@param isGone table<Tile, boolean>
---@return Clearing
---@return Tile? target
local function cometBlast(board, number, count, isGone)
  local gems, clearing = looseAmong(board:tilesIn(), isGone), Clearing(board)
  local places = gems[1] and gems or board:tilesIn()
  local target, big = places[math.effectRandom(math.max(#places, 1))], BIG_BLASTS[number % 3 + 1]
  if target and #gems >= GEMS_FOR_A_BIG_BLAST * (count - number + 1) then
    clearing:blast(big.name, target, looseAmong(big.area(board, target, big.reach), isGone))
  elseif target then
    clearing:blast('bomb', target, looseAmong({ target }, isGone))
  end
  return clearing, target
end

---@param play PlayState
---@param target Tile
local function launchComet(play, target)
  local from, toX, toY =
    heldFigures.of(play, 'limit'), layout.cellCenter(play.board, target.gridX, target.gridY)
  local x, y = from.x or toX, from.y or 0
  sounds.playAfter(0, 'comet')
  effects.add('screen', COMET_SECONDS, function(progress)
    for spark = 6, 0, -1 do
      -- It starts small, so that the counter can be read.
      local share = math.max(0, progress - spark * 0.035)
      local size = (54 - 7 * spark) * math.min(1, 0.1 + share * 3)
      local atX, atY = x + (toX - x) * share, y + (toY - y) * share - 90 * math.sin(math.pi * share)
      images.shine(atX, atY, size * 1.8, theme.goldLight, 0.9)
      graphics.setColor(theme.goldShine)
      images.draw(images.SPARK, atX, atY, size)
    end
  end)
end

---@param play PlayState
---@param start number
---@param isGone table<Tile, boolean>
---@return number finish
local function spendSpareMoves(play, start, isGone)
  local bonus = type(play.bonus) == 'number' and play.bonus or 0
  local spare = rules.pointsPerSpareMove > 0 and math.floor(bonus / rules.pointsPerSpareMove + 0.5)
  local count = math.min(spare or 0, MOST_COMETS)
  local gap, finish = math.min(BETWEEN_COMETS, MOST_COMET_SECONDS / count), start
  for number = 1, count do
    local leaves = start + (number - 1) * gap
    local clearing, target = cometBlast(play.board, number, count, isGone)
    finish = leaves + COMET_SECONDS + mime(clearing, leaves + COMET_SECONDS, isGone)
    heldFigures.holdBack(heldFigures.of(play, 'limit'), 1 / count, leaves)
    heldFigures.holdBack(heldFigures.of(play, 'score'), bonus / count, leaves + COMET_SECONDS)
    if target then
      cues.after(leaves, function()
        launchComet(play, target)
      end)
      cues.after(leaves + COMET_SECONDS, function()
        captions.points(
          math.floor(bonus / count),
          play.board,
          target.gridX,
          target.gridY,
          theme.gold
        )
      end)
    end
  end
  return finish
end

---@param play PlayState One that is won, and at rest.
function finale.start(play)
  local isGone = {}
  local cometsStart = PAUSE + mime(lookahead.run(play, leftoverSpecials), PAUSE, isGone)
  local finish = spendSpareMoves(play, cometsStart, isGone)
  captions.callOut(tr('Well done!'))
  cues.after(finish, function()
    blasts.fireworks(play.board)
    captions.callOut(modes.describeResult(play).cheer or tr('Just in time!'))
  end)
  endOf[play] = cues.now() + finish + FIREWORKS_SECONDS
end

---How much of what was spare of a level's limit is still to be spent. Nil unless it has had a finale.
---@param play PlayState
---@return number? share
function finale.unspent(play)
  local isSpent = endOf[play] and type(play.bonus) == 'number' and play.bonus > 0
  return isSpent and heldFigures.heldBack(heldFigures.of(play, 'limit')) or nil
end

return finale
