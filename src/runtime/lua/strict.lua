-- Makes a mistyped global an error. A global may be created only at the top level of a file.

---@type Internals
local host = ...

local getinfo = host.sandbox.debug.getinfo
local error, rawset, tostring = error, rawset, tostring

---Globals that were created, and may since have been set to nil.
---@type table<any, boolean>
local declared = {}

setmetatable(_G, {
  __index = function(_, name)
    if not declared[name] then
      error("undefined global '" .. tostring(name) .. "'", 2)
    end
  end,
  __newindex = function(globals, name, value)
    if not declared[name] and getinfo(2, 'S').what ~= 'main' then
      error(
        "global '" .. tostring(name) .. "' is created inside a function: is `local` missing?",
        2
      )
    end
    declared[name] = true
    rawset(globals, name, value)
  end,
  __metatable = false,
})

return declared
