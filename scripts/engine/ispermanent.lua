---Whether a piece is fixed and never goes, as a stone is. Private.
---@param piece? Piece
---@return boolean
return function(piece)
  ---@cast piece Variety?
  return piece ~= nil and piece.fixed == true and piece.unbreakable == true and not piece.leaves
end
