-- The gesture: the board stays as it is, and only the pictures move until the gem is let go.

local captions = require 'view.captions'
local events = require 'events'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local theme = require 'view.theme'

local SECONDS, MOST_STEPS = 4, 200

---@param hand Hand
local function letGo(hand)
  if hand.passed[2] then
    hand:submit(unpack(hand.passed))
  end
end

---@param tile Tile
---@return Spot
local function cellOf(tile)
  return { x = tile.gridX, y = tile.gridY }
end

registry.gestures:register('carry', {
  help = function()
    return input.isGamepadInUse()
        and tr('Press %1$s, move it, and press %1$s.', prompts.of('confirm'))
      or tr('Drag it. Or press %1$s, move it, and press %1$s.', prompts.of('confirm'))
  end,
  showsWay = true,
  release = letGo,

  press = function(hand, cell)
    local tile = hand:tileAt(cell)
    hand.passed, hand.left = { tile }, SECONDS
    return tile ~= nil and not tile:isFixed()
  end,

  -- The gem follows from neighbour to neighbour, and stops at what can't move.
  drag = function(hand, cell)
    local way = hand.passed
    while way[#way] ~= hand:tileAt(cell) and #way < MOST_STEPS do
      local tile = hand:tileAt((hand:toward(cellOf(way[#way]))))
      if
        not tile
        or tile == way[#way - 1] and tile ~= hand:tileAt(cell)
        or not hand:allows(way[#way], tile)
      then
        return
      end
      way[#way + 1] = tile
      gSounds.cursor:play()
    end
  end,

  -- The time starts with the first step.
  update = function(hand, dt)
    hand.left = hand.left - (hand.passed[2] and dt or 0)
    if hand.left <= 0 then
      letGo(hand)
    end
  end,

  preview = function(hand)
    local way, shownOn, places = hand.passed, {}, {}
    for step = 2, #way do
      local pushed = shownOn[way[step]] or way[step]
      shownOn[way[step - 1]], places[pushed] = pushed, cellOf(way[step - 1])
    end
    local last = way[#way]
    local x = math.max(last.gridX - 0.6, math.min(hand.x, last.gridX + 0.6))
    local y = math.max(last.gridY - 0.6, math.min(hand.y, last.gridY + 0.6))
    places[way[1]] = { x = x, y = y }
    local function drawTime()
      local left, top = hand.board:cellPosition(last.gridX, last.gridY)
      local middleX, middleY = left + (x - last.gridX + 0.5) * 32, top + (y - last.gridY + 0.5) * 32
      local from, share = -math.pi / 2, math.max(0, hand.left / SECONDS)
      graphics.setLineWidth(4)
      graphics.setColor(theme.night, 0.56)
      graphics.circle('line', middleX, middleY, 22)
      graphics.setLineWidth(2.4)
      graphics.setColor(hand.left < 1 and theme.urgent or theme.gold)
      graphics.arc('line', 'open', middleX, middleY, 22, from, from + 2 * math.pi * share)
    end
    return { places = places, lifted = way[1], lit = { last }, draw = drawTime }
  end,
})

events.on('moved', function(play)
  if play.mode.name == 'orbs' and (play.combos or 0) > 1 then
    captions.callOut(tr.plural('%s combo!', '%s combos!', play.combos))
  end
end)
