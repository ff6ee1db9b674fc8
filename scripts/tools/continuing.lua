-- Saves a game, opens the save, and compares the two. For trials and `check`, which throw their
-- storage away. Private.

local form = require 'saves.form'

local continuing = {}

local KEY = '__trial'

local NOT_SAVED = {
  __birth = true,
  __random = true,
  matches = true,
  highlightedTile = true,
  boardHighlightX = true,
  boardHighlightY = true,
}

-- What only the game's own scripts can fail to save. A mod's fields are for `check` to name.
local ESSENTIAL = ' mode level seed score movesMade rewound random colors hole floor layers color '
  .. 'variety cover __features __slides __isFresh __tally __coverLayers __block __elapsed __trial '
  .. '__addedMoves __boosters mostStars '

local IS_DATA = { boolean = true, number = true, string = true, table = true }

---@param path string
---@param key any
---@return string
local function pathTo(path, key)
  return type(key) == 'string' and path .. '.' .. key or path .. '[]'
end

---Calls `differ` for each place under two games at which they are not alike.
---@param play PlayState
---@param copy PlayState
---@param differ fun(path: string, key: any, before: any)
local function compare(play, copy, differ)
  local queue, isSeen = { { play, copy, 'play' } }, { [play] = true }
  ---@param a any
  ---@param b any
  ---@param path string
  ---@param key any
  local function visit(a, b, path, key)
    if rawequal(a, b) or NOT_SAVED[key] or not a and not b then
      return
    elseif type(a) ~= type(b) or type(a) ~= 'table' and IS_DATA[type(a)] and a == a then
      differ(pathTo(path, key), key, a)
    elseif type(a) == 'table' and not isSeen[a] then
      isSeen[a] = true
      queue[#queue + 1] = { a, b, #path < 200 and pathTo(path, key) or path }
    end
  end
  for _, pair in ipairs(queue) do
    local a, b, path = pair[1], pair[2], pair[3]
    visit(getmetatable(a), getmetatable(b), path, 'class')
    -- A key that is itself a table is another table in the copy, so it can't be looked up.
    for key, value in next, a do
      if type(key) ~= 'table' then
        visit(value, rawget(b, key), path, key)
      end
    end
    for key, value in next, b do
      if type(key) ~= 'table' and rawget(a, key) == nil then
        visit(nil, value, path, key)
      end
    end
  end
end

---@param play PlayState
---@param differ fun(path: string, key: any, before: any)
---@return Refusal?
local function tryOut(play, differ)
  if play.result then
    return nil
  end
  form.store(KEY, play)
  local random = math.getRandomState()
  local saved = storage.get(KEY)
  storage.set(KEY, nil)
  local refusal = form.refusalOf(saved)
  if not refusal then
    compare(play, form.open(saved), differ)
    if math.getRandomState() ~= random then
      differ('math.random', 'random', random)
    end
  end
  return refusal
end

---Says so if saving this game would lose some of its data.
---@param play PlayState At rest.
---@return string?
function continuing.problemWith(play)
  local lost, board = {}, play.board
  for _, object in ipairs { play, board, board.cells[1][1], board:tilesIn()[1] } do
    object.__trial = true
  end
  local refusal = tryOut(play, function(path, key, before)
    local isEssential = ESSENTIAL:find(' ' .. tostring(key) .. ' ', 1, true)
    lost[#lost + 1] = isEssential and before ~= nil and storage.canKeep(before) and path or nil
  end)
  table.sort(lost)
  if refusal then
    return 'the saved game would not open: ' .. refusal.reason
  end
  return lost[1] and 'Continue would not give back ' .. lost[1]:gsub('__trial$', '*')
end

---Each field that Continue would not give back as it is, and what it holds.
---@param play PlayState At rest.
---@return string[]
function continuing.unsavedFields(play)
  local fields = {}
  local refusal = tryOut(play, function(path, _, before)
    local what = before == nil and 'nil, but `init` may set it' or 'a ' .. type(before)
    fields[#fields + 1] = ('%s (%s)'):format(path, what)
  end)
  return refusal and { 'the game: ' .. refusal.reason } or fields
end

return continuing
