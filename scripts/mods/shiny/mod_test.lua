local Board = require 'board'
local rules = require 'rules'
local testing = require 'tools.testing'

-- Another mod may have turned specials off, and a drawn 's' would then be a plain gem.
rules.specials = true

testing.case('a shiny gem in a match clears its row', function()
  testing.wave {
    'R... .... > _...',
    'R... s... > ____',
    'R... .... > _...',
  }
end)

testing.case('about one new gem in 25 is shiny', function()
  local board, shiny = Board(3, 3), 0
  for _ = 1, 2500 do
    if board:makeTile(1, 1).variety == 'shiny' then
      shiny = shiny + 1
    end
  end
  assert(shiny > 70 and shiny < 130, shiny .. ' of 2500 gems are shiny')
end)
