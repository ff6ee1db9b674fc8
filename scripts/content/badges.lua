-- What there is to chase: the journey, feats of one move or one game, and long counts.

local Catalog = require 'engine.catalog'
local chapters = require 'engine.levels.chapters'
local levelGoals = require 'engine.levels.goals'
local registry = require 'registry'
local rules = require 'rules'
local scaled = require 'engine.scaled'
local streaks = require 'content.daily.streaks'
local zen = require 'content.modes.zen'

require 'engine.measures'

local IMAGES = 'assets/images/'

---@return boolean
local function hasSpecials()
  return rules.specials
end

---@return any
local function hasDaily()
  return registry.modes.entries.daily
end

---Makes a `read` that counts the game's own levels with so many stars, so that no pack moves its goal.
---@param stars integer
---@param groupOf fun(level: Level, number: integer): any Levels with none are left out.
---@return fun(records: Records): integer, integer done Of the group that is furthest along.
local function levelsWith(stars, groupOf)
  return function(records)
    local won, groups, best = records.levels('levels'), {}, { done = 0, size = 0 }
    for number, level in ipairs(registry.levels.list) do
      local key = registry.modes.entries.levels
        and not Catalog.ownerOf(level)
        and groupOf(level, number)
      if key then
        groups[key] = groups[key] or { done = 0, size = 0 }
        local group, isDone = groups[key], won[number] and won[number].stars >= stars
        group.done, group.size = group.done + (isDone and 1 or 0), group.size + 1
        groups[#groups + 1] = group.size == 1 and group or nil
      end
    end
    for _, group in ipairs(groups) do
      best = (best.size == 0 or group.done / group.size > best.done / best.size) and group or best
    end
    return best.done, best.size
  end
end

---@param _ Level
---@param number integer
---@return Chapter?
local function byChapter(_, number)
  return chapters.at(registry.levels.list, number)
end

---@return string
local function allTogether()
  return 'all'
end

---The moves that a game on a level has left, if it is won with no booster.
---@param play PlayState
---@return number?
local function spareMovesOf(play)
  local hasLimit = type(play.stage) == 'table' and play.stage.moves
  return play.result == 'won' and hasLimit and not play.__boosters and levelGoals.movesLeft(play)
    or nil
end

registry.badges:register('firstWin', {
  -- Translators: The titles of badges are playful names, and may be put freely.
  title = tr('Evening star'),
  help = tr('Win a level.'),
  image = IMAGES .. 'ui/check.svg',
  statistic = 'levels',
})

registry.badges:register('chapter', {
  title = tr('Stargazer'),
  help = tr('Win every level of a chapter.'),
  image = IMAGES .. 'ui/constellation.svg',
  read = levelsWith(1, byChapter),
})

registry.badges:register('perfectChapter', {
  title = tr('Clear night'),
  help = tr('Finish a chapter at three stars.'),
  image = IMAGES .. 'ui/three-stars.svg',
  read = levelsWith(3, byChapter),
})

registry.badges:register('hundredStars', {
  title = tr('Milky Way'),
  help = tr('Earn 100 stars in Levels.'),
  image = IMAGES .. 'ui/star.svg',
  statistic = 'stars',
  goal = 100,
})

registry.badges:register('allLevels', {
  title = tr('Over the moon'),
  help = tr('Win every level of the journey.'),
  image = IMAGES .. 'ui/crescent.svg',
  read = levelsWith(1, allTogether),
})

registry.badges:register('allStars', {
  title = tr('The whole sky'),
  help = tr('Win every level at three stars.'),
  image = IMAGES .. 'ui/trophy.svg',
  read = levelsWith(3, allTogether),
})

registry.badges:register('cascade5', {
  title = tr('Waterfall'),
  help = tr('Set off a cascade of five.'),
  image = IMAGES .. 'gems/blue.svg',
  statistic = 'cascade',
  goal = 5,
})

registry.badges:register('cascade8', {
  title = tr('Meteor shower'),
  help = tr('Set off a cascade of eight.'),
  image = IMAGES .. 'ui/cascade.svg',
  statistic = 'cascade',
  goal = 8,
})

registry.badges:register('bigMove', {
  title = tr('Clean sweep'),
  help = tr('Clear 75 gems in one move.'),
  image = IMAGES .. 'gems/green.svg',
  statistic = 'gemsInAMove',
  goal = 75,
})

registry.badges:register('chainReaction', {
  title = tr('Chain reaction'),
  help = tr('Fire five specials at once.'),
  image = IMAGES .. 'specials/bomb.svg',
  isShown = hasSpecials,
  goal = 5,
  on = 'wave',
  best = function(_, clearing)
    local count = 0
    for _, tile in ipairs(clearing.removed) do
      count = count + (tile:kind().blast and 1 or 0)
    end
    return count
  end,
})

registry.badges:register('twoPrisms', {
  title = tr('Double rainbow'),
  help = tr('Swap a prism with a prism.'),
  image = IMAGES .. 'specials/prism.svg',
  isShown = hasSpecials,
  on = 'swap',
  best = function(_, a, b)
    return a.variety == 'prism' and b.variety == 'prism'
  end,
})

registry.badges:register('pairs', {
  title = tr('Matchmaker'),
  help = tr('Swap 50 pairs of specials.'),
  image = IMAGES .. 'ui/specials.svg',
  statistic = 'pairs',
  goal = 50,
})

registry.badges:register('lastMove', {
  title = tr('By a whisker'),
  help = tr('Win on your very last move, with no booster.'),
  image = IMAGES .. 'ui/hand.svg',
  on = 'finish',
  best = function(play)
    return spareMovesOf(play) == 0
  end,
})

registry.badges:register('spareMoves', {
  title = tr('Light speed'),
  help = tr('Win unaided with 12 moves left.'),
  image = IMAGES .. 'specials/row.svg',
  goal = 12,
  on = 'finish',
  best = spareMovesOf,
})

registry.badges:register('hardLevels', {
  title = tr('Against the odds'),
  help = tr('Win every hard level.'),
  image = IMAGES .. 'blockers/boulder8.svg',
  read = levelsWith(1, function(level)
    return level.hard
  end),
})

registry.badges:register('ice', {
  title = tr('Icebreaker'),
  help = tr('Clear 1,000 cells of ice.'),
  image = IMAGES .. 'blockers/ice2.svg',
  statistic = 'ice',
  goal = 1000,
})

registry.badges:register('crates', {
  title = tr('Splinters'),
  help = tr('Break 500 crates.'),
  image = IMAGES .. 'blockers/crate1.svg',
  statistic = 'crates',
  goal = 500,
})

registry.badges:register('moonstones', {
  title = tr('Moon catcher'),
  help = tr('Bring out 50 moonstones.'),
  image = IMAGES .. 'blockers/moonstone.svg',
  statistic = 'moonstones',
  goal = 50,
})

registry.badges:register('specials', {
  title = tr('Gem cutter'),
  help = tr('Make 1,000 specials.'),
  image = IMAGES .. 'specials/column.svg',
  statistic = 'specials',
  goal = 1000,
})

registry.badges:register('gems', {
  title = tr('Stardust'),
  help = tr('Clear 25,000 gems.'),
  image = IMAGES .. 'gems/purple.svg',
  statistic = 'gems',
  goal = 25000,
})

registry.badges:register('timed', {
  title = tr('Beat the clock'),
  -- Translators: 'Timed' is the mode.
  help = tr('Reach this score in Timed.'),
  image = IMAGES .. 'ui/clock.svg',
  read = function(records)
    return records.highScore('timed'), registry.modes.entries.timed and scaled(75000) or 0
  end,
})

registry.badges:register('zen', {
  title = tr('Night owl'),
  help = tr('Finish ten stages of Zen.'),
  image = IMAGES .. 'gems/white.svg',
  read = function(records)
    return math.floor(records.highScore('zen') / scaled(zen.POINTS_PER_STAGE)),
      registry.modes.entries.zen and 10 or 0
  end,
})

registry.badges:register('week', {
  -- Translators: Of the moon.
  title = tr('First quarter'),
  help = tr('Win 7 levels of the day in a row.'),
  image = IMAGES .. 'gems/cyan.svg',
  isShown = hasDaily,
  goal = 7,
  read = function(records)
    return streaks.longest(records.levels('daily'))
  end,
})

registry.badges:register('month', {
  title = tr('Full moon'),
  help = tr('Win 30 levels of the day.'),
  image = IMAGES .. 'blockers/moonlight-goal.svg',
  isShown = hasDaily,
  goal = 30,
  read = function(records)
    local days = 0
    for _ in pairs(records.levels('daily')) do
      days = days + 1
    end
    return days
  end,
})
