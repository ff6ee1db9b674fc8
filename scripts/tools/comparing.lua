-- What the workbench compares after a save, under the old scripts and under the new. Private.

local rules = require 'rules'

local comparing = {}

---The numbers and words that a game holds, by name, to compare under two sets of rules.
---@param play PlayState
---@return table<string, string>
function comparing.factsOf(play)
  local facts = {}
  ---@param path string
  ---@param object table
  ---@param depth integer
  local function note(path, object, depth)
    for key, value in pairs(object) do
      local isPublic = type(key) == 'number' or type(key) == 'string' and not key:find('^__')
      local name = isPublic and path .. (type(key) == 'number' and '[' .. key .. ']' or '.' .. key)
      if name and type(value) == 'table' then
        local isState = depth > 0 and value ~= play.mode and value ~= play.stage
        note(name, isState and value ~= play.board and value or {}, depth - 1)
      elseif name and type(value) ~= 'function' and type(value) ~= 'userdata' then
        facts[name] = type(value) ~= 'thread' and live.__show(value) or nil
      end
    end
  end
  note('play', play, 2)
  return facts
end

---@return table<string, string>
function comparing.rules()
  local shown = {}
  for name, value in pairs(rules) do
    shown[tostring(name)] = live.__show(value)
  end
  return shown
end

---Why an edit to one of `rules` can't show in this game, if that is known.
---@param play PlayState
---@param rule string
---@return string?
function comparing.whyIgnored(play, rule)
  local isSize = rule == 'columns' or rule == 'rows'
  if rule == 'colors' and play.board.colors then
    return ('this %s sets its own `colors`'):format(play.stage and 'level' or 'board')
  elseif isSize and play.board[rule] ~= rules[rule] then
    return ('this %s draws its own board, so `%s` is not used'):format(
      play.stage and 'level' or 'mode',
      rule
    )
  end
end

return comparing
