-- Looks at running scripts: `print`, `traceback`, local variables, and which lines run.

---@type Internals
local host = ...

local debug, show = host.sandbox.debug, host.show
local concat, getinfo, pcall, select = table.concat, debug.getinfo, pcall, select
local tostring, type = tostring, type

local MOST_FRAMES, MOST_LOCALS = 60, 24

---@class Inspection
---@field searches? fun(): table<function, boolean>? The functions that only try moves out.
local inspection = {}

---@return boolean
local function isInASearch()
  local searches = inspection.searches and inspection.searches() or {}
  for level = 3, next(searches) and MOST_FRAMES or 0 do
    local frame = getinfo(level, 'f')
    if not frame or searches[frame.func] then
      return frame ~= nil
    end
  end
  return false
end

function print(...)
  local parts = { ... }
  for index = 1, select('#', ...) do
    local part = parts[index]
    parts[index] = type(part) == 'table' and show.readably(part) or tostring(part)
  end
  host.print(concat(parts, '\t'), isInASearch())
end

---@param frame debuginfo
---@return string? path Nil for the host's own code.
local function pathOf(frame)
  return frame.source:sub(1, 1) == '@' and frame.source:sub(2) or nil
end

function traceback()
  local lines = {}
  for level = 2, MOST_FRAMES do
    local frame = getinfo(level, 'Sln')
    if frame and pathOf(frame) then
      local role = frame.name and (": in function '%s'"):format(frame.name) or ''
      lines[#lines + 1] = ('%s:%d%s'):format(pathOf(frame), frame.currentline, role)
    end
  end
  return concat(lines, '\n')
end

---@param thread thread
---@param level integer
---@param names? string[] In place of those that Lua gives.
---@return string[]
local function localsOf(thread, level, names)
  local locals = {}
  for slot = 1, MOST_LOCALS do
    local name, value = debug.getlocal(thread, level, slot)
    name = names and names[slot] or name
    if name and name ~= '_' and name:find('^[^(]') then
      local isShown, text = pcall(show.briefly, value)
      locals[#locals + 1] = name .. ' = ' .. (isShown and text or type(value))
    end
  end
  return locals
end

---The frames of a coroutine that an error has ended, innermost first.
---@param thread thread
---@param line? integer Where the error was raised, which its frame no longer knows.
---@return { path: string, line: integer, locals: string[], name?: string }[]
function inspection.framesOf(thread, line)
  local frames = {}
  for level = 0, MOST_FRAMES do
    local frame = getinfo(thread, level, 'Slfn')
    local path, isLost = frame and pathOf(frame), frame and frame.currentline < 0
    if path and (line or not isLost) then
      local locals =
        localsOf(thread, level, isLost and line and host.variables(frame.func, line) or nil)
      local own = isLost and line or frame.currentline
      frames[#frames + 1] =
        { path = path, line = own, locals = locals, name = isLost and (frame.name or '') or nil }
    end
  end
  return frames
end

---From now on, notes each line that runs.
---@param wanted? table<integer, boolean> Only lines with these numbers, which is much quicker.
---@return table<string, table<integer, boolean>> ran By '@' and the path.
function inspection.trace(wanted)
  local ran = {}
  debug.sethook(function(_, line)
    if not wanted or wanted[line] then
      local source = getinfo(2, 'S').source
      ran[source] = ran[source] or {}
      ran[source][line] = true
    end
  end, 'l')
  return ran
end

return inspection
