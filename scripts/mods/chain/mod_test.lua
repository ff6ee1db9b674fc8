local testing = require 'tools.testing'

---Links the cells of a path, given as x, y, x, y...
local function link(play, ...)
  local numbers, path = { ... }, {}
  for index = 1, #numbers, 2 do
    table.insert(path, play.board:tileAt(numbers[index], numbers[index + 1]))
  end
  testing.perform(play, 'link', unpack(path))
end

testing.case('a path takes its own gems alone, and breaks the ice and the crate', function()
  local play = testing.play({ 'RGRR ....', 'BRxG .i..', 'YYYB ....' }, 'chain')
  testing.refill(play.board, 'WWWW')
  link(play, 1, 1, 2, 2, 3, 1)
  testing.equal(play.board:toRows(), { 'WWWR', 'BGWG', 'YYYB' })
  testing.equal({ play.collected.red, play.movesMade, play.board.cells[2][2].floor }, { 3, 1 })
end)

testing.case('a path that is short, mixed, broken or doubles back is no move', function()
  local play = testing.play({ 'RRGR', 'BYOP', 'YYYB' }, 'chain')
  link(play, 1, 1, 2, 1)
  link(play, 1, 1, 2, 1, 3, 1)
  link(play, 1, 1, 2, 1, 4, 1)
  link(play, 1, 1, 2, 1, 1, 1)
  testing.equal({ play.movesMade, play.score }, { 0, 0 })
end)

testing.case('six leave a line gem at the end of the path', function()
  local play = testing.play({ 'YYYOPO', 'RRRRRR' }, 'chain')
  link(play, 1, 2, 2, 2, 3, 2, 4, 2, 5, 2, 6, 2)
  testing.equal(play.board.tiles[2][6].variety, 'row')
end)

testing.case('the hint is the longest path', function()
  local play = testing.play({ 'RGRGR', 'ORPRO', 'BBBOP' }, 'chain')
  testing.equal(testing.cells { play:hint() }, { '1,1 2,2 3,1 4,2 5,1' })
end)
