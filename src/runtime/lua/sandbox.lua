-- Cuts the standard library down to an allow-list, and guards the calls that could take the host
-- down. Returns what only the host's own Lua keeps.

---@type Internals
local host = ...

---@class Kept
local kept = {
  debug = debug,
  buffer = require 'string.buffer',
  newTable = require 'table.new',
  dump = string.dump,
  load = load,
  gsub = string.gsub,
  sort = table.sort,
}
local error, tostring, type = error, tostring, type
local ensureStack = host.ensureStack
local isWindows = jit.os == 'Windows'

if host.isForBots then
  -- Matching is all branches. With the default room, the compiled code is thrown away over and over.
  jit.opt.start('maxtrace=8000', 'maxmcode=16384', 'sizemcode=256')
  -- Compiling a rare branch costs more than it saves, so code must be hotter than by default.
  jit.opt.start('hotloop=300', 'hotexit=100')
else
  jit.off()
end

-- Puts the first collection off until some 15 MB are in use. Loading makes little garbage, and a
-- trial's VM is gone before it needs one.
collectgarbage('setpause', 15000)
collectgarbage()
-- Bots make much garbage and keep little. If they keep much, the watchdog collects it sooner.
collectgarbage('setpause', host.isForBots and 800 or 200)

---@param library table
---@param allowed string
local function keepOnly(library, allowed)
  local isAllowed = {}
  for name in allowed:gmatch '%S+' do
    isAllowed[name] = true
  end
  for name in pairs(library) do
    if not isAllowed[name] then
      library[name] = nil
    end
  end
end

keepOnly(os, 'clock date difftime time')
keepOnly(string, 'byte char find format gmatch gsub len lower match rep reverse sub upper')
keepOnly(
  _G,
  [[_G _VERSION assert collectgarbage error getmetatable ipairs load next pairs pcall rawequal
    rawget rawset select setmetatable tonumber tostring type unpack xpcall
    bit coroutine math os string table
    Timer audio graphics input live storage tr window __bot __mods]]
)

local rawLoad = load
function load(text, name, _, environment)
  if type(text) ~= 'string' then
    error('load takes a string of source text', 2)
  end
  return rawLoad(text, name, 't', environment or _G)
end
loadstring = load

local rawCollect = collectgarbage
function collectgarbage(option, size)
  if option ~= nil and option ~= 'collect' and option ~= 'count' and option ~= 'step' then
    error("collectgarbage takes 'collect', 'count' or 'step'", 2)
  end
  return rawCollect(option or 'collect', size)
end

-- One huge allocation would fail where no line can be named.
local rep = string.rep
function string.rep(text, count, separator)
  if (#tostring(text) + #tostring(separator or '')) * (tonumber(count) or 0) > host.maxMemory then
    error(('string.rep would pass the limit of %d MB of memory'):format(host.maxMemory / 2 ^ 20), 2)
  end
  return rep(text, count, separator)
end

-- Microsoft's C library ends the process on a code that it does not know. Its older one, which MinGW
-- uses, also lacks these short forms.
local DATE_CODES = 'aAbBcCdDeFgGhHIjmMnprRStTuUVwWxXyYzZ%'
local SPELT_OUT = {
  D = '%m/%d/%y',
  F = '%Y-%m-%d',
  h = '%b',
  n = '\n',
  r = '%I:%M:%S %p',
  R = '%H:%M',
  t = '\t',
  T = '%H:%M:%S',
}
local date, find, gmatch, gsub = os.date, string.find, string.gmatch, string.gsub
function os.date(format, time)
  if isWindows and type(format) == 'string' then
    for code in gmatch(format, '%%(.?)') do
      if code == '' or not find(DATE_CODES, code, 1, true) then
        error("Windows has no date code '%" .. code .. "'. After % comes one of " .. DATE_CODES, 2)
      end
    end
    format = gsub(format, '%%(.)', SPELT_OUT)
  end
  return date(format, time)
end

---Wraps a C function that can call back into Lua, and so recurse on the native stack.
---@param original function
---@return function
local function stackGuarded(original)
  return function(...)
    ensureStack()
    return original(...)
  end
end

string.gsub, string.format = stackGuarded(string.gsub), stackGuarded(string.format)
table.sort = stackGuarded(table.sort)

-- The host calls scripts in coroutines of its own, which they may neither see nor yield from.
local create, wrap, running, yield =
  coroutine.create, coroutine.wrap, coroutine.running, coroutine.yield
local isScripts = setmetatable({}, { __mode = 'k' })

---@param body any
---@return any
local function marked(body)
  return type(body) ~= 'function' and body
    or function(...)
      isScripts[running()] = true
      return body(...)
    end
end

function coroutine.create(body)
  return create(marked(body))
end

function coroutine.wrap(body)
  return stackGuarded(wrap(marked(body)))
end

function coroutine.running()
  return isScripts[running()] and running() or nil
end

function coroutine.isyieldable()
  return isScripts[running()] == true
end

function coroutine.yield(...)
  if not isScripts[running()] then
    error('attempt to yield from outside a coroutine', 2)
  end
  return yield(...)
end

---The host's errors are userdata, where scripts expect text.
---@param problem any
---@return any
local function asText(problem)
  return type(problem) == 'userdata' and host.describe(problem) or problem
end

---@param succeeded boolean
---@param ... any
---@return boolean, any ...
local function withTextError(succeeded, ...)
  if succeeded then
    return true, ...
  end
  return false, asText((...))
end

local rawPcall, rawXpcall, resume = pcall, xpcall, stackGuarded(coroutine.resume)

function pcall(...)
  return withTextError(rawPcall(...))
end

function coroutine.resume(...)
  return withTextError(resume(...))
end

function xpcall(body, handler, ...)
  return rawXpcall(body, function(problem)
    -- The handler of the watchdog's error would run inside its hook, where nothing can stop it.
    if host.isStopped() then
      return problem
    end
    return handler(asText(problem))
  end, ...)
end

-- mlua has room for only a few thousand arguments, so loose coordinates go over in a table.
local line, polygon = graphics.line, graphics.polygon

---@param ... any
---@return table
local function packed(...)
  return type((...)) == 'table' and (...) or { ... }
end

function graphics.line(...)
  return line(packed(...))
end

function graphics.polygon(mode, ...)
  return polygon(mode, packed(...))
end

local arc = graphics.arc

function graphics.arc(mode, ...)
  if type((...)) == 'string' then
    return arc(mode, ...)
  end
  return arc(mode, 'pie', ...)
end

return kept
