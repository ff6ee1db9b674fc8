---Raises an error at the line where a function starts, be it a mod's or one of the game's. That is
---nearer to the mistake than the place where its wrong result would fail.
---@param culprit any A function.
---@param problem string What follows 'this function'.
return function(culprit, problem)
  local place = live.__placeOf(culprit)
  error((place and place .. ': this function ' or 'a function ') .. problem, 0)
end
