local briefing = require 'view.briefing'
local captions = require 'view.captions'
local curves = require 'view.curves'
local events = require 'events'
local lessons = require 'engine.levels.lessons'
local lookahead = require 'engine.search.lookahead'
local modes = require 'engine.checks.modes'
local moves = require 'engine.search.moves'
local progress = require 'saves.progress'
local rules = require 'rules'

---The first seconds of a game, which show its goals and any lesson. The clock waits for them, but the
---player need not: a move ends them.
---@class Opening
---@field age number
---@field seconds number How long the clock waits.
---@field goalSeconds number
---@field teaches? boolean
---@overload fun(): Opening
local Opening = Class {}

local BANNER_SECONDS, GOAL_SECONDS, SECONDS_PER_GOAL, LESSON_SECONDS = 1.6, 1.8, 0.5, 8
local FADE_SECONDS = 0.35

---Each board's lesson, worked out once for each rest.
---@type table<Board, ShownLesson|false|nil>
local found = setmetatable({}, { __mode = 'k' })

events.__onSeen('rest', function(play)
  found[play.board] = nil
end)

---@param play PlayState
---@return ShownLesson?
local function workOut(play)
  local level = modes.describePlay(play).level
  if not level or not lessons.of(level, play.mode) then
    return nil
  end
  local move, touched = lessons.moveOf(play, level)
  if move and touched then
    for _, tile in ipairs(moves.areaOf(play, move)) do
      touched[#touched + 1] = { x = tile.gridX, y = tile.gridY }
    end
    local named = lessons.namedCells(level)
    return { touched = touched, named = named, way = moves.tilesOf(move), age = 0, strength = 0 }
  end
end

---@param play PlayState
---@return ShownLesson?
local function lessonOf(play)
  if found[play.board] == nil then
    found[play.board] = lookahead.run(play, workOut) or false
  end
  return found[play.board] or nil
end

function Opening:init()
  self.age, self.seconds, self.goalSeconds = 0, 0, 0
end

---@param play PlayState
function Opening:start(play)
  local summary = modes.describePlay(play)
  self.seconds = rules.spectacle and BANNER_SECONDS or 0
  if rules.spectacle and summary.level then
    self.goalSeconds = GOAL_SECONDS + SECONDS_PER_GOAL * math.min(#summary.level.goals, 4)
    -- Whoever has won a level needs no lesson, but its author must see it.
    self.teaches = play.__draft ~= nil or not progress.wasWon(play)
    self.seconds = self.teaches and lessonOf(play) and LESSON_SECONDS or self.goalSeconds
  else
    captions.banner(summary.label or tr(play.mode.title), summary.title or play.mode.help or '')
  end
end

---@return boolean
function Opening:isOver()
  return self.age >= self.seconds
end

---@param dt number
---@param play PlayState
function Opening:update(dt, play)
  self.age = self.age + dt
  if play.movesMade > 0 or play.wave > 0 or play.result then
    self.seconds = math.min(self.seconds, self.age)
    self.goalSeconds = math.min(self.goalSeconds, self.age + FADE_SECONDS)
  end
end

---@param play PlayState
---@return ShownLesson?
function Opening:lesson(play)
  local lesson = self.teaches and not self:isOver() and play.canInput and lessonOf(play) or nil
  if lesson then
    lesson.age = self.age
    lesson.strength = curves.clamp(math.min(self.age, self.seconds - self.age) / FADE_SECONDS)
  end
  return lesson
end

---@param summary PlaySummary
function Opening:drawGoals(summary)
  if self.age < self.goalSeconds and summary.level then
    briefing.draw(summary, self.age, self.goalSeconds - self.age)
  end
end

return Opening
