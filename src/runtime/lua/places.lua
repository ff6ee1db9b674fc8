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

---The line of one row, if all the rows are in the text in order, as quoted strings.
---@param text string
---@param rows string[]
---@param wanted integer
---@param from integer Where to start looking.
---@return integer?
local function lineOfRow(text, rows, wanted, from)
  local at
  for number, row in ipairs(rows) do
    local quoted = '(["\'])' .. tostring(row):gsub('%p', '%%%0') .. '%1'
    local first, last = text:find(quoted, from)
    if not last then
      return nil
    end
    at, from = number == wanted and first or at, last + 1
  end
  return at and select(2, text:sub(1, at):gsub('\n', '')) + 1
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
