-- Zen mode. Its stage follows from the score alone, so it has no field of its own.

local registry = require 'registry'
local scaled = require 'engine.scaled'

local POINTS_PER_STAGE = 10000

---@param play PlayState
---@return integer stage From 1.
---@return number share How much of it is done.
---@return Chapter? chapter The stages pass through the chapters, round and round.
local function stageOf(play)
  -- A mod may have made the score negative, or infinite.
  local score = play.score > 0 and play.score < math.huge and play.score or 0
  local passed, share = math.modf(score / scaled(POINTS_PER_STAGE))
  local chapters = registry.chapters.list
  return passed + 1, share, chapters[passed % #chapters + 1]
end

registry.modes:register('zen', {
  title = tr.mark('Zen'),
  help = tr('No clock and no end.'),

  scenery = function(play)
    local stage, _, chapter = stageOf(play)
    return {
      title = tr('Stage %d', stage),
      subtitle = chapter and tr(chapter.title),
      sky = chapter and chapter.sky,
    }
  end,

  gauges = function(play)
    local gauges, stage, share = registry.modes.defaults.gauges(play), stageOf(play)
    table.insert(gauges, { label = tr('Stage'), value = stage, share = share })
    return gauges
  end,
})

return { POINTS_PER_STAGE = POINTS_PER_STAGE }
