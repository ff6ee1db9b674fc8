-- Puts values into words.

local isTile = require 'engine.checks.istile'

local wording = {}

---A value as a message names it, such as "the text 'red'".
---@param value any
---@return string
function wording.value(value)
  if type(value) == 'string' then
    return ("the text '%.40s'"):format(value)
  elseif isTile(value) then
    return 'a tile'
  elseif value == nil or type(value) == 'number' or type(value) == 'boolean' then
    return tostring(value)
  end
  return 'a ' .. type(value)
end

---An entry's `noun` or `describeGoal`. Those repeat its title, so they don't count once a mod has
---changed the title and left them as they were.
---@param entry table
---@param field 'noun'|'describeGoal'
---@return any
function wording.unlessRenamed(entry, field)
  local first = entry.__firstWords or entry
  local isOutdated = entry.title ~= first.title and entry[field] == first[field]
  return not isOutdated and entry[field] or nil
end

---What a piece or a feature is called within a sentence, such as 'row gem'.
---@param entry Piece|Feature
---@return string
function wording.nounOf(entry)
  return wording.unlessRenamed(entry, 'noun') or tostring(entry.title or entry.name):lower()
end

---Such as 'Hammer, Shuffle'.
---@param items string[]
---@return string
function wording.list(items)
  local list = items[1] or ''
  for index = 2, #items do
    list = tr.context('items of a list', '%s, %s', list, items[index])
  end
  return list
end

local STOPS = { '.', '!', '?', '。', '！', '？', '…' }

---@param text string
---@return boolean
local function lacksItsStop(text)
  if not text:find('[\128-\255]$') then
    return text:find('%w$') ~= nil
  end
  -- The last two letters, of up to three bytes each, since a quotation mark may follow the stop.
  local tail = text:sub(-6)
  for _, stop in ipairs(STOPS) do
    if tail:find(stop, 1, true) then
      return false
    end
  end
  return true
end

---Sentences one after another, with a full stop after any but the last that has none.
---@param ... string|false|nil Those that are false, nil or empty are left out.
---@return string
function wording.sentences(...)
  local text = ''
  for index = 1, select('#', ...) do
    local sentence = select(index, ...) or ''
    if text == '' or sentence == '' then
      text = text .. sentence
    elseif lacksItsStop(text) then
      text =
        tr.context('two sentences, of which the first lacks its stop', '%s. %s', text, sentence)
    else
      text = tr.context('two sentences', '%s %s', text, sentence)
    end
  end
  return text
end

---Such as '12 / 180'.
---@param count number
---@param most number
---@return string
function wording.outOf(count, most)
  return tr.context('so many out of so many', '%s / %s', count, most)
end

-- `upper` knows only the letters of English, and would turn 'Puntuación' into 'PUNTUACIóN'.
local IS_ENGLISH = tr.context('language name', 'English') == 'English'

---A small heading, which is in capitals in English.
---@param words string
---@return string
function wording.heading(words)
  return IS_ENGLISH and words:upper() or words
end

---A clause as the start of a sentence. A file's name, such as 'mod.toml', stays as it is.
---@param clause string
---@return string
function wording.capitalized(clause)
  return clause:find('^%l[^%s%p]* ') and clause:gsub('^%l', string.upper) or clause
end

---Each of the parts in the player's language, if they still make up the whole.
---@param whole string
---@param parts any
---@return string[]?
local function translatedParts(whole, parts)
  local first, second = unpack(type(parts) == 'table' and parts or {})
  if type(first) == 'string' and type(second) == 'string' and first .. ' ' .. second == whole then
    return { tr(first), tr(second) }
  end
end

---A level's title in the player's language.
---@param level Level|MadeLevel
---@return string
function wording.levelTitle(level)
  -- A level that a mode has put in `play.stage` by itself may have none.
  if type(level.title) ~= 'string' then
    return level.title
  end
  local words = translatedParts(level.title, level.titleParts)
  -- Translators: An adjective and a noun, as in 'Amber Glacier'. Any of them may meet.
  return words and tr.context('title of a made level', '%s %s', unpack(words)) or tr(level.title)
end

---@param level Level|MadeLevel
---@return string?
function wording.levelIntro(level)
  if type(level.intro) ~= 'string' then
    return level.intro
  end
  local sentences = translatedParts(level.intro, level.introParts)
  return sentences and wording.sentences(unpack(sentences)) or tr(level.intro)
end

---Text that names a key is given as a function, since the device in use may change.
---@param words string|fun(): string|nil
---@return string
function wording.now(words)
  return type(words) == 'function' and words() or words --[[@as string]]
end

return wording
