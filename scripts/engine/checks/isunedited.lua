---@type table<function, boolean>
local answers = setmetatable({}, { __mode = 'k' })

---Whether a function is from a file of the game that nobody has edited. What such a function does is
---known, so work may be saved. The answer must never change a result.
---@param work any
---@return boolean
return function(work)
  if type(work) == 'function' and answers[work] == nil then
    answers[work] = live.__isBuiltIn(work)
  end
  return answers[work] == true
end
