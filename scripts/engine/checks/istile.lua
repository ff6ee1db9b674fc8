---@param value any
---@return boolean
return function(value)
  return type(value) == 'table' and value.gridX ~= nil and value.kind ~= nil
end
