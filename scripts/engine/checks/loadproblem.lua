---Why an image, a sound or a font can't be loaded, if it can't. Private.
---@param load fun(path: string): any Such as `graphics.newImage`.
---@param path any
---@return string?
return function(load, path)
  local loaded, problem = pcall(load, path)
  -- The error's file and line point here, so they are cut off.
  return not loaded and (tostring(problem):gsub('^.-%.lua:%d+: ', '')) or nil
end
