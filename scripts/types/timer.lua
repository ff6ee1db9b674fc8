---@meta

---Tweens and delays. Within one update, timers fire in the order that they fall due, and those
---that are due together in the order they were made. One made in a callback starts counting at the
---next update. Unlike knife.timer it has no groups, and a callback gets no arguments and can't end
---its timer by returning false.
---@class Timer
Timer = {}

---@class TimerHandle
local TimerHandle = {}

---Calls `callback` when the timer ends. A second call replaces the first.
---@param callback fun()
---@return TimerHandle
function TimerHandle:finish(callback) end

---Shapes a tween. A name is 'linear', or 'in', 'out' or 'inOut' followed by Quad, Cubic, Quart,
---Quint, Sine, Expo, Circ, Back, Bounce or Elastic. A function maps 0..1 to the share of the way.
---@param easing string|fun(progress: number): number
---@return TimerHandle
function TimerHandle:ease(easing) end

---Ends a `Timer.every` after it has fired `count` times.
---@param count integer
---@return TimerHandle
function TimerHandle:limit(count) end

---Stops the timer where it is. Its callbacks are not called.
---@return TimerHandle
function TimerHandle:remove() end

---An error, as is a group for `Timer.update` or `Timer.clear`. Keep your timers, and `remove` them.
---@deprecated
function TimerHandle:group() end

---Moves numeric fields to their targets. A newer tween of a field takes it over.
---@param seconds number
---@param targets table<table, table<any, number>> Such as `{ [tile] = { y = 64 } }`.
---@return TimerHandle
function Timer.tween(seconds, targets) end

---@param seconds number
---@param callback fun()
---@return TimerHandle
function Timer.after(seconds, callback) end

---@param seconds number At least 0.001.
---@param callback fun()
---@return TimerHandle
function Timer.every(seconds, callback) end

---Advances every timer. The game calls it each frame; a script under `run` calls it itself.
---@param dt number
function Timer.update(dt) end

---Removes every timer.
function Timer.clear() end

---Private. Keeps the timers that run now, and any that they start, from `Timer.__clearUnkept`.
function Timer.__keepAll() end

---Private. Removes the other timers, as when a game ends.
function Timer.__clearUnkept() end

---Private. Calls `callback` at the end of each `Timer.update`, until it is removed.
---@param callback fun()
---@return TimerHandle
function Timer.__watch(callback) end

---Private. False for what is no timer.
---@param timer any
---@return boolean
function Timer.__isRunning(timer) end

---Private. Whether no timer runs.
---@return boolean
function Timer.__isIdle() end

---Private. The seconds that have passed since `Timer.clear`.
---@return number
function Timer.__now() end

---Private. The group that a timer would join now.
---@return integer
function Timer.__group() end

---Private. The timers that are started from now on join this group, as do any that they start.
---@param group integer 0 for none.
---@return integer before
function Timer.__join(group) end

---Private. Whether a timer runs that takes at most `longest` seconds from its start to its end.
---@param longest number
---@param group? integer Only its timers count.
---@return boolean
function Timer.__isBusy(longest, group) end
