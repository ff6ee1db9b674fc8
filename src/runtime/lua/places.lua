-- Tells scripts where a function or a row of a layout is written, so that they can blame it.

---@type Internals
local host = ...

local getinfo, type = host.sandbox.debug.getinfo, type

function live.__placeOf(subject)
  local info = type(subject) == 'function' and getinfo(subject, 'S')
  if info and info.source:sub(1, 1) == '@' then
    return info.short_src .. ':' .. info.linedefined, not host.isOfTheGame(info.source:sub(2))
  end
end

function live.__isBuiltIn(work)
  local path = getinfo(work, 'S').source:sub(2)
  -- A shipped mod gets no shortcut that a copy of it would not.
  return host.isAsBuiltIn(path) and host.isOfTheGame(path)
end

function live.__isLoadingBuiltIn()
  for level = 2, 8 do
    local info = getinfo(level, 'S')
    if info and info.what == 'main' then
      return host.isAsBuiltIn(info.source:sub(2))
    end
  end
  return false
end

---Where one row is, if the text has all the rows from here on as a list of quoted strings.
---@param text string
---@param rows string[]
---@param wanted integer
---@param from integer
---@return integer?
local function findInList(text, rows, wanted, from)
  local at
  for number, row in ipairs(rows) do
    from = text:match('^[%s,;]*()', from)
    while text:sub(from, from + 1) == '--' do
      from = text:match('^[^\n]*[%s,;]*()', from)
    end
    local quote = text:match('^["\']', from)
    if not quote or text:sub(from + 1, from + #tostring(row) + 1) ~= tostring(row) .. quote then
      return nil
    end
    at, from = number == wanted and from or at, from + #tostring(row) + 2
  end
  return at
end

---@param text string
---@param rows string[]
---@param wanted integer
---@param from integer Where to start looking.
---@return integer?
local function lineOfRow(text, rows, wanted, from)
  for list in text:sub(from):gmatch('{()') do
    local at = findInList(text, rows, wanted, from - 1 + list)
    if at then
      return select(2, text:sub(1, at):gsub('\n', '')) + 1
    end
  end
end

function live.__placeOfRow(rows, row)
  -- The call to `register` is this near, even through a helper.
  for level = 2, 6 do
    local info = getinfo(level, 'Sl')
    local text = info and host.textOf(info.source:sub(2))
    if info and text then
      local call = 1
      for _ = 2, info.currentline do
        call = (text:find('\n', call, true) or #text) + 1
      end
      local line = lineOfRow(text, rows, row, call) or lineOfRow(text, rows, row, 1)
      if line then
        return info.short_src .. ':' .. line
      end
    end
  end
end

return {}
