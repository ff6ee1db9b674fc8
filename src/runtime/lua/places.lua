-- Tells scripts where a function is, so that they can blame it for what it returns.

---@type Internals
local host = ...

local getinfo, type = host.sandbox.debug.getinfo, type

function live.__placeOf(subject)
  local info = type(subject) == 'function' and getinfo(subject, 'S')
  if info and info.source:sub(1, 1) == '@' then
    return info.short_src .. ':' .. info.linedefined, not host.isOfTheGame(info.source:sub(2))
  end
end

return {}
