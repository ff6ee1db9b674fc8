-- The names of a function's locals on one of its lines. `debug.getlocal` knows them for each frame but
-- the one in which an error was raised, so for that one they are read from LuaJIT's bytecode.

---@type Internals
local host = ...

local dump, byte, find, sub = host.sandbox.dump, string.byte, string.find, string.sub

-- A first byte below this stands for one of a loop's hidden variables.
local FIRST_LETTER = 7

---@param work function
---@param line integer
---@return string[] names By slot. Lua's own are empty.
return function(work, line)
  local bytes, at = dump(work), 5
  ---Reads a number of seven bits to a byte.
  ---@return integer
  local function number()
    local value, scale = 0, 1
    repeat
      local part = byte(bytes, at)
      value, scale, at = value + part % 128 * scale, scale * 128, at + 1
    until part < 128
    return value
  end

  -- After the flags and the file's name come the inner functions, and last this one.
  number()
  local length = number()
  repeat
    at = at + length
    length = number()
  until byte(bytes, at + length) == 0
  local start = at
  local upvalues = byte(bytes, start + 3)
  at = start + 4
  local _, _, instructions, debugLength = number(), number(), number(), number()
  local firstLine, lines = number(), number()

  at = start + length - debugLength
  local width, wanted = lines < 2 ^ 8 and 1 or lines < 2 ^ 16 and 2 or 4, 0
  for instruction = instructions, 1, -1 do
    local place = at + (instruction - 1) * width
    local low, high = byte(bytes, place, place + width - 1)
    wanted = firstLine + low + (high or 0) * 256 == line and instruction or wanted
  end
  at = at + instructions * width
  for _ = 1, upvalues do
    at = find(bytes, '\0', at, true) + 1
  end

  local names, from = {}, 0
  while byte(bytes, at) ~= 0 do
    local last = byte(bytes, at) < FIRST_LETTER and at or find(bytes, '\0', at, true)
    local name = sub(bytes, at, last - 1)
    at = last + 1
    from = from + number()
    names[#names + 1] = wanted < from + number() and from <= wanted and name or nil
  end
  return names
end
