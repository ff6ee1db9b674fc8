-- Finds the name that a misspelt one was meant to be. Private.

local spelling = {}

-- The shortest word that is worth correcting.
local SHORTEST = 4
-- From this length, a word may have two typos.
local LONG = 9

---Whether at most so many letters are missing, added, wrong or turned about.
---@param a string
---@param b string
---@param slips integer
---@return boolean
local function isWithin(a, b, slips)
  if a == b or slips == 0 or math.abs(#a - #b) > slips then
    return a == b
  end
  local first = 1
  while a:byte(first) == b:byte(first) do
    first = first + 1
  end
  local isTurned = a:sub(first, first + 1) == b:sub(first, first + 1):reverse()
  return isWithin(a:sub(first + 1), b:sub(first), slips - 1)
    or isWithin(a:sub(first), b:sub(first + 1), slips - 1)
    or isWithin(a:sub(first + 1), b:sub(first + 1), slips - 1)
    or isTurned and isWithin(a:sub(first + 2), b:sub(first + 2), slips - 1)
end

---@param word string
---@return string
local function bare(word)
  return (word:lower():gsub('_', ''))
end

---@param word any
---@param known table<string, any> The right names are its keys.
---@return string?
function spelling.nearest(word, known)
  if type(word) ~= 'string' or word:sub(1, 1) == '_' then
    return nil
  end
  for slips = 0, #word >= LONG and 2 or #word >= SHORTEST and 1 or 0 do
    local best
    for name in pairs(known) do
      if type(name) == 'string' and isWithin(bare(word), bare(name), slips) then
        best = best and best < name and best or name
      end
    end
    if best then
      return best
    end
  end
end

return spelling
