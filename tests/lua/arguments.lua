-- Calls every host function with seeded nonsense. tests/host/api.rs puts NAMES in front of this.
-- luacheck: read globals NAMES

local objects = {
  Image = graphics.newImage('assets/icon.svg'),
  Quad = graphics.newQuad(0, 0, 8, 8, 16, 16),
  Font = graphics.newFont(12),
  Source = audio.newSource('assets/sounds/error.wav'),
}
local circle = {}
circle[1], circle.x = circle, circle
local many = {}
for index = 1, 7900 do
  many[index] = 'word' .. index
end

-- stylua: ignore
local VALUES = {
  true, false, 0, 1, 2, 3, -1, 0.5, 16, 100, 1e6, -1e6, 1e300, 2 ^ 53, 0 / 0, 1 / 0, -1 / 0, 1e-320,
  '', 'fill', 'line', 'add', 'left', 'up', 'linear', 'nearest', 'open', 'a b\n\nc', '\255\254', '\0', '月', ('w'):rep(30000),
  'assets/icon.svg', 'assets/sounds/error.wav', 'scripts/main.lua', '../x.png', ('f'):rep(32),
  {}, { 1, 1, 1 }, { 0, 0, 0, 0, 0, 0 }, { 0 / 0, 1, 1 }, { x = 1 }, { { 1, 2 } }, { key = 1 }, circle, many,
  { [{ x = 1 }] = { x = 2 } }, { [{}] = { x = 0 / 0 } }, { 5 }, { __includes = 5 },
  setmetatable({}, { __index = error }), type, error, coroutine.create(print),
  objects.Image, objects.Quad, objects.Font, objects.Source, Timer.after(1, type),
}

local seed = 1
local function pick(count)
  -- Its own generator, because the calls under test reseed the host's.
  seed = seed * 16807 % 2147483647
  return seed % count + 1
end

local function find(name)
  local owner, mark, key = name:match '^([%w_]+)([.:])([%w_]+)$'
  if mark == ':' then
    return function(...)
      local object = objects[owner]
        or pick(2) == 1 and Timer.every(1, os.time)
        or Timer.tween(1, { [{ x = 0 }] = { x = 1 } })
      return object[key](object, ...)
    end,
      (objects[owner] or Timer.after(1, os.time))[key]
  end
  local found = owner and _G[owner][key] or _G[name]
  return found, found
end

for _, name in ipairs(NAMES) do
  local call, raw = find(name)
  assert(type(raw) == 'function', name .. ' is defined, but the host does not have it')
  pcall(raw, unpack(many))
  for _ = 1, 600 do
    local arguments = {}
    for index = 1, 8 do
      -- Mostly sane numbers, or few calls would get past their first argument.
      arguments[index] = index > 1 and pick(2) == 1 and pick(50) or VALUES[pick(#VALUES + 2)]
    end
    local succeeded, problem =
      pcall(pick(8) == 1 and raw or call, unpack(arguments, 1, pick(9) - 1))
    assert(succeeded or type(problem) ~= 'userdata', name)
  end
  pcall(Timer.update, 0.5)
  Timer.clear()
end
print(#NAMES .. ' functions')
