-- Every click and Enter on the board goes through `PlayState:select`, so that a mod can wrap that. Where
-- the mode's gesture has its own use for one, `select` hands it on through here. Private.

local selecting = {}

---@type PlayState?, function?
local listening, use

local isHandingOn = false

---Says what `select` does in the game on screen from now on. With nil, it selects and swaps.
---@param play PlayState
---@param instead? fun()
function selecting.divert(play, instead)
  listening, use, isHandingOn = play, instead, false
end

---Calls `play:select()`, which this once does something else, or with nil selects and swaps.
---@param play PlayState
---@param instead? fun()
function selecting.call(play, instead)
  if isHandingOn and instead then
    return instead()
  end
  local usual = play == listening and use or nil
  selecting.divert(play, instead)
  play:select()
  selecting.divert(play, usual)
end

---@param play PlayState
---@return boolean wasHandedOn
function selecting.handOn(play)
  local instead = play == listening and use
  if not instead then
    return false
  end
  isHandingOn = true
  instead()
  isHandingOn = false
  return true
end

return selecting
