-- Timed mode. Its one field on the PlayState is `timer`, the seconds left.

local countdown = require 'engine.countdown'
local events = require 'events'
local registry = require 'registry'
local rules = require 'rules'

---The total score that ends a level.
---@param level integer
---@return number
local function scoreGoal(level)
  return rules.firstGoal * level + rules.goalStep * level * (level - 1) / 2
end

---Waits for rest, so that a cascade which outlasts the clock finishes and counts.
---@param play PlayState
local function judge(play)
  if play.score >= scoreGoal(play.level) then
    play.level, play.timer = play.level + 1, rules.secondsPerLevel
    events.emit('levelUp', play)
  elseif play.timer <= 0 then
    play:finish('lost')
  end
end

registry.modes:register('timed', {
  -- Translators: The mode that is played against the clock.
  title = tr.mark('Timed'),
  help = tr('Reach each goal before the clock runs out.'),
  hasScoreTable = true,
  atRest = judge,

  start = function(play)
    play.timer = rules.secondsPerLevel
  end,

  update = function(play, dt)
    -- With weighted falls a move takes twice as long to watch, and must not cost twice as much.
    local pace = rules.weightedFalls and not play.canInput and 0.5 or 1
    -- The window is unfocused while someone edits, and that must not cost them time.
    if window.hasFocus() then
      play.timer = math.max(0, play.timer - dt * pace)
    end
    if play.canInput and play.timer <= 0 then
      judge(play)
    end
  end,

  wave = function(play, clearing)
    if play.timer > 0 then
      play.timer = play.timer + #clearing.matches * rules.secondsPerMatch
    end
  end,

  describeResult = function(play)
    local isOutOfTime = play.timer == 0 and play.result == 'lost'
    return {
      heading = isOutOfTime and tr("Time's up!") or nil,
      detail = play.level > 1 and tr('You reached level %d', play.level) or nil,
      image = isOutOfTime and 'assets/images/ui/clock.svg' or nil,
    }
  end,

  gauges = function(play)
    local from, to = scoreGoal(play.level - 1), scoreGoal(play.level)
    return {
      countdown.gauge(play.timer, rules.secondsPerLevel),
      {
        label = tr('Level %d goal', play.level),
        value = to,
        share = (play.score - from) / math.max(to - from, 1),
      },
    }
  end,
})
