local unwatched = require 'engine.move.unwatched'

---The timers that one call of an action or a listener has started, and those that they start. Private.
---@class TimerGroup
---@field starter? function
---@field private group? integer Without one, every timer counts.
---@field private returned? any A timer that is waited for however long it takes.
---@field private since number
---@field private isStarting? boolean
---@overload fun(): TimerGroup
local TimerGroup = Class {}

-- A longer timer is not waited for. It is more likely a power-up that wears off than an animation.
local MOST_SECONDS = 2

local groups = 0

function TimerGroup:init()
  self:renew()
end

---Starts the wait anew.
function TimerGroup:renew()
  self.since = Timer.__now()
end

---@param starter function
---@param ... any
---@return any answer
function TimerGroup:start(starter, ...)
  groups = groups + 1
  self.starter, self.group, self.isStarting = starter, groups, true
  local outerGroup = Timer.__join(groups)
  self.returned = starter(...)
  Timer.__join(outerGroup)
  self.isStarting = false
  return self.returned
end

---Whether the code that runs now is its starter, or one of its timers.
---@return boolean
function TimerGroup:isCalling()
  return self.isStarting or Timer.__group() == self.group
end

---@return boolean
function TimerGroup:isRunning()
  if self.isStarting or Timer.__isRunning(self.returned) or unwatched.isWaiting(self.group) then
    self:renew()
    return true
  end
  return Timer.__now() - self.since <= MOST_SECONDS and Timer.__isBusy(MOST_SECONDS, self.group)
end

return TimerGroup
