-- Writes a move as a test, for the workbench's "Keep as a test". Private.

local recording = require 'engine.move.recording'
local testing = require 'tools.testing'

local WIDTH = 72

local TEST = [[
-- A move that was kept from a game. `moonmatch check` runs it.

local testing = require 'tools.testing'

testing.case(%s, function()
  local play = testing.resume %s
  %s
  testing.equal(play.score, %s, 'the score')
  testing.equal(play.board:toRows(), %s)
end)
]]

---Stands for a board, and gives tiles that are written as the code that finds them.
local BOARD_IN_CODE = {
  tileAt = function(_, x, y)
    return setmetatable({}, {
      __tostring = function()
        return ('play.board:tileAt(%d, %d)'):format(x, y)
      end,
    })
  end,
}

---@param value any
---@return string
local function indented(value)
  return (live.__show(value, WIDTH):gsub('\n', '\n  '))
end

---@param action string
---@param cells integer[][]
---@param details? table
---@return string
local function callOf(action, cells, details)
  local move, count = recording.read(BOARD_IN_CODE --[[@as Board]], action, cells, details)
  local words = { 'play', live.__show(action) }
  for index = 1, count or 0 do
    words[#words + 1] = live.__show(assert(move)[index])
  end
  return ('testing.perform(%s)'):format(table.concat(words, ', '))
end

---What the test expects is found by running its first half.
---@param position table The game before the move, in the form of a save.
---@param action string
---@param cells integer[][]
---@param details? table
---@return string
return function(position, action, cells, details)
  position.cursor, position.seed, position.rewound = nil, nil, nil
  local start, call = indented(position), callOf(action, cells, details)
  local code = ('local testing = ... local play = testing.resume %s %s return play'):format(
    start,
    call
  )
  local play = assert(load(code))(testing)
  local name = ('a %s scores %s'):format(action, play.score - position.score)
  local score = ('%.17g'):format(play.score)
  return TEST:format(live.__show(name), start, call, score, indented(play.board:toRows()))
end
