-- The clock of what is only shown, and the calls that wait for it. Unlike a Timer, a cue holds up no
-- move, and a reload drops it.

local cues = {}

local FAR_AHEAD = 1000

---The most of anything that may wait for this clock. More are dropped, since with no screen it stands still.
cues.MOST = 4096

local now = 0

---@type { time: number, call: fun() }[]
local waiting = {}

---@return number seconds
function cues.now()
  return now
end

---@param seconds? number With none, it is called at once.
---@param call fun()
function cues.after(seconds, call)
  if not seconds or seconds <= 0 then
    call()
  elseif #waiting < cues.MOST and graphics.isActive() then
    waiting[#waiting + 1] = { time = now + seconds, call = call }
  end
end

---@param dt number
function cues.update(dt)
  local all = waiting
  now, waiting = now + dt, {}
  for _, cue in ipairs(all) do
    if cue.time <= now then
      cue.call()
    else
      waiting[#waiting + 1] = cue
    end
  end
end

---Drops every cue, and ends all that waits for this clock.
function cues.skip()
  now, waiting = now + FAR_AHEAD, {}
end

return cues
